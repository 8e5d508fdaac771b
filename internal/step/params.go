package step

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// Param is a parameter of a verb.
type Param struct {
	Name     string
	Type     Type
	Variadic bool
	Secret   bool // it is, or is compared with, what a field holds, and so may be a password
}

// Type is the type of a parameter.
type Type int

// The types of parameters, and the Go types of their arguments.
const (
	Text     Type = iota // string
	Int                  // int
	Float                // float64
	Value                // anything that wire.Plain takes
	Duration             // time.Duration
	Pattern              // *regexp.Regexp
	Locator              // selector.Selector
	Rows                 // [][]string
)

// Usage returns the verb's parameters as a command's help would: "NAME [ARGS...]".
func (v *Verb) Usage() string {
	var words []string
	for _, param := range v.Params {
		word := strings.ToUpper(param.Name)
		if param.Variadic {
			word = "[" + word + "...]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// param returns the parameter that takes argument i.
func (v *Verb) param(i int) Param { return v.Params[min(i, len(v.Params)-1)] }

func (v *Verb) checkCount(n int) error {
	variadic := len(v.Params) > 0 && v.Params[len(v.Params)-1].Variadic
	switch {
	case n == len(v.Params) || variadic && n >= len(v.Params)-1:
		return nil
	case len(v.Params) == 0:
		return fmt.Errorf("%s takes no value, and got %d", v.Name, n)
	}
	return fmt.Errorf("%s takes %s, and got %d values", v.Name, v.Usage(), n)
}

// Parse turns words, as a shell or an MCP client gives them, into the verb's arguments.
// A [Value] is read as JSON where it is JSON, and is a text otherwise.
func (v *Verb) Parse(words []string) ([]any, error) {
	if err := v.checkCount(len(words)); err != nil {
		return nil, err
	}
	args := make([]any, len(words))
	for i, word := range words {
		var err error
		if args[i], err = v.param(i).Type.parse(word); err != nil {
			return nil, fmt.Errorf("%s of %s: %w", v.param(i).Name, v.Name, err)
		}
	}
	return args, nil
}

func (t Type) parse(word string) (any, error) {
	switch t {
	case Int:
		if n, err := strconv.Atoi(word); err == nil {
			return n, nil
		}
		return nil, fmt.Errorf("%q is not a whole number", word)
	case Float:
		if f, err := strconv.ParseFloat(word, 64); err == nil {
			return f, nil
		}
		return nil, fmt.Errorf("%q is not a number", word)
	case Value:
		var value any
		if json.Unmarshal([]byte(word), &value) == nil {
			return wire.MapLeaves(value, wholeAsInt), nil
		}
	case Duration:
		return time.ParseDuration(word)
	case Pattern:
		return regexp.Compile(word)
	case Locator:
		return selector.ParseAny(word)
	case Rows:
		var rows [][]string
		if err := json.Unmarshal([]byte(word), &rows); err != nil {
			return nil, fmt.Errorf(`expected JSON such as [["a", "b"], ["c", "d"]]: %w`, err)
		}
		return rows, nil
	}
	return word, nil
}

func wholeAsInt(value any) any {
	if f, ok := value.(float64); ok && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		return int(f)
	}
	return value
}

// check refuses a step that does not fit its verb, and returns it with plain values.
func (s Step) check() (Step, error) {
	switch v := s.Verb; {
	case len(s.Selector) == 0 && v.On&OnApp == 0:
		return s, fmt.Errorf("%s needs an element", v.Name)
	case len(s.Selector) > 0 && v.On&OnElement == 0:
		return s, fmt.Errorf("%s works on the app, not on an element", v.Name)
	case !v.Pointer && (s.At != nil || s.To != nil || s.Holding != ""):
		return s, fmt.Errorf("%s takes no point and no keys to hold", v.Name)
	case v.Kind != Assertion && (s.Not || s.Throughout != 0):
		return s, fmt.Errorf("%s is not an assertion", v.Name)
	case s.Within < 0 || s.Throughout < 0:
		return s, fmt.Errorf("the time is negative")
	}
	if err := s.Verb.checkCount(len(s.Args)); err != nil {
		return s, err
	}
	args := make([]any, len(s.Args))
	for i, arg := range s.Args {
		var err error
		switch kind := s.Verb.param(i).Type; kind {
		case Text, Value:
			args[i], err = wire.Plain(arg)
		case Rows:
			args[i] = arg
			_, err = wire.Plain(arg)
		default:
			args[i] = arg
		}
		if err != nil {
			return s, err
		}
	}
	s.Args = args
	return s, nil
}

// Check says why a step does not fit its verb, so that it can be refused before any step has run.
func (s Step) Check() error {
	_, err := s.check()
	return err
}
