package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Popup is what takes the app's input ahead of its windows: an open menu, a drop-down list, a Popup or a modal dialog.
type Popup struct {
	Open     bool   `json:"open"`
	Selector string `json:"selector,omitempty"`
	Snapshot string `json:"snapshot,omitempty"`

	nodes []wire.Node
}

func (p Popup) String() string {
	if !p.Open {
		return "No popup or modal dialog is open.\n"
	}
	return "selector: " + p.Selector + "\n" + p.Snapshot
}

// ReadPopup returns the topmost popup. It does not wait for one.
func ReadPopup(r *step.Run) (Popup, error) {
	reply, err := r.Ask(wire.Request{Op: "tree", Args: []any{mostSurveyed, mostSurveyed}, Fields: wire.WithValue})
	if err != nil {
		return Popup{}, err
	} else if reply.Value == false {
		return Popup{}, r.Fail("there are more than %d elements", mostSurveyed)
	}
	nodes, top := reply.Nodes, -1
	for i, node := range nodes {
		// Windows and popups are listed in the order in which they were shown.
		hasList := node.States.Has(wire.IsExpanded) && (node.Role == "combobox" || node.Role == "textbox")
		if node.States.Has(wire.IsPopup|wire.IsModal) && node.Role != "tooltip" || hasList {
			top = i
		}
	}
	if top < 0 {
		return Popup{}, nil
	}
	depth, end := nodes[top].Depth, top+1
	for end < len(nodes) && nodes[end].Depth > depth {
		end++
	}
	nodes = nodes[top:end]
	for i := range nodes {
		nodes[i].Depth -= depth
	}
	r.Session.ScrubNodes(nodes)
	best, err := choose.Best(r.Query, nodes[0].Ref)
	popup := Popup{Open: true, Selector: r.Session.Scrub(best.String()), nodes: nodes}
	return NumberedPopup(popup, func(node wire.Node) int { return node.Ref }), err
}

// NumberedPopup returns a popup with its snapshot, for a caller that has refs of its own.
func NumberedPopup(p Popup, refOf func(wire.Node) int) Popup {
	nodes := slices.Clone(p.nodes)
	for i := range nodes {
		nodes[i].Ref = refOf(nodes[i])
	}
	p.Snapshot = snapshot.Format(nodes, snapshot.Options{Refs: true})
	return p
}

// SceneItem is an item of a QGraphicsScene.
type SceneItem struct {
	Depth    int      `json:"depth"`
	Ref      Ref      `json:"ref"`
	Type     string   `json:"type"`
	ID       string   `json:"id,omitempty"`
	Text     string   `json:"text,omitempty"`
	X        float64  `json:"x"` // in its parent's coordinates, or the scene's
	Y        float64  `json:"y"`
	Z        float64  `json:"z"`
	Rotation float64  `json:"rotation"`
	Scale    float64  `json:"scale"`
	Box      wire.Box `json:"box"`
	Hidden   bool     `json:"hidden,omitempty"`
	Selected bool     `json:"selected,omitempty"`
}

// SceneItems is a scene's items in depth-first order, from the bottom up.
type SceneItems []SceneItem

// ReadScene returns the items of the graphics view that is the step's element, or of all that are below it or show in the app.
func ReadScene(r *step.Run) (SceneItems, error) {
	s, err := takeSurvey(r, wire.WithHidden)
	if err != nil {
		return nil, err
	}
	isItem := func(e *Element) bool { return e != nil && e.Part && e.Extra["z"] != nil }
	items := SceneItems{}
	for _, e := range s.Elements {
		depth, view := 0, e.Parent
		for ; isItem(view); view = view.Parent {
			depth++
		}
		if !isItem(e) || view != nil && view.States.Has(wire.IsHidden) && view.Parent != nil {
			continue
		}
		number := func(name string) float64 { n, _ := e.Extra[name].(float64); return n }
		items = append(items, SceneItem{
			depth, Ref(e.Ref), e.Type, e.ID, e.Texts["own"], number("x"), number("y"), number("z"),
			number("rotation"), number("scale"), wire.BoxOf(e.Bounds()), e.States.Has(wire.IsHidden), e.States.Has(wire.IsSelected),
		})
	}
	if len(items) == 0 && len(r.Selector) > 0 && !slices.ContainsFunc(s.Elements, func(e *Element) bool { return e.Scene }) {
		return nil, r.Fail("it is no QGraphicsView, and holds none")
	}
	return items, nil
}

func (items SceneItems) String() string {
	var text strings.Builder
	for _, item := range items {
		fmt.Fprintf(&text, "%s- %s%s [at=%g,%g] [size=%dx%d]%s%s%s%s%s [ref=%s]\n", indent(item.Depth), typeAndID(item.Type, item.ID),
			flag(item.Text != "", fmt.Sprintf("text=%q", item.Text)), item.X, item.Y, item.Box[2], item.Box[3],
			flag(item.Z != 0, fmt.Sprint("z=", item.Z)), flag(item.Rotation != 0, fmt.Sprint("rotation=", item.Rotation)),
			flag(item.Scale != 1, fmt.Sprint("scale=", item.Scale)), flag(item.Hidden, "hidden"), flag(item.Selected, "selected"), item.Ref)
	}
	return cmp.Or(text.String(), "No graphics scene has items.\n")
}
