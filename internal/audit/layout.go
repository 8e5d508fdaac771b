package audit

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/wire"
)

// slack is how many pixels may be lost unseen: frames overlap by design, and a line's box is larger than its letters.
const slack = 2

func describe(e *inspect.Element) string { return snapshot.Describe(e.Node) }

func hasRole(e *inspect.Element, roles ...string) bool { return slices.Contains(roles, e.Role) }

// isControl is true for what a person works, and an app lays out.
func isControl(e *inspect.Element) bool {
	return !e.Part && hasRole(e, "button", "checkbox", "radio", "switch", "textbox", "combobox", "spinbutton", "slider", "tab")
}

func isView(e *inspect.Element) bool { return hasRole(e, "list", "tree", "table") }

func isText(e *inspect.Element) bool { return e.Role == "text" && e.Name != "" && !e.Part }

func above(e *inspect.Element, test func(*inspect.Element) bool) *inspect.Element {
	for e = e.Parent; e != nil && !test(e); {
		e = e.Parent
	}
	return e
}

// isCollapsed is true below something that has been folded to nothing, as a splitter's pane or a closed panel.
func isCollapsed(e *inspect.Element) bool {
	return above(e, func(outer *inspect.Element) bool { return outer.Clips && outer.Bounds().Empty() }) != nil
}

// bodyOf returns an element's bounds, less the blank that a layout stretches a check box by.
func bodyOf(e *inspect.Element) image.Rectangle {
	box, blank := e.Bounds(), max(0, e.Room.X-e.Needs.X)
	switch {
	case !hasRole(e, "checkbox", "radio") || e.Body.Empty() || e.Body == box:
	case e.Needs.X == 0:
		box = e.Body
	case e.Body.Min.X-box.Min.X < box.Max.X-e.Body.Max.X:
		box.Max.X -= blank
	default: // from right to left
		box.Min.X += blank
	}
	return box
}

// beyond returns by how many pixels a rectangle sticks out of another, across and down.
func beyond(inner, outer image.Rectangle) image.Point {
	return image.Pt(max(0, outer.Min.X-inner.Min.X, inner.Max.X-outer.Max.X), max(0, outer.Min.Y-inner.Min.Y, inner.Max.Y-outer.Max.Y))
}

// cutter returns the nearest element that cuts a rectangle of this one off, with no way to scroll to the rest,
// and how much it cuts.
func cutter(e *inspect.Element, area image.Rectangle, allowed image.Point) (_ *inspect.Element, lost image.Point) {
	for outer := e; outer != nil && (!outer.Scrolls || outer.OnlyDown); outer = outer.Parent {
		if lost = beyond(area, outer.Bounds()); outer.OnlyDown {
			lost.Y = 0
		}
		if (outer.Clips || outer.Role == "window") && (lost.X > allowed.X || lost.Y > allowed.Y) {
			return outer, lost
		} else if outer.OnlyDown {
			break
		}
	}
	return nil, image.Point{}
}

// isScrolledAway is true for what is out of sight until a person scrolls to it.
func isScrolledAway(e *inspect.Element) bool {
	return e.Shown.Empty() && !e.Bounds().Empty() && above(e, func(outer *inspect.Element) bool { return outer.Scrolls }) != nil
}

// isParked is true for what is wholly out of sight for another reason, as a page that waits to slide in.
func isParked(e *inspect.Element) bool { return e.Shown.Empty() && !isScrolledAway(e) }

// placeOf returns where to look for an element on the screen; nowhere, if it is scrolled away.
func placeOf(e *inspect.Element) image.Rectangle {
	switch {
	case isScrolledAway(e):
		return image.Rectangle{}
	case e.Shown.Empty():
		return e.Bounds()
	}
	return e.Shown
}

// lineSlack is how much of a text's height holds no letters.
func lineSlack(height int) int { return min(max(slack, height/4), 3*slack) }

func clippedText(e *inspect.Element) string {
	switch {
	case e.Bounds().Empty() || isCollapsed(e):
	case e.Elided:
		return "is elided"
	case e.Needs.X > e.Room.X+slack:
		return fmt.Sprintf("has room for %d of the %d px that its text is wide", max(0, e.Room.X), e.Needs.X)
	case e.Needs.Y > e.Room.Y+lineSlack(e.Needs.Y):
		return fmt.Sprintf("has room for %d of the %d px that its text is high", max(0, e.Room.Y), e.Needs.Y)
	case e.Ink.Empty() || isParked(e):
	default:
		allowed := image.Pt(slack, lineSlack(e.Ink.Dy()))
		if outer, _ := cutter(e, e.Ink, allowed); outer == e {
			return "clips its own text"
		} else if outer != nil && (!isControl(e) || outsideParent(e) == "") {
			return "is cut off by " + describe(outer)
		}
	}
	return ""
}

func noSize(e *inspect.Element) string {
	if box := e.Bounds(); (isControl(e) || isView(e)) && box.Empty() && !isCollapsed(e) &&
		(e.Parent == nil || !e.Parent.Scrolls) {
		return fmt.Sprintf("is %d×%d px, though it is not hidden", box.Dx(), box.Dy())
	}
	return ""
}

func outsideParent(e *inspect.Element) string {
	box, parent := bodyOf(e), e.Parent
	if !isControl(e) || box.Empty() || parent == nil || parent.Scrolls || isParked(parent) || e.Turned {
		return ""
	}
	if outside := !box.Overlaps(parent.Bounds()); outside && e.States.Has(wire.IsDisabled) {
		return "" // it waits to slide in
	} else if outside {
		return "lies outside " + describe(parent)
	}
	// A control that is taller than its bar loses only padding.
	if outer, lost := cutter(parent, box, image.Pt(2*slack, max(2*slack, box.Dy()/5))); outer != nil {
		return fmt.Sprintf("sticks out of %s by %d px", describe(outer), max(lost.X, lost.Y))
	}
	return ""
}

func noName(e *inspect.Element) string {
	// An entry of a view names the controls in it, and a control those that it is made of.
	named := func(outer *inspect.Element) bool {
		return hasRole(outer, "row", "listitem", "treeitem", "combobox", "spinbutton") && outer.Name != ""
	}
	if !isControl(e) || e.Name != "" || e.Bounds().Empty() || isCollapsed(e) || above(e, named) != nil ||
		e.Role == "textbox" && e.States.Has(wire.IsReadOnly) || isQtsOwn(e) {
		return ""
	}
	return "has no text, label, accessible name or tooltip"
}

// isQtsOwn is true for a part that Qt puts into its own widgets, which an app cannot name.
func isQtsOwn(e *inspect.Element) bool {
	return strings.HasPrefix(e.ID, "qt_") || slices.Contains([]string{"QTableCornerButton", "CloseButton"}, e.Type) ||
		e.Type == "QLineEditIconButton" && e.Texts["toolTip"] == ""
}

// drawn returns where an element puts something that must be seen whole; it is empty for all others.
func drawn(e *inspect.Element) image.Rectangle {
	switch {
	case e.Turned:
	case isText(e) && !e.Ink.Empty():
		return e.Ink.Inset(min(slack, e.Ink.Dy()/4))
	case isControl(e) || isText(e) || !e.Part && (isView(e) || hasRole(e, "group", "progressbar")):
		return bodyOf(e)
	}
	return image.Rectangle{}
}

// isOverlay is true for what is put on a large element by design: a hint in an empty view, a button in a field.
func isOverlay(inner, outer *inspect.Element) bool {
	return drawn(inner).In(outer.Bounds()) && drawn(inner) != drawn(outer) &&
		(isView(outer) || hasRole(outer, "textbox", "progressbar", "group", "slider"))
}

func overlaps(ev *evidence) (faults []fault) {
	for _, parent := range ev.Elements {
		if parent.Scene || isParked(parent) || parent.Role == "tablist" { // a style may lap its tabs
			continue
		}
		siblings := slices.DeleteFunc(slices.Clone(parent.Children), func(e *inspect.Element) bool {
			return drawn(e).Empty() || e.States.Has(wire.IsPopup)
		})
		slices.SortStableFunc(siblings, func(a, b *inspect.Element) int { return cmp.Compare(drawn(a).Min.Y, drawn(b).Min.Y) })
		reported := map[*inspect.Element]bool{} // so that a heap of n controls makes fewer than n findings
		for i, a := range siblings {
			for _, b := range siblings[i+1:] {
				if drawn(b).Min.Y >= drawn(a).Max.Y {
					break
				}
				both := drawn(a).Intersect(drawn(b))
				isShadow := isText(a) && isText(b) && a.Name == b.Name
				if min(both.Dx(), both.Dy()) <= slack || reported[b] || isShadow || isOverlay(a, b) || isOverlay(b, a) {
					continue
				}
				reported[b] = true
				faults = append(faults, faultOf(b, "%s and %s overlap by %d×%d px", describe(b), describe(a), both.Dx(), both.Dy()))
			}
		}
	}
	return faults
}
