// Package step runs steps. A step is a value: a verb, a locator and arguments. The Go API, the shell commands,
// the MCP server and the recorder all make steps, and one runner waits for them, words their failures and tells
// the trace.
package step

import (
	"image"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
)

// Step is one action, read or assertion.
type Step struct {
	Verb     *Verb
	Selector selector.Selector // empty for a step on the app
	Args     []any             // one for each of the verb's Params; any number for a last one that is variadic

	// For a verb that takes pointer options.
	At, To  *image.Point
	Holding string

	// For an assertion.
	Not, Soft  bool
	Throughout time.Duration

	Within time.Duration // 0 for the session's timeout

	// Cancel, once closed, ends the step's wait. The app stays connected, and gets no input later.
	Cancel <-chan struct{}
}

// Verb is something that a step can do. Package verb declares them all.
type Verb struct {
	Name   string // the Go method's name, or a joined one such as "MouseMove"
	Method string // what Go calls where that is not Name, such as "Mouse().Move"
	Doc    string // one line
	Kind   Kind
	On     Receivers
	Params []Param

	Pointer bool // it takes At, To and Holding
	Types   bool // its first argument is typed into a field
	// Run does the step. It gets arguments that fit Params.
	Run func(*Run) (any, error)
}

// Kind sorts verbs by what they do to the app.
type Kind int

// The kinds of verbs.
const (
	Action Kind = iota
	Read
	Assertion
)

// Receivers is a set of what a verb can be called on.
type Receivers int

// What a verb can be called on.
const (
	OnElement Receivers = 1 << iota
	OnApp
)

// Text returns argument i of a step whose verb takes a [Text] there.
func (s Step) Text(i int) string { return s.Args[i].(string) }

// Texts returns the arguments of a step whose verb takes only texts.
func (s Step) Texts() []string {
	texts := make([]string, len(s.Args))
	for i := range texts {
		texts[i] = s.Text(i)
	}
	return texts
}

// Spread returns a variadic parameter's values as arguments.
func Spread[V any](values []V) []any {
	args := make([]any, len(values))
	for i, value := range values {
		args[i] = value
	}
	return args
}
