package sight

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/qtpw/qtpw/internal/choose"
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

// Around returns the ancestor that holds an element's surrounding, and the area of the screen that this takes.
func Around(ask choose.Ask, ref int, what Surrounding) (holder wire.Node, area image.Rectangle, _ error) {
	lineage, err := Lineage(ask, ref, wire.WithBox|choose.Fields)
	if err != nil {
		return holder, area, err
	}
	self := lineage[len(lineage)-1]
	for i, ancestor := range slices.Backward(lineage) {
		box := ancestor.Bounds()
		isWindow := i == 0 || ancestor.Role == "window" || ancestor.Role == "dialog"
		larger := box != self.Bounds() && box.Overlaps(self.Bounds())
		if what == Parent && larger || what != Buddy && isWindow {
			return ancestor, box, nil
		}
		if !larger || what == Window {
			continue
		}
		inside, err := ask(wire.Request{
			Op: "tree", Selector: Pin(ancestor.Ref), Args: []any{math.MaxInt32, mostElements}, Fields: wire.WithBox | choose.Fields,
		})
		if err != nil {
			return holder, area, err
		}
		if buddy, ok := buddyOf(self, inside.Nodes); ok && what == Buddy {
			return ancestor, self.Bounds().Union(buddy.Bounds()), nil
		}
		otherField := func(n wire.Node) bool { return isField(n) && n.Ref != self.Ref }
		if what == Form && (slices.ContainsFunc(inside.Nodes, otherField) || ancestor.Role == "group" && ancestor.Name != "") {
			return ancestor, box, nil
		}
	}
	return holder, area, errors.New("it neither has a label nor is one; take in its parent or its form instead")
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
