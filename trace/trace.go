// Package trace reads and writes trace files. A trace holds what one test did to one app: its steps, the app's
// pictures and elements between them, and what the app said.
//
// Tests leave their traces by themselves. [Open] reads one, [Trace.Tree] gives the elements at a [Step], and a
// [Player] gives the pictures. docs/traces.md describes the format.
package trace

import (
	"image"
	"slices"
	"time"

	"github.com/qtpw/qtpw/internal/wire"
)

// Header opens a trace.
type Header struct {
	Test        string    `cbor:"test"`
	Package     string    `cbor:"package,omitempty"`
	Started     time.Time `cbor:"started"` // every other time counts from here
	Environment []Fact    `cbor:"environment,omitempty"`
}

// Fact is one line about the run, such as the version of Qt.
type Fact struct {
	Name  string `cbor:"name"`
	Value string `cbor:"value"`
}

// Step is an action, a read or an assertion, or a group of those.
type Step struct {
	Title   string `cbor:"title"`             // the step as Go, or a group's title
	Locator string `cbor:"locator,omitempty"` // the part of Title that finds the element
	Kind    string `cbor:"kind,omitempty"`    // "action", "read" or "assertion"
	Group   bool   `cbor:"group,omitempty"`   // the steps that follow, while they are deeper, belong to it
	Depth   int    `cbor:"depth,omitempty"`   // how many groups it is in

	File string `cbor:"file,omitempty"`
	Line int    `cbor:"line,omitempty"`

	Start time.Duration `cbor:"start"`
	End   time.Duration `cbor:"end"`

	Log    []string `cbor:"log,omitempty"` // what it waited for
	Target *Node    `cbor:"target,omitempty"`
	Point  []int    `cbor:"point,omitempty"` // where the pointer went: x and y on the screen

	// Before and After are numbers of frames, from 1. Zero is for no picture.
	Before int `cbor:"before,omitempty"`
	After  int `cbor:"after,omitempty"`

	Failure    string      `cbor:"failure,omitempty"`
	Retried    bool        `cbor:"retried,omitempty"` // the failure was caught, as Eventually does, and did not fail the test
	Comparison *Comparison `cbor:"comparison,omitempty"`
}

// Failed reports whether the step failed the test.
func (s Step) Failed() bool { return s.Failure != "" && !s.Retried }

// Comparison holds the pictures of a failed ToHaveScreenshot, as PNG.
type Comparison struct {
	Expected   []byte `cbor:"expected"`
	Actual     []byte `cbor:"actual"`
	Difference []byte `cbor:"difference"`
}

// Frame is how the app looked at one time, as its changes since the frame before.
type Frame struct {
	Time    time.Duration `cbor:"time"`
	Windows []Window      `cbor:"windows,omitempty"` // all that show, from the bottom up
	Tree    []Splice      `cbor:"tree,omitempty"`
	// These are set when the pixels or the elements were not read again, to keep the cost of tracing down.
	StalePixels bool `cbor:"stalePixels,omitempty"`
	StaleTree   bool `cbor:"staleTree,omitempty"`
}

// Window is a window or a popup in a [Frame]. It keeps its pixels from the frame before if it had the same ID and
// Size there.
type Window struct {
	ID      int     `cbor:"id"`
	Box     Box     `cbor:"box"`  // on the screen, in logical pixels
	Size    [2]int  `cbor:"size"` // in device pixels
	Patches []Patch `cbor:"patches,omitempty"`
	Note    string  `cbor:"note,omitempty"` // why some of its pixels are missing
}

// Box is x, y, width and height.
type Box [4]int

// Rect returns the box as a rectangle.
func (b Box) Rect() image.Rectangle { return wire.Box(b).Rect() }

// Patch is a rectangle of a window's pixels. [Writer.Patch] makes one, and [Trace.Pixels] reads it.
type Patch struct {
	_      struct{} `cbor:",toarray"`
	Box    Box      // in the window, in device pixels
	Chunk  int      // which chunk of pixels, from 0
	Offset int
}

// Apply makes the frame's changes to the tree of the frame before, in place.
func (f Frame) Apply(tree []Node) []Node {
	for _, s := range f.Tree {
		tree = slices.Replace(tree, s.At, s.At+s.Drop, s.Nodes...)
	}
	return tree
}

// Message is a line of the app's output, or a message from Qt's logging.
type Message struct {
	Time     time.Duration `cbor:"time"`
	Level    string        `cbor:"level"` // [Output], or Qt's "debug", "info", "warning", "critical" and "fatal"
	Text     string        `cbor:"text"`
	Category string        `cbor:"category,omitempty"`
	Source   string        `cbor:"source,omitempty"`
}

// Output is the level of a line that the app wrote to its standard output or error.
const Output = "output"

// Source is a function of the test's source.
type Source struct {
	File string `cbor:"file"`
	Line int    `cbor:"line"` // where Text starts
	Text string `cbor:"text"`
}

// Result closes a trace.
type Result struct {
	Time   time.Duration `cbor:"time"`
	Failed bool          `cbor:"failed,omitempty"`
}
