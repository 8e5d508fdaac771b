package locator

import (
	"image"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Text returns what a person reads on the element, or a field's contents as they are.
func (l Locator) Text() string {
	l.t().Helper()
	return step.Call[string](l.target(), verb.Text)
}

// Value returns a field's text, a slider's number, a check box's bool or a combo box's choice; else nil.
func (l Locator) Value() any {
	l.t().Helper()
	return step.Call[any](l.target(), verb.Value)
}

// Bounds returns the element's place on the screen, in logical pixels.
func (l Locator) Bounds() image.Rectangle {
	l.t().Helper()
	return step.Call[image.Rectangle](l.target(), verb.Bounds)
}

// Count returns how many elements match now. It does not wait.
func (l Locator) Count() int {
	l.t().Helper()
	return step.Call[int](l.target(), verb.Count)
}

// IsVisible reports whether the element is shown now. It does not wait.
func (l Locator) IsVisible() bool {
	l.t().Helper()
	return step.Call[bool](l.target(), verb.IsVisible)
}

// Snapshot describes the element and all in it, as YAML.
func (l Locator) Snapshot() string {
	l.t().Helper()
	return step.Call[string](l.target(), verb.Snapshot)
}

// Property returns a Qt property, or a part of one such as "font.bold". It is a bool, an int, a float64, a string,
// a []any, a map[string]any, an image.Point, an image.Rectangle or a time.Time. An enum is its key, and a colour
// is "#rrggbb" or "#rrggbbaa".
func (l Locator) Property(name string) any {
	l.t().Helper()
	return step.Call[any](l.target(), verb.Property, name)
}

// Call calls a slot, an invokable method or a QML function, and returns its result.
// One that blocks in a modal dialog returns nil at once.
func (l Locator) Call(method string, args ...any) any {
	l.t().Helper()
	return step.Call[any](l.target(), verb.Call, append([]any{method}, args...)...)
}

// Eval evaluates a QML expression in the element's context, and returns its result.
func (l Locator) Eval(expression string) any {
	l.t().Helper()
	return step.Call[any](l.target(), verb.Eval, expression)
}

// SetProperty sets a Qt property directly, with no input.
func (l Locator) SetProperty(name string, value any) {
	l.t().Helper()
	l.do(verb.SetProperty, name, value)
}
