package trace

import (
	"image"

	"github.com/qtpw/qtpw/internal/wire"
)

// Node is an element. A tree is a list of them in depth-first order.
type Node struct {
	Depth   int    `cbor:"1,keyasint,omitempty"` // in a tree, from 0
	Ref     int    `cbor:"2,keyasint,omitempty"` // the same in each frame, for as long as the element lives
	Role    string `cbor:"3,keyasint,omitempty"` // empty for an element that only holds or decorates others
	Name    string `cbor:"4,keyasint,omitempty"`
	States  States `cbor:"5,keyasint,omitempty"`
	Text    string `cbor:"6,keyasint,omitempty"`
	Value   any    `cbor:"7,keyasint,omitempty"`  // such as a field's text or a slider's number; a whole one is an int64
	Type    string `cbor:"8,keyasint,omitempty"`  // its C++ class or QML type
	ID      string `cbor:"9,keyasint,omitempty"`  // its objectName or QML id
	Box     []int  `cbor:"10,keyasint,omitempty"` // x, y, width and height on the screen, in logical pixels
	Omitted int    `cbor:"11,keyasint,omitempty"` // how many rows of this view were off screen, and are not listed

	// Texts holds its other texts, such as "label", "placeholder" and "toolTip".
	Texts map[string]string `cbor:"12,keyasint,omitempty"`
}

// Bounds returns Box as a rectangle.
func (n Node) Bounds() image.Rectangle { return wire.Node{Box: n.Box}.Bounds() }

// States is a set of an element's states.
type States uint32

// The states. Their values are part of the format.
const (
	Hidden States = 1 << iota
	Disabled
	Focused
	Checkable
	Checked
	Mixed // partly checked
	Selected
	Expandable
	Expanded
	Editable
	ReadOnly
	Secret // a password field
	Masked // a field with an input mask
	Modal
	Popup
	Unrealized // a row whose delegate does not exist yet
	Field      // Text is a field's contents
)

// Splice is a change to a tree: at index At, Drop nodes give way to Nodes.
type Splice struct {
	At    int    `cbor:"at"`
	Drop  int    `cbor:"drop,omitempty"`
	Nodes []Node `cbor:"nodes,omitempty"`
}
