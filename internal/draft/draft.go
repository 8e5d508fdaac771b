// Package draft keeps the steps that an explorer has done, and turns them into a test that it then tries out.
package draft

import (
	"fmt"
	"slices"
	"sync"

	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
)

// Draft is the steps done in one app. It is for any goroutine.
type Draft struct {
	start codegen.Test
	scrub func(string) string

	mu      sync.Mutex
	entries []entry
}

type entry struct {
	step   step.Step
	secret bool
}

// New returns a draft for a test that has no steps yet. Scrub hides the passwords that are known so far.
func New(start codegen.Test, scrub func(string) string) *Draft {
	return &Draft{start: start, scrub: scrub}
}

// Add appends a step, which is secret if it deals with a password field, and returns it as a short line of Go.
func (d *Draft) Add(s step.Step, secret bool) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	e := entry{s, secret}
	shown, _ := d.hide(e)
	leaks := func(arg any) bool { return arg != step.Hidden && d.scrub(step.Literal(arg)) != step.Literal(arg) }
	if d.findsPassword(s.Selector) || slices.ContainsFunc(shown.Args, leaks) {
		return d.scrub(d.line(e)) + " // not recorded, as it spells out a password"
	}
	d.entries = append(d.entries, e)
	return d.line(e)
}

func (d *Draft) findsPassword(s selector.Selector) bool {
	return slices.ContainsFunc(s, func(part selector.Part) bool {
		isPassword := func(m selector.Match) bool { return d.scrub(m.Text) == step.Hidden }
		return part.Kind != selector.Label && slices.ContainsFunc(part.Texts, isPassword) || d.findsPassword(part.Inner)
	})
}

// hide takes the password out of a step. It looks anew each time, since a later step may show a text to be one.
func (d *Draft) hide(e entry) (shown step.Step, password string) {
	shown = e.step
	last := len(shown.Args) - 1
	if last < 0 {
		return shown, ""
	}
	text, _ := shown.Args[last].(string)
	isContents := last < len(shown.Verb.Params) && shown.Verb.Params[last].Secret
	if text == "" || !isContents || !e.secret && d.scrub(text) == text {
		return shown, ""
	}
	shown.Args = append(slices.Clone(shown.Args[:last]), step.Hidden)
	return shown, text
}

func (d *Draft) line(e entry) string {
	const longest = 400
	shown, _ := d.hide(e)
	return snapshot.Cut(shown.Go(), longest)
}

// Lines returns each step as a short line of Go.
func (d *Draft) Lines() (lines []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, e := range d.entries {
		lines = append(lines, d.line(e))
	}
	return lines
}

// Drop takes out the steps with these numbers, which count from 1. If one is wrong, it takes out none.
func (d *Draft) Drop(numbers ...int) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	for _, n := range numbers {
		if n < 1 || n > len(d.entries) {
			return fmt.Errorf("there is no step %d; the draft has %d, and nothing was dropped", n, len(d.entries))
		}
	}
	for _, n := range slices.Backward(numbers) {
		d.entries = slices.Delete(d.entries, n-1, n)
	}
	return nil
}

// Reset takes out all steps.
func (d *Draft) Reset() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.entries = nil
}

// File returns the test as it would be at a path. It writes nothing.
func (d *Draft) File(name, path string) (File, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	test, file := d.start, File{path: path}
	test.Name = name
	for _, e := range d.entries {
		shown, password := d.hide(e)
		if password != "" {
			test.AddSecret(shown, password)
		} else {
			test.Add(shown)
		}
		file.asserts = file.asserts || shown.Verb.Kind == step.Assertion
	}
	var err error
	file.Source, err = test.Source(path)
	file.Test, file.passwords = test.FuncName(path), test.Environment()
	return file, err
}
