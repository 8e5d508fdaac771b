package qt

import (
	"github.com/qtpw/qtpw/internal/audit"
	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// What an inspection returns. Each list prints as the command qtpw prints it.
type (
	// Finding is a fault that an audit found: its Rule, a Message, a Selector for [App.Locator], and its Box.
	Finding = audit.Finding
	// Findings is the result of an audit.
	Findings = audit.Findings
	// Objects is a raw tree of QObjects in depth-first order, each with its Depth, Class, Name and Ref.
	Objects = inspect.Objects
	// Members holds an object's Classes, Properties, Signals, Slots and Methods.
	Members = inspect.Members
	// Actions lists menu entries, actions and shortcuts, each with its Path, Shortcuts and states.
	Actions = inspect.Actions
	// Popup says whether a popup is Open, and gives its Selector and its Snapshot.
	Popup = inspect.Popup
	// SceneItems lists the items of a graphics scene, each with its Type, its place and its Ref.
	SceneItems = inspect.SceneItems
	// VTKViews lists VTK's views, each with Renderers that have a Camera and Actors.
	VTKViews = inspect.VTKViews
)

// Audit is [locator.Locator.Audit] for all of the app's windows.
func (a *App) Audit(skip ...string) Findings {
	a.T().Helper()
	return Locator(a.root).Audit(skip...)
}

// Objects is [locator.Locator.Objects] for the application object and all windows, hidden ones too.
func (a *App) Objects() Objects {
	a.T().Helper()
	return Locator(a.root).Objects()
}

// Actions lists all menus, actions and shortcuts, without opening a menu.
func (a *App) Actions() Actions {
	a.T().Helper()
	return step.Call[Actions](a.root, verb.Actions)
}

// ActivePopup describes the topmost open menu, drop-down list, Popup or modal dialog. It does not wait for one.
func (a *App) ActivePopup() Popup {
	a.T().Helper()
	return step.Call[Popup](a.root, verb.ActivePopup)
}

// SceneItems is [locator.Locator.SceneItems] for all graphics views that show.
func (a *App) SceneItems() SceneItems {
	a.T().Helper()
	return Locator(a.root).SceneItems()
}

// EvalPython runs code on the GUI thread of an app that has a Python interpreter, among the globals of its main
// module, and returns the value of the last line if that is an expression. What is not None, a bool, a number, a
// string, a list or a dict comes as its repr. An exception fails the test, with its traceback.
func (a *App) EvalPython(code string) any {
	a.T().Helper()
	return step.Call[any](a.root, verb.EvalPython, code)
}

// VTKViews describes the cameras and the actors of the VTK views that a Python app shows.
func (a *App) VTKViews() VTKViews {
	a.T().Helper()
	return step.Call[VTKViews](a.root, verb.VTKViews)
}
