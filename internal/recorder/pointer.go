package recorder

import (
	"image"
	"slices"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// dragDistance is how far the pointer may slip in a click, as in Qt.
const dragDistance = 10

var (
	entryRoles   = []string{"listitem", "treeitem", "cell", "row"}
	buttonRoles  = []string{"button", "checkbox", "radio", "switch"}
	controlRoles = slices.Concat(entryRoles, buttonRoles, []string{
		"textbox", "combobox", "option", "spinbutton", "slider", "columnheader", "rowheader", "tab", "menuitem", "link",
	})
)

// gesture is a mouse button that is down.
type gesture struct {
	on    target
	point image.Point
	click *line // recorded at the press, since the release may never reach the app
}

// control returns what a person means who points at an element: the button, and not the icon on it.
func (a *app) control(t target) target {
	control := t.nearest(controlRoles...)
	// A delegate may hold things that take clicks of their own, and only its first text or its middle stands for it.
	if control.Ref == 0 || control.is(entryRoles...) && !middle(control).In(t.Bounds()) && first(a.textsIn(control)).Ref != t.Ref {
		return t
	}
	return control
}

func (a *app) textsIn(t target) []wire.Node {
	const depth = 2
	return slices.DeleteFunc(a.tree(t.Ref, depth, 0), func(n wire.Node) bool { return n.Role != "text" })
}

// offset returns where a point lies in an element for which that matters, such as a canvas; else nil.
func (a *app) offset(t target, point image.Point) *image.Point {
	const icon, homemadeButton = 48, 80 // the greatest heights
	size := t.Bounds().Size()
	switch {
	case t.is("textbox") && size.Y > homemadeButton:
	case t.is(controlRoles...) || t.is("text") || max(size.X, size.Y) <= icon:
		return nil
	case t.Role == "" && size.Y <= homemadeButton && len(a.textsIn(t)) == 1:
		return nil
	}
	return offsetIn(t.Node, point)
}

func offsetIn(n wire.Node, point image.Point) *image.Point { return new(point.Sub(n.Bounds().Min)) }

func middle(t target) image.Point { return t.Bounds().Min.Add(t.Bounds().Size().Div(2)) }

// isMiddle reports whether a point is as good as the one that a step aims at by itself.
func isMiddle(t target, point image.Point) bool { return distance(middle(t), point) <= dragDistance/2 }

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

func (a *app) isScrollBar(t target) bool {
	return a.ofType(t.Ref, "QScrollBar", "QQuickScrollBar") != 0
}

func (r *Recorder) press(in input, t target) {
	t = r.app.control(t)
	r.gesture = &gesture{on: t, point: in.point()}
	if r.menus.open != nil && t.nearest("menu", "menubar").Ref == 0 {
		r.leaveMenus()
	}
	switch {
	case in.Outside || t.Ref == 0 || r.pressBesidePopup(t) || t.States.Has(wire.IsDisabled):
	case t.is("menuitem", "menu", "option") || r.app.isScrollBar(t): // steps open menus and scroll by themselves
	case in.Button == rightButton:
		r.point(verb.RightClick, in, t)
	case in.Button != leftButton:
		r.screen.Say("not recorded: only the left and the right button have steps")
	case t.is("menubar"):
	case t.is("slider", "spinbutton") || t.is("combobox") && !t.States.Has(wire.IsEditable):
		r.followValue(t)
	default:
		r.gesture.click = r.point(verb.Click, in, t)
		r.followStates(r.gesture.click, t, in.point().In(t.Bounds()))
	}
}

// pressBesidePopup reports whether a modal popup keeps a press from its target, and records it if that closes the popup.
func (r *Recorder) pressBesidePopup(t target) bool {
	popups := r.app.popups("dialog")
	top := len(popups) - 1
	if top < 0 || !popups[top].States.Has(wire.IsModal) || t.within(popups[top].Ref) || t.nearest("menu", "option").Ref != 0 {
		return false
	}
	popup := r.app.target(popups[top].Ref)
	if len(popup.above) > 0 && !t.within(popup.above[0].Ref) {
		return false // it is in another window
	}
	on := r.locate(popup)
	r.follow = func() {
		if now := r.app.read(popup.Ref, 0); now.Ref == 0 || now.States.Has(wire.IsHidden) {
			r.add(verb.Close, on, popup.Ref)
			r.follow = nil
		}
	}
	return true
}

func (r *Recorder) point(v *step.Verb, in input, t target) *line {
	on := r.locate(t)
	r.dropExpansionsAbove(t)
	l := r.add(v, on, t.Ref)
	l.At, l.Holding = r.app.offset(t, in.point()), in.held()
	l.editing = v == verb.Click && isField(t)
	return l
}

// double joins two clicks, except where each counts for itself, as on a calculator's keys.
func (r *Recorder) double() {
	n := len(r.lines)
	if r.gesture == nil || r.gesture.click != r.last() || r.gesture.on.is(buttonRoles...) || n < 2 {
		return
	}
	if one, two := r.lines[n-2], r.last(); slices.Contains([]*step.Verb{verb.Click, verb.Check, verb.Uncheck}, one.Verb) && one.ref == two.ref {
		r.drop(two)
		one.Verb, r.fresh, r.follow = verb.DoubleClick, one, nil
	}
}

func (r *Recorder) release(in input, t target) {
	g := r.gesture
	r.gesture = nil
	if len(in.Files) > 0 {
		r.add(verb.DropFiles, r.locate(t), t.Ref, step.Spread(in.Files)...)
	}
	if g == nil || len(in.Files) > 0 {
		return
	}
	t = r.app.control(t)
	far := distance(in.point(), g.point) > dragDistance
	// A popup may open under the pointer, and then the release that follows at once chooses nothing.
	chooses := (far || t.Ref == g.on.Ref) && !t.States.Has(wire.IsDisabled)
	switch {
	case t.is("menuitem") && chooses:
		r.chooseEntry(t)
	case t.is("option") && chooses:
		r.chooseOption(t)
	case far && g.click == r.last() && t.Ref != 0 && (t.Ref != g.on.Ref || !t.is(buttonRoles...)):
		r.drag(g, in.point(), t)
	}
}

// drag turns the click that a press was taken for into a drag.
func (r *Recorder) drag(g *gesture, end image.Point, onto target) {
	carried := r.app.read(g.on.Ref, wire.WithBox).Bounds().Min != g.on.Bounds().Min
	if carried && (onto.within(g.on.Ref) || g.on.within(onto.Ref)) {
		onto = r.app.beneath(g.on, end)
	}
	l := g.click
	destination := l.Selector
	if onto.Ref != g.on.Ref {
		destination = r.locate(onto)
	}
	if destination == nil {
		return
	}
	l.Verb, l.Args, r.follow = verb.DragTo, []any{destination}, nil
	// Near an entry's edge a drop goes beside it, and not onto it.
	box := onto.Bounds()
	inner := box.Inset(min(box.Dx(), box.Dy()) / 4)
	if onto.Ref == g.on.Ref || !end.In(inner) || !isMiddle(onto, end) && r.app.offset(onto, end) != nil {
		l.To = offsetIn(onto.Node, end)
	}
	if onto.Ref == g.on.Ref || carried && !isMiddle(g.on, g.point) {
		l.At = offsetIn(g.on.Node, g.point)
	}
}

// beneath returns the element with an identity that lies under one that is being carried.
func (a *app) beneath(carried target, point image.Point) target {
	const deepest = 100
	window := carried.nearest("window", "dialog")
	under := window.Ref
	for _, n := range a.tree(window.Ref, deepest, wire.WithBox|wire.WithLayout|wire.WithIdentity) {
		if !point.In(n.Bounds()) || n.ID == "" && n.Role == "" {
			continue
		}
		if t := a.target(n.Ref); !t.within(carried.Ref) && !movedWith(carried, n) {
			under = n.Ref
		}
	}
	return a.target(under)
}

// movedWith reports whether an element is above one that is being carried, and has gone along.
func movedWith(carried target, n wire.Node) bool {
	return slices.ContainsFunc(carried.above, func(before wire.Node) bool { return before.Ref == n.Ref && before.Bounds() != n.Bounds() })
}

func (r *Recorder) wheel(in input, t target) {
	const anglePerPixel = -2
	t = r.app.control(t)
	dx, dy := in.Angle[0]/anglePerPixel, in.Angle[1]/anglePerPixel
	switch last := r.last(); {
	case t.is("slider", "spinbutton", "combobox"):
		r.followValue(t)
	case t.Ref == 0 || t.nearest("textbox", "list", "tree", "table", "menu", "option").Ref != 0:
	case r.app.ofType(t.Ref, "QScrollArea", "QQuickFlickable", "QQuickScrollView") != 0: // steps scroll by themselves
	case last.Verb == verb.Scroll && last.ref == t.Ref:
		last.Args = []any{last.Args[0].(int) + dx, last.Args[1].(int) + dy}
	default:
		r.add(verb.Scroll, r.locate(t), t.Ref, dx, dy)
	}
}

func (r *Recorder) closeWindow(t target) {
	if t.is("window", "dialog") {
		r.add(verb.Close, r.locate(t), t.Ref)
	}
}
