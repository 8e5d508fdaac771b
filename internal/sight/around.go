package sight

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// Surrounding is something around an element that a picture can take in.
type Surrounding string

// The surroundings, from the nearest out.
const (
	Buddy  Surrounding = "buddy" // a field with its label, or a label with its field
	Parent Surrounding = "parent"
	Form   Surrounding = "form"
	Window Surrounding = "window"
)

// InView reports whether any part of an element lies within all that scrolls or clips it.
func InView(ask choose.Ask, ref int) (bool, error) {
	shares, _, err := askEach(ask, "shares", false, []*element{{Node: wire.Node{Ref: ref}}})
	return err == nil && shares[0] != outOfView, err
}

// Around returns the ref of an element's window, and the area of the screen that its surrounding takes.
func Around(ask choose.Ask, ref int, what Surrounding) (window int, area image.Rectangle, _ error) {
	lineage, err := lineageOf(ask, ref, wire.WithBox|choose.Fields)
	if err == nil {
		area, err = surrounding(ask, lineage, what)
		window = lineage[0].Ref
	}
	return window, area, err
}

func surrounding(ask choose.Ask, lineage []wire.Node, what Surrounding) (image.Rectangle, error) {
	self := lineage[len(lineage)-1]
	for i, ancestor := range slices.Backward(lineage) {
		box := ancestor.Bounds()
		isWindow := i == 0 || ancestor.IsWindow()
		larger := box != self.Bounds() && box.Overlaps(self.Bounds())
		if what == Parent && larger || what != Buddy && isWindow {
			return box, nil
		}
		if !larger || what == Window {
			continue
		}
		inside, err := ask(wire.Request{
			Op: "tree", Selector: selector.OfRef(ancestor.Ref).OrHidden(), Args: []any{math.MaxInt32, mostElements}, Fields: wire.WithBox | choose.Fields,
		})
		if err != nil {
			return box, err
		}
		if buddy, ok := buddyOf(self, inside.Nodes); ok && what == Buddy {
			return self.Bounds().Union(buddy.Bounds()), nil
		}
		otherField := func(n wire.Node) bool { return isField(n) && n.Ref != self.Ref }
		if what == Form && (slices.ContainsFunc(inside.Nodes, otherField) || ancestor.Role == "group" && ancestor.Name != "") {
			return box, nil
		}
	}
	return image.Rectangle{}, errors.New("it neither has a label nor is one; take in its parent or its form instead")
}

func isField(node wire.Node) bool {
	return slices.Contains([]string{"textbox", "combobox", "spinbutton", "slider", "checkbox", "radio", "switch"}, node.Role)
}

func buddyOf(self wire.Node, nodes []wire.Node) (wire.Node, bool) {
	labels := func(text, field wire.Node) bool {
		return text.Role == "text" && text.Name != "" &&
			(field.Texts["label"] == text.Texts["own"] || field.Texts["label"] == text.Name)
	}
	for _, node := range nodes {
		if labels(node, self) || labels(self, node) {
			return node, true
		}
	}
	return wire.Node{}, false
}
