// Package wire is the protocol between Go and the agent inside an app.
//
// A frame is a little-endian uint32 length and a CBOR map. A connection has one [Request] in flight. The agent
// makes an attempt when the app is quiet and sends a [Reply]; where that reply would repeat the one that Go has
// already seen, it holds it back until the app changes. So Go judges every answer and owns every deadline, and
// nothing polls.
package wire

import "github.com/qtpw/qtpw/internal/selector"

// Version is the protocol's version. Both sides must have the same.
const Version = 1

// MaxFrame is the largest frame, in bytes, that either side accepts.
const MaxFrame = 256 << 20

// Hello is the first frame, which the agent sends.
type Hello struct {
	Version  int    `cbor:"version"`
	PID      int    `cbor:"pid"`
	Qt       string `cbor:"qt"`       // the version that the app runs on
	Platform string `cbor:"platform"` // Qt's platform plugin, such as "offscreen"
	Clock    int64  `cbor:"clock"`    // the agent's monotonic clock, in microseconds
}

// Request asks for one operation. Each is declared in the agent, as an Operation, with its Args and its answer.
type Request struct {
	ID       uint64            `cbor:"id"`
	Op       string            `cbor:"op"`
	Selector selector.Selector `cbor:"selector,omitempty"`
	Args     []any             `cbor:"args,omitempty"`   // see [Encode]
	Fields   Fields            `cbor:"fields,omitempty"` // what each node of the reply should hold

	// Acts marks an action: it may expand rows on its way, and does nothing at all once it has lapsed.
	Acts bool `cbor:"acts,omitempty"`
	// Step is the same in all requests of one step: when it began, on the agent's clock.
	Step int64 `cbor:"step,omitempty"`
	// Deadline, on the agent's clock, is when the request lapses: no input starts later, even after a freeze.
	Deadline int64 `cbor:"deadline"`
	// Hold is until when the agent keeps back a reply whose digest is Seen.
	Hold int64  `cbor:"hold,omitempty"`
	Seen uint64 `cbor:"seen,omitempty"`
	// Interrupts are the locators of When handlers. While one matches, the reply is [Interrupted].
	Interrupts []selector.Selector `cbor:"interrupts,omitempty"`

	// Film asks for a [Film] on the replies. It is one more than the number of them that Go has had from this agent.
	Film int `cbor:"film,omitempty"`
	// Aside is for a job of many small requests. They stay out of the trace, whose pictures each take a frame, and share
	// what the agent has learned in the last step.
	Aside bool `cbor:"-"`
	// Masks are the elements whose places a [Picture] should list.
	Masks []selector.Selector `cbor:"masks,omitempty"`

	Pointer *Pointer `cbor:"pointer,omitempty"`
}

// Pointer holds the details of a pointer operation.
type Pointer struct {
	Button    int               `cbor:"button,omitempty"` // a Qt::MouseButton; left by default
	Count     int               `cbor:"count,omitempty"`
	Modifiers int               `cbor:"modifiers,omitempty"` // Qt::KeyboardModifiers
	Aim       Aim               `cbor:"aim,omitempty"`
	At        []int             `cbor:"at,omitempty"` // x and y, from the top left of the element
	To        []int             `cbor:"to,omitempty"` // the same in Onto
	Onto      selector.Selector `cbor:"onto,omitempty"`
	// The click is left out when the element's states, under Mask, already are Goal.
	Mask States `cbor:"mask,omitempty"`
	Goal States `cbor:"goal,omitempty"`
}

// Aim is the part of an element that the pointer goes for.
type Aim int

// The parts of an element.
const (
	AimBody Aim = iota
	AimToggle
	AimOpen
)

// Reply is the result of one attempt.
type Reply struct {
	ID     uint64 `cbor:"id"`
	Status Status `cbor:"status"`
	Digest uint64 `cbor:"digest"`
	Clock  int64  `cbor:"clock"` // the agent's, as it replied

	Reason  Reason `cbor:"reason"`
	Detail  string `cbor:"detail"`  // continues "but …"
	Culprit []Node `cbor:"culprit"` // what blocks or covers the element, if anything does

	Nodes []Node `cbor:"nodes"` // the matches, or a tree in depth-first order
	Count int    `cbor:"count"` // how many matched, which may be more than Nodes lists
	Value any    `cbor:"value"` // see [Decode]
	Point []int  `cbor:"point"` // where the pointer went, in screen coordinates

	Picture *Picture `cbor:"picture"`
	Film    *Film    `cbor:"film"`
}

// Lapsed reports that the request's deadline had passed before the app let the agent look at it.
func (r *Reply) Lapsed() bool { return r.Status == Waiting && r.Reason == NoReason }

// Status says how an attempt ended.
type Status int

// The ends of an attempt.
const (
	Done    Status = iota
	Waiting        // not yet, for the reply's Reason
	Failed         // waiting cannot help
	Acting         // not an end: input is being delivered, and another reply follows
)

// Reason says why a step cannot go on yet.
type Reason int

// The reasons, in the order of the agent's own list.
const (
	NoReason Reason = iota
	Missing
	Ambiguous
	Hidden
	Disabled
	Blocked
	PopupOpen
	Covered
	Moving
	OutOfView
	NotExposed
	ReadOnly
	NoFocus
	Loading
	Interrupted // Count is the index in Request.Interrupts
	Other
)
