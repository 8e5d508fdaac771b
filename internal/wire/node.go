package wire

import "image"

// Node describes an element. Ref, Role, Name and States are always there; [Fields] asks for the rest.
type Node struct {
	Depth  int    `cbor:"1,keyasint,omitempty"` // in a tree, from 0
	Ref    int    `cbor:"2,keyasint,omitempty"` // lasts as long as the element; snapshots print it as e7
	Role   string `cbor:"3,keyasint,omitempty"` // empty for an element that only holds or decorates others
	Name   string `cbor:"4,keyasint,omitempty"`
	States States `cbor:"5,keyasint,omitempty"`

	Text    string `cbor:"6,keyasint,omitempty"`
	Value   any    `cbor:"7,keyasint,omitempty"` // see [Decode]
	Type    string `cbor:"8,keyasint,omitempty"`
	ID      string `cbor:"9,keyasint,omitempty"`
	Box     []int  `cbor:"10,keyasint,omitempty"` // x, y, width and height, in logical screen coordinates
	Omitted int    `cbor:"11,keyasint,omitempty"` // in a tree: rows of this view that are off screen and not listed

	// Texts holds those of "own", "title", "accessibleName", "label", "placeholder", "toolTip", "header", "statusTip",
	// "whatsThis" and "styleSheet" that the element has.
	Texts map[string]string `cbor:"12,keyasint,omitempty"`
}

// Bounds returns Box as a rectangle.
func (n Node) Bounds() image.Rectangle {
	if len(n.Box) != 4 {
		return image.Rectangle{}
	}
	return Box(n.Box).Rect()
}

// IsWindow reports whether the element is a window or a dialog.
func (n Node) IsWindow() bool { return n.Role == "window" || n.Role == "dialog" }

// Titles returns those of the top-level windows in a tree.
func Titles(tree []Node) []string {
	titles := []string{}
	for _, node := range tree {
		if node.Depth == 0 && node.Name != "" && node.IsWindow() {
			titles = append(titles, node.Name)
		}
	}
	return titles
}

// Fields is a set of the optional fields of a [Node].
type Fields uint32

// The optional fields.
const (
	WithText Fields = 1 << iota
	WithValue
	WithIdentity // Type and ID
	WithBox
	WithTexts
	WithLayout  // in a tree: keep the elements that have no role and no name
	WithHidden  // in a tree: keep hidden elements
	WithSecrets // the text and value of a password field too
)

// States is a set of an element's states.
type States uint32

// The states, in the order of the agent's own list.
const (
	IsHidden States = 1 << iota
	IsDisabled
	IsFocused
	IsCheckable
	IsChecked
	IsMixed
	IsSelected
	IsExpandable
	IsExpanded
	IsEditable
	IsReadOnly
	IsSecret // a password field
	IsMasked // a field whose input mask adds separators
	IsModal
	IsPopup
	IsUnrealized // a row whose delegate does not exist yet
	IsField      // Text is a field's contents, to be compared as it is
)

// Has reports whether any of these states is set.
func (s States) Has(states States) bool { return s&states != 0 }
