package locator

import (
	"github.com/qtpw/qtpw/internal/audit"
	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Audit returns the faults that the element and all in it have now. It applies each rule but those to skip:
// clipped-text, overlap, no-size, outside-parent, no-name, mnemonic-clash, shortcut-clash, wrong-thread and
// binding-loop.
func (l Locator) Audit(skip ...string) audit.Findings {
	l.t().Helper()
	return step.Call[audit.Findings](l.target(), verb.Audit, step.Spread(skip)...)
}

// Objects returns the raw tree of QObjects from the element down: layouts, timers and models too.
// The selector "ref="+object.Ref.String() names one for Members and, with IncludeHidden,
// for Property, Call and Spy.
func (l Locator) Objects() inspect.Objects {
	l.t().Helper()
	return step.Call[inspect.Objects](l.target(), verb.Objects)
}

// Members returns the element's properties with their values, its signals with the number of their connections,
// its slots and its methods.
func (l Locator) Members() inspect.Members {
	l.t().Helper()
	return step.Call[inspect.Members](l.target(), verb.Members)
}

// SceneItems returns the items of a QGraphicsView's scene, hidden ones too.
func (l Locator) SceneItems() inspect.SceneItems {
	l.t().Helper()
	return step.Call[inspect.SceneItems](l.target(), verb.SceneItems)
}
