package recorder

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// hotkey starts and ends pick mode from within the app.
const hotkey = "Ctrl+Shift+F12"

// Help lists the keys that [Recorder.Run] takes.
const Help = "p pick an element to assert on (in the app: " + hotkey + "), u undo the last step"

const pickHelp = "click to assert; v visible, t text, e value, s snapshot, i image; w wider; Esc back"

// The keys that choose an assertion. Without one it is whichever says most about the element.
const (
	assertVisible  = 'v'
	assertText     = 't'
	assertValue    = 'e'
	assertSnapshot = 's'
	assertImage    = 'i'
)

const escape = '\x1b'

// pick is pick mode, in which the app gets no input, and a click adds an assertion.
type pick struct {
	assertion rune
	under     int // the ref of what the pointer is over
	wider     int // how many levels above that the picked element is
}

// command takes a key from the terminal or, in pick mode, from the app.
func (r *Recorder) command(key rune) {
	switch key = unicode.ToLower(key); key {
	case 'u':
		r.undo()
	case escape:
		r.pick = nil
	case 'p', assertVisible, assertText, assertValue, assertSnapshot, assertImage:
		if r.pick == nil {
			r.look()
			r.pick, r.follow, r.inFiles = &pick{}, nil, nil
			r.screen.Show(r.code())
			r.screen.Say("picking: " + pickHelp)
		}
		r.pick.assertion = key
	case 'w':
		if r.pick != nil {
			r.pick.wider++
		}
	}
	r.outline()
}

func (r *Recorder) undo() {
	r.follow, r.gesture, r.menus.byStep = nil, nil, false
	if len(r.lines) > 0 {
		r.undone = append(r.undone, r.last())
		r.drop(r.last())
	}
}

func (r *Recorder) takeForPick(in input) {
	switch {
	case r.pick == nil:
		r.command('p')
	case in.chord() == hotkey || in.chord() == "Escape":
		r.command(escape)
	case in.types():
		r.command([]rune(in.Text)[0])
	case in.Kind == released: // of a button that went down before
		r.withhold = false
	case in.Kind == moved && in.Ref != r.pick.under:
		r.pick.under, r.pick.wider = in.Ref, 0
		r.outline()
	case in.Kind == pressed:
		if in.Ref != r.pick.under {
			r.pick.under, r.pick.wider = in.Ref, 0
		}
		t := r.picked()
		if s, err := r.assertion(t); err != nil {
			r.screen.Say(err.Error())
		} else {
			r.add(s.Verb, s.Selector, t.Ref, s.Args...).Not = s.Not
			r.pick = nil
		}
	}
}

func (r *Recorder) picked() target {
	t := r.app.target(r.pick.under)
	if !t.is("text") || !t.nearest(controlRoles...).is(entryRoles...) {
		t = r.app.control(t)
	}
	for range r.pick.wider {
		size := t.Bounds().Size()
		for len(t.above) > 0 && t.Bounds().Size() == size {
			t = t.parent()
		}
	}
	return t
}

// outline shows the picked element in the app, with the line that a click would add.
func (r *Recorder) outline() {
	const longestCaption = 120
	if r.pick == nil || r.pick.under == 0 {
		return
	}
	t := r.picked()
	s, err := r.assertion(t)
	caption := fmt.Sprint(err)
	if err == nil {
		trial := script{lines: []*line{{Step: s}}, undone: append(r.undone[:len(r.undone):len(r.undone)], r.lines...)}
		caption = strings.Join(strings.Fields(trial.code()[0]), " ")
	}
	r.app.ask(wire.Request{Op: "outline", Args: []any{t.Ref, snapshot.Cut(caption, longestCaption) + "\n" + pickHelp}})
}

// assertion returns the step that asserts what an element is like now.
func (r *Recorder) assertion(t target) (s step.Step, _ error) {
	kind, now := r.pick.assertion, t.Node
	secret := t.States.Has(wire.IsSecret) || r.secret[t.Ref]
	if kind != assertVisible && kind != assertSnapshot && kind != assertImage && !secret {
		now = r.app.read(t.Ref, wire.WithText|wire.WithValue)
	}
	if kind == 'p' {
		kind = mostTelling(t, now)
	}
	locate := r.app.locate
	switch {
	case secret && (kind == assertText || kind == assertValue):
		return s, errors.New("a password is not written into a test")
	case kind == assertText:
		s, locate = step.Step{Verb: verb.ToHaveText, Args: []any{now.Text}}, r.app.locateByIdentity
	case kind == assertValue && now.States.Has(wire.IsCheckable):
		s = step.Step{Verb: verb.ToBeChecked, Not: !now.States.Has(wire.IsChecked)}
	case kind == assertValue && now.Value == nil:
		return s, errors.New("it has no value: assert its text")
	case kind == assertValue:
		s, locate = step.Step{Verb: verb.ToHaveValue, Args: []any{valueOf(now)}}, r.app.locateByIdentity
	case kind == assertSnapshot:
		s = step.Step{Verb: verb.ToMatchSnapshot, Args: []any{r.snapshot(t)}}
	case kind == assertImage:
		s = step.Step{Verb: verb.ToHaveScreenshot, Args: []any{r.pictureName(t)}}
	default:
		s = step.Step{Verb: verb.ToBeVisible}
	}
	if s.Selector = locate(t); s.Selector == nil {
		return s, errors.New("no locator finds this")
	}
	// A place among many lasts less than the text does, and a locator by that text asserts it just as well.
	if s.Verb == verb.ToHaveText && t.is("text") && s.Selector.Uses(selector.Nth) {
		if byText := r.app.locate(t); byText.Uses(selector.Text) && !byText.Uses(selector.Nth) {
			s = step.Step{Verb: verb.ToBeVisible, Selector: byText}
		}
	}
	return s, nil
}

func mostTelling(t target, now wire.Node) rune {
	switch {
	case now.States.Has(wire.IsCheckable), now.Value != nil && !t.is(entryRoles...):
		return assertValue
	case now.Text != "" && (t.is("text", "status", "cell") || t.Role == "" && t.Name != ""):
		return assertText
	}
	return assertVisible
}

// snapshot leaves the focus out, which a test's own steps move in another way than a person's.
func (r *Recorder) snapshot(t target) string {
	const deepest = 100
	nodes := r.app.tree(t.Ref, deepest, wire.WithValue)
	for i := range nodes {
		nodes[i].States &^= wire.IsFocused
		if r.secret[nodes[i].Ref] {
			nodes[i].Value = nil
		}
	}
	return snapshot.Format(nodes, snapshot.Options{})
}

// pictureName returns a name for a baseline that no other step has.
func (r *Recorder) pictureName(t target) string {
	number := 1
	for _, l := range r.lines {
		if l.Verb == verb.ToHaveScreenshot {
			number++
		}
	}
	return fmt.Sprintf("%s-%d", cmp.Or(t.Role, "element"), number)
}
