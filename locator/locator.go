// Package locator finds the elements of a Qt app as a person would, acts on them with real input and reads them.
//
// A [Locator] is a lazy, immutable value: it holds how to find an element, and finds it anew at each use. Only
// shown elements match. Texts are compared whole, as a person reads them: without mnemonics and markup, and
// whatever their white space or a trailing "..." or ":". A step that needs one element and finds several fails.
//
// Each action waits until its element is there, still, enabled, not blocked by a modal window and really under the
// pointer. A step that fails stops the test, and is reported at the test's own line.
package locator

import (
	"errors"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Locator is a way to find elements in an app. Get one from a qt.App.
type Locator step.Target

// Role is what an element is to a person, by its ARIA name: window, dialog, button, checkbox, radio, switch,
// textbox, combobox, option, spinbutton, slider, progressbar, list, listitem, tree, treeitem, table, row, cell,
// columnheader, rowheader, tablist, tab, menubar, menu, menuitem, toolbar, group, text, link, img, status or tooltip.
type Role string

func (l Locator) target() step.Target { return step.Target(l) }

func (l Locator) t() step.T { return l.target().T() }

func (l Locator) then(parts ...selector.Part) Locator {
	l.t().Helper()
	return Locator(l.target().Then(parts...))
}

// String returns a selector that [Locator.Locator] parses back to the same locator.
func (l Locator) String() string { return l.target().Selector().String() }

// GetByRole finds elements by their role and, if one is given, their name: a button's caption, a field's label, a
// window's title, an accessible name, or the tooltip of a button that has only an icon.
func (l Locator) GetByRole(role Role, name ...string) Locator {
	l.t().Helper()
	return l.then(selector.ByRole(string(role), name...))
}

// GetByText finds the innermost elements that read so. A control's own label counts as the control.
func (l Locator) GetByText(text string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.Text, text))
}

// GetByLabel finds fields by their buddy, their form row's label, the label beside or above them, or their
// accessible name.
func (l Locator) GetByLabel(label string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.Label, label))
}

// GetByPlaceholder finds fields by the text that they show while empty.
func (l Locator) GetByPlaceholder(text string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.Placeholder, text))
}

// GetByToolTip finds elements by their tooltip.
func (l Locator) GetByToolTip(text string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.ToolTip, text))
}

// GetByID finds elements by their objectName, their action's objectName or their QML id.
func (l Locator) GetByID(id string) Locator {
	l.t().Helper()
	return l.then(selector.Part{Kind: selector.ID, Name: id})
}

// GetByType finds elements by their C++ class or QML type. Subclasses match too.
func (l Locator) GetByType(name string) Locator {
	l.t().Helper()
	if name == "" {
		l.target().Refuse(errors.New("the type is empty"))
	}
	return l.then(selector.Part{Kind: selector.Style, Name: name})
}

// Locator finds elements by a selector, such as `QDialog#prefs > QPushButton[text="OK"]`, `role=button[name="OK"]`
// or `text=/^Save/i >> nth=1`.
func (l Locator) Locator(text string) Locator {
	l.t().Helper()
	parts, err := selector.Parse(text)
	if err != nil {
		l.target().Refuse(err)
	}
	return l.then(parts...)
}

// Menu finds the last entry of a path through the menus of a window, a button or a tray icon. Any step on it opens
// the menus above it, and a read or an assertion closes them again.
func (l Locator) Menu(path ...string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.Menu, path...))
}

// Item finds an entry of a list by its text, or of a tree by its path. An action expands the rows above it.
func (l Locator) Item(path ...string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.Item, path...))
}

// Row finds the rows that have a cell which reads so.
func (l Locator) Row(text string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.Row, text))
}

// Column finds a row's cell, or all of a view's, under a header.
func (l Locator) Column(header string) Locator {
	l.t().Helper()
	return l.then(selector.ByText(selector.Column, header))
}

// Cell finds a view's cell by its place as seen, from 0: hidden rows and columns do not count.
func (l Locator) Cell(row, column int) Locator {
	l.t().Helper()
	return l.then(selector.ByNumber(selector.Cell, row, column))
}

// A Filter narrows a locator's matches.
type Filter struct{ part selector.Part }

// HasText keeps the elements whose text, or whose descendants' joined, contains this.
func HasText(text string) Filter { return Filter{selector.ByText(selector.HasText, text)} }

// Has keeps the elements below which the locator finds something.
func Has(inner Locator) Filter {
	return Filter{selector.Part{Kind: selector.Has, Inner: inner.target().Selector()}}
}

// Filter keeps the matches that pass all filters.
func (l Locator) Filter(filters ...Filter) Locator {
	l.t().Helper()
	for _, filter := range filters {
		l = l.then(filter.part)
	}
	return l
}

// First keeps the first match.
func (l Locator) First() Locator { return l.Nth(0) }

// Last keeps the last match.
func (l Locator) Last() Locator { return l.Nth(-1) }

// Nth keeps one match, counting from 0, or from the end if i is negative.
func (l Locator) Nth(i int) Locator { return l.then(selector.ByNumber(selector.Nth, i)) }

// Parent finds the element that holds each match.
func (l Locator) Parent() Locator { return l.then(selector.Part{Kind: selector.Parent}) }

// Or finds what either locator finds.
func (l Locator) Or(other Locator) Locator {
	l.t().Helper()
	return l.then(selector.Part{Kind: selector.Or, Inner: l.sameApp(other)})
}

// IncludeHidden lets hidden elements match too.
func (l Locator) IncludeHidden() Locator { return l.then(selector.Part{Kind: selector.Hidden}) }

// All returns a locator for each element that matches now. It does not wait.
func (l Locator) All() []Locator {
	l.t().Helper()
	all := make([]Locator, step.Call[int](l.target(), verb.Count))
	for i := range all {
		all[i] = l.Nth(i)
	}
	return all
}

// Within returns the same locator with another timeout for its steps.
func (l Locator) Within(d time.Duration) Locator { return Locator(l.target().Within(d)) }

// For returns the same locator for a subtest, which its failures then go to.
func (l Locator) For(t step.T) Locator { return Locator(l.target().For(t)) }

func (l Locator) sameApp(other Locator) selector.Selector {
	l.t().Helper()
	if other.target().Session() != l.target().Session() {
		l.target().Refuse(errors.New("the two locators belong to different apps"))
	}
	return other.target().Selector()
}
