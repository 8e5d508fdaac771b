package qt

import (
	"time"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Press presses keys, such as "Ctrl+S", for whatever has the focus.
func (a *App) Press(keys string) {
	a.T().Helper()
	step.Call[any](a.root, verb.Press, keys)
}

// Type types text key by key, into whatever has the focus.
func (a *App) Type(text string) {
	a.T().Helper()
	step.Call[any](a.root, verb.Type, text)
}

// Mouse is the bare mouse, for what has no elements, such as a canvas. It waits for no element and checks none.
type Mouse struct{ app step.Target }

// Mouse returns the app's mouse.
func (a *App) Mouse() Mouse { return Mouse{a.root} }

// Move moves the pointer to a point of the screen, in the coordinates of Locator.Bounds.
func (m Mouse) Move(x, y int) {
	m.app.T().Helper()
	step.Call[any](m.app, verb.MouseMove, x, y)
}

// Down presses the left button, or the one named: "right" or "middle".
func (m Mouse) Down(button ...string) {
	m.app.T().Helper()
	step.Call[any](m.app, verb.MouseDown, step.Spread(button)...)
}

// Up releases the left button, or the one named.
func (m Mouse) Up(button ...string) {
	m.app.T().Helper()
	step.Call[any](m.app, verb.MouseUp, step.Spread(button)...)
}

// Wheel turns the wheel where the pointer is, by pixels to the right and down. A notch counts as 60.
func (m Mouse) Wheel(dx, dy int) {
	m.app.T().Helper()
	step.Call[any](m.app, verb.MouseWheel, dx, dy)
}

// Clipboard is the app's clipboard. That of a launched app is its own.
type Clipboard struct{ app step.Target }

// Clipboard returns the app's clipboard.
func (a *App) Clipboard() Clipboard { return Clipboard{a.root} }

// Text returns the text on the clipboard.
func (c Clipboard) Text() string {
	c.app.T().Helper()
	return step.Call[string](c.app, verb.ClipboardText)
}

// SetText puts text on the clipboard.
func (c Clipboard) SetText(text string) {
	c.app.T().Helper()
	step.Call[any](c.app, verb.ClipboardSetText, text)
}

// Clock is the time of the app's timers and animations.
type Clock struct{ app step.Target }

// Clock returns the app's clock.
func (a *App) Clock() Clock { return Clock{a.root} }

// Advance runs the GUI thread's timers and animations forward, each firing as often as it would have.
// QDateTime and QElapsedTimer are left alone.
func (c Clock) Advance(d time.Duration) {
	c.app.T().Helper()
	step.Call[any](c.app, verb.ClockAdvance, d)
}

// Message is a log message of Qt or QML. Its fields are the strings Level ("debug", "info", "warning", "critical"
// or "fatal"), Category, Text and Source ("file:line", where known).
type Message = verb.Message

// Messages returns the last 10,000 messages that the app has logged. Its own handler gets them as before.
func (a *App) Messages() []Message {
	a.T().Helper()
	return step.Call[[]Message](a.root, verb.Messages)
}

// OpenedURLs returns the links that a launched app has asked the desktop to open. They are not opened.
func (a *App) OpenedURLs() []string {
	a.T().Helper()
	return step.Call[[]string](a.root, verb.OpenedURLs)
}
