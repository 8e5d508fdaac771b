package wire

import "image"

// Box is x, y, width and height.
type Box [4]int

// BoxOf returns a rectangle as a box.
func BoxOf(r image.Rectangle) Box { return Box{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

// Rect returns the box as a rectangle.
func (b Box) Rect() image.Rectangle { return image.Rect(b[0], b[1], b[0]+b[2], b[1]+b[3]) }

// Picture answers the operation "screenshot". Its boxes are logical screen coordinates.
type Picture struct {
	Area    Box       `cbor:"area"`
	Scale   int       `cbor:"scale"` // in thousandths
	Masks   []Box     `cbor:"masks"`
	Windows []Surface `cbor:"windows"` // from the bottom up, each with one patch that is all of it
}

// Surface is a window, and some of its pixels.
type Surface struct {
	ID      int     `cbor:"id"`
	Box     Box     `cbor:"box"`
	Size    [2]int  `cbor:"size"` // in device pixels
	Opaque  bool    `cbor:"opaque"`
	Gaps    []Box   `cbor:"gaps"` // on the screen: content that needs a GPU, which the display lacks
	Patches []Patch `cbor:"patches"`
}

// Patch is a rectangle of a window, in device pixels. Each pixel is premultiplied blue, green, red and alpha.
type Patch struct {
	_      struct{} `cbor:",toarray"`
	Box    Box
	Pixels []byte
}

// Film is what has changed in the app since the last one, for a trace.
type Film struct {
	Shots    []Shot           `cbor:"shots"`
	Messages []map[string]any `cbor:"messages"` // as the operation "messages" gives them
}

// Shot is how the app looked at one time.
type Shot struct {
	Clock   int64     `cbor:"clock"`
	Opening bool      `cbor:"opening"` // taken before the request was first attempted
	Fresh   bool      `cbor:"fresh"`   // it builds on no earlier shot
	Windows []Surface `cbor:"windows"` // nil where they were not looked at
	Tree    []Splice  `cbor:"tree"`

	// These are set where the agent has skipped work, to keep the cost of tracing down.
	StalePixels bool `cbor:"stalePixels"`
	StaleTree   bool `cbor:"staleTree"`
}

// Splice is a change to a tree: at index At, Drop nodes give way to Nodes.
type Splice struct {
	At    int    `cbor:"at"`
	Drop  int    `cbor:"drop,omitempty"`
	Nodes []Node `cbor:"nodes,omitempty"`
}
