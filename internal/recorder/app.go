package recorder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// app puts questions to the agent. It keeps its first error, after which every answer is empty.
type app struct {
	ctx     context.Context
	conn    *wire.Conn
	err     error
	nothing uint64 // the digest of the answer that there is no input
}

// ask waits as long as the app is busy, since the person does so too. Once the recording has ended it waits briefly.
func (a *app) ask(request wire.Request) *wire.Reply {
	const patience = time.Second
	if a.err == nil {
		request.Deadline = a.conn.AgentTime(time.Now().Add(patience))
		a.err = a.conn.Send(&request, time.Time{})
	}
	for a.err == nil {
		reply, err := a.conn.Receive(time.Now().Add(patience))
		if err == nil {
			return reply
		}
		if !errors.Is(err, os.ErrDeadlineExceeded) || a.ctx.Err() != nil {
			a.err = err
		}
	}
	return &wire.Reply{}
}

// next lets the last input go, and waits a while for another.
func (a *app) next(dealtWith int, withhold, moves bool, wait time.Duration) (in input, got bool) {
	reply := a.ask(wire.Request{
		Op: "input", Args: []any{dealtWith, withhold, moves}, Seen: a.nothing, Hold: a.conn.AgentTime(time.Now().Add(wait)),
	})
	if reply.Status != wire.Done {
		a.err = fmt.Errorf("the app's agent cannot record: %s", reply.Detail)
	}
	if encoded, err := cbor.Marshal(reply.Value); err == nil && cbor.Unmarshal(encoded, &in) == nil && in.Number > 0 {
		return in, true
	}
	a.nothing = reply.Digest
	return in, false
}

// target is an element, with its ancestors from the outside in. The zero value is no element.
type target struct {
	wire.Node
	above []wire.Node
}

func targetOf(lineage []wire.Node) target {
	if len(lineage) == 0 {
		return target{}
	}
	return target{lineage[len(lineage)-1], lineage[:len(lineage)-1]}
}

func (t target) parent() target { return targetOf(t.above) }

func (t target) is(roles ...string) bool { return slices.Contains(roles, t.Role) }

// nearest returns the element itself, or the first above it, that has one of these roles.
func (t target) nearest(roles ...string) target {
	for t.Ref != 0 && !t.is(roles...) {
		t = t.parent()
	}
	return t
}

func (t target) within(ref int) bool {
	return t.Ref == ref || slices.ContainsFunc(t.above, func(n wire.Node) bool { return n.Ref == ref })
}

func (a *app) target(ref int) target {
	return targetOf(a.ask(wire.Request{Op: "lineage", Args: []any{ref}, Fields: choose.Fields | wire.WithBox}).Nodes)
}

// read returns an element as it is now, also if it is hidden. Its Ref is 0 if it is gone.
func (a *app) read(ref int, fields wire.Fields) wire.Node {
	return first(a.ask(wire.Request{Op: "readAll", Selector: selector.OfRef(ref).OrHidden(), Args: []any{1}, Fields: fields}).Nodes)
}

// tree returns an element and so many levels below it.
func (a *app) tree(ref, depth int, fields wire.Fields) []wire.Node {
	const most = 2000
	return a.ask(wire.Request{Op: "tree", Selector: selector.OfRef(ref), Args: []any{depth, most}, Fields: fields}).Nodes
}

// popups returns the open popups with a role, the topmost last.
func (a *app) popups(role string) []wire.Node {
	all := a.ask(wire.Request{Op: "readAll", Selector: selector.Selector{selector.ByRole(role)}, Args: []any{deepestMenu}})
	return slices.DeleteFunc(all.Nodes, func(n wire.Node) bool { return !n.States.Has(wire.IsPopup) })
}

// ofType returns the ref of the element itself, or of the first above it, that is of one of these types; else 0.
func (a *app) ofType(ref int, types ...any) int {
	return first(a.ask(wire.Request{Op: "nearest", Args: []any{ref, types}}).Nodes).Ref
}

func first(nodes []wire.Node) wire.Node {
	if len(nodes) == 0 {
		return wire.Node{}
	}
	return nodes[0]
}

// property returns nil for one that the element does not have.
func (a *app) property(ref int, name string) any {
	if reply := a.ask(wire.Request{Op: "property", Selector: selector.OfRef(ref), Args: []any{name}}); reply.Status == wire.Done {
		return reply.Value
	}
	return nil
}
