// Package qt drives an unmodified Qt app from a Go test: widgets or QML, Qt 5.15 or 6, C++ or Python.
//
//	func TestSignIn(t *testing.T) {
//		app := qt.Launch(t, "./build/mail")
//
//		app.Menu("Account", "Sign In").Click()
//		dialog := app.GetByRole("dialog", "Sign In")
//		dialog.GetByLabel("User").Fill("ada")
//		dialog.GetByRole("button", "OK").Click()
//
//		qt.Expect(app.GetByID("status")).ToHaveText("Signed in as ada")
//	}
//
// Steps wait by themselves, driven by the app's own events, so a test has no sleeps. A step that fails stops the
// test, and is reported at the test's own line. Package locator says how to find and act, and package expect what
// can be asserted.
package qt

import (
	"time"

	"github.com/qtpw/qtpw/expect"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/locator"
)

// T is the part of testing.TB that qtpw needs: Helper, Name, Logf, Errorf, FailNow, Failed and Cleanup.
// The assert and require packages of testify accept it.
type T = step.T

// Locator is a way to find elements in an app.
type Locator = locator.Locator

// App is a running Qt app, on behalf of a test.
type App struct {
	root step.Target
	life *lifecycle
}

// Expect starts an assertion on a locator, which retries until it holds.
func Expect(l Locator) expect.Assertion { return expect.That(l) }

// T returns the T that the app's failures go to.
func (a *App) T() T { return a.root.T() }

// For returns the same app for a subtest, which its failures then go to.
func (a *App) For(t T) *App { return &App{a.root.For(t), a.life} }

// Within returns the same app with another timeout for its steps.
func (a *App) Within(d time.Duration) *App { return &App{a.root.Within(d), a.life} }

// Window finds a window or a dialog by its title.
func (a *App) Window(title string) Locator {
	a.T().Helper()
	return Locator(a.root.Then(selector.ByText(selector.Window, title)))
}

// Tray finds the app's tray icon. Its menu is Tray().Menu(path...).
func (a *App) Tray() Locator { return Locator(a.root.Then(selector.Part{Kind: selector.Tray})) }

// Menu finds the last entry of a path through the menu bar, an open context menu or a button's menu.
// Any step on it opens the menus above it, and a read or an assertion closes them again.
func (a *App) Menu(path ...string) Locator {
	a.T().Helper()
	return Locator(a.root).Menu(path...)
}

// GetByRole is [locator.Locator.GetByRole] in all of the app's windows.
func (a *App) GetByRole(role locator.Role, name ...string) Locator {
	a.T().Helper()
	return Locator(a.root).GetByRole(role, name...)
}

// GetByText is [locator.Locator.GetByText] in all of the app's windows.
func (a *App) GetByText(text string) Locator {
	a.T().Helper()
	return Locator(a.root).GetByText(text)
}

// GetByLabel is [locator.Locator.GetByLabel] in all of the app's windows.
func (a *App) GetByLabel(label string) Locator {
	a.T().Helper()
	return Locator(a.root).GetByLabel(label)
}

// GetByPlaceholder is [locator.Locator.GetByPlaceholder] in all of the app's windows.
func (a *App) GetByPlaceholder(text string) Locator {
	a.T().Helper()
	return Locator(a.root).GetByPlaceholder(text)
}

// GetByToolTip is [locator.Locator.GetByToolTip] in all of the app's windows.
func (a *App) GetByToolTip(text string) Locator {
	a.T().Helper()
	return Locator(a.root).GetByToolTip(text)
}

// GetByID is [locator.Locator.GetByID] in all of the app's windows.
func (a *App) GetByID(id string) Locator {
	a.T().Helper()
	return Locator(a.root).GetByID(id)
}

// GetByType is [locator.Locator.GetByType] in all of the app's windows.
func (a *App) GetByType(name string) Locator {
	a.T().Helper()
	return Locator(a.root).GetByType(name)
}

// Locator is [locator.Locator.Locator] in all of the app's windows.
func (a *App) Locator(selector string) Locator {
	a.T().Helper()
	return Locator(a.root).Locator(selector)
}

// Snapshot describes all of the app's windows and popups, as YAML.
func (a *App) Snapshot() string {
	a.T().Helper()
	return step.Call[string](a.root, verb.Snapshot)
}

// Step runs steps as a group with a title, which the trace shows.
func (a *App) Step(title string, steps func()) {
	a.T().Helper()
	a.root.Session().Group(title, steps)
}

// When runs the handler whenever the locator matches while a step waits, until the test ends. It is for dialogs
// that may or may not come, and the handler should make them go.
func (a *App) When(l Locator, handler func()) { a.root.When(step.Target(l).Selector(), handler) }

// Eventually runs a block of steps and testify assertions until it passes: again on each change in the app, and
// on a timer. Inside it a step waits only briefly before the block starts over.
func (a *App) Eventually(block func(T)) {
	a.T().Helper()
	a.root.Eventually(block)
}
