package locator

import (
	"image"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// An Option adjusts an action of the pointer.
type Option struct{ apply func(*step.Step) }

// At aims at a point, from the top left of the element, in place of the part that reacts.
func At(x, y int) Option { return Option{func(s *step.Step) { s.At = &image.Point{X: x, Y: y} }} }

// To ends a drag at a point, from the top left of the destination.
func To(x, y int) Option { return Option{func(s *step.Step) { s.To = &image.Point{X: x, Y: y} }} }

// Holding holds modifier keys during the action, such as "Ctrl" or "Ctrl+Shift".
func Holding(keys string) Option {
	return Option{func(s *step.Step) {
		if s.Holding != "" {
			s.Holding += "+"
		}
		s.Holding += keys
	}}
}

func (l Locator) point(v *step.Verb, options []Option, args ...any) {
	l.t().Helper()
	s := step.Step{Verb: v, Args: args}
	for _, option := range options {
		option.apply(&s)
	}
	l.target().Do(s)
}

func (l Locator) do(v *step.Verb, args ...any) {
	l.t().Helper()
	l.target().Do(step.Step{Verb: v, Args: args})
}

// Click clicks the element. It returns once the click is delivered, also when that opens a modal dialog.
func (l Locator) Click(options ...Option) {
	l.t().Helper()
	l.point(verb.Click, options)
}

// DoubleClick clicks the element twice. Two calls of Click never make a double click.
func (l Locator) DoubleClick(options ...Option) {
	l.t().Helper()
	l.point(verb.DoubleClick, options)
}

// RightClick clicks the element with the right button, which opens its context menu.
func (l Locator) RightClick(options ...Option) {
	l.t().Helper()
	l.point(verb.RightClick, options)
}

// Hover moves the pointer over the element, which may be disabled.
func (l Locator) Hover(options ...Option) {
	l.t().Helper()
	l.point(verb.Hover, options)
}

// Tap touches the element with a finger.
func (l Locator) Tap(options ...Option) {
	l.t().Helper()
	l.point(verb.Tap, options)
}

// DragTo drags the element onto another. Where the app starts a QDrag, that is a real one.
func (l Locator) DragTo(destination Locator, options ...Option) {
	l.t().Helper()
	l.point(verb.DragTo, options, l.sameApp(destination))
}

// Fill replaces a field's text, and fails if the field then holds something else.
// On a cell it opens the editor, and commits.
func (l Locator) Fill(text string) {
	l.t().Helper()
	l.do(verb.Fill, text)
}

// Type focuses the element and types key by key, at the cursor. A newline is Enter, and a tab is Tab.
func (l Locator) Type(text string) {
	l.t().Helper()
	l.do(verb.Type, text)
}

// Compose enters text through an input method: first as a preedit, then committed.
func (l Locator) Compose(text string) {
	l.t().Helper()
	l.do(verb.Compose, text)
}

// Press focuses the element and presses keys, such as "Enter", "Ctrl+Shift+S" or "Ctrl+K, Ctrl+C".
func (l Locator) Press(keys string) {
	l.t().Helper()
	l.do(verb.Press, keys)
}

// Focus gives the element the keyboard focus, and makes its window the active one.
func (l Locator) Focus() {
	l.t().Helper()
	l.do(verb.Focus)
}

// Check clicks the element unless it is checked, and waits until it is.
func (l Locator) Check() {
	l.t().Helper()
	l.do(verb.Check)
}

// Uncheck clicks the element unless it is unchecked, and waits until it is.
func (l Locator) Uncheck() {
	l.t().Helper()
	l.do(verb.Uncheck)
}

// Select chooses by text: an option of a combo box or a completer, through its popup; a tab of a tab bar;
// a page of a tool box; a radio button of a group; or one or more items of a view.
func (l Locator) Select(choices ...string) {
	l.t().Helper()
	l.do(verb.Select, step.Spread(choices)...)
}

// SetValue sets a slider or a spin box to a number, or a date edit to a time.Time, by real input.
// It fails if the control ends up with another value.
func (l Locator) SetValue(value any) {
	l.t().Helper()
	l.do(verb.SetValue, value)
}

// DropFiles drops files on the element, as from a file manager.
func (l Locator) DropFiles(paths ...string) {
	l.t().Helper()
	l.do(verb.DropFiles, step.Spread(paths)...)
}

// ChooseFiles chooses files in a file dialog, and accepts it. A relative path starts at the test's folder.
func (l Locator) ChooseFiles(paths ...string) {
	l.t().Helper()
	l.do(verb.ChooseFiles, step.Spread(paths)...)
}

// Scroll turns the wheel over the element, to the right and down. A notch of the wheel counts as 60 pixels.
func (l Locator) Scroll(dx, dy int) {
	l.t().Helper()
	l.do(verb.Scroll, dx, dy)
}

// ScrollIntoView scrolls until the element shows. Every action does that by itself.
func (l Locator) ScrollIntoView() {
	l.t().Helper()
	l.do(verb.ScrollIntoView)
}

// Flick swipes from the middle of the element by so many pixels, and lets go at speed.
func (l Locator) Flick(dx, dy int) {
	l.t().Helper()
	l.do(verb.Flick, dx, dy)
}

// Pinch puts two fingers on the element, and changes their distance by a factor.
func (l Locator) Pinch(scale float64) {
	l.t().Helper()
	l.do(verb.Pinch, scale)
}

// Close closes a window as its close button would, so the app may ask first.
func (l Locator) Close() {
	l.t().Helper()
	l.do(verb.Close)
}

// Resize resizes a window. It fails if the window does not allow that size.
func (l Locator) Resize(width, height int) {
	l.t().Helper()
	l.do(verb.Resize, width, height)
}
