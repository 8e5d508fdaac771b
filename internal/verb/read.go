package verb

import (
	"errors"
	"math"

	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// maxSnapshot is the most elements that a snapshot lists.
const maxSnapshot = 1_000_000

// The verbs that read an element.
var (
	Text   = readVerb("Text", "Read its text", wire.WithText, func(n wire.Node) any { return n.Text })
	Value  = readVerb("Value", "Read its value", wire.WithValue, func(n wire.Node) any { return wire.Decode(n.Value) })
	Bounds = readVerb("Bounds", "Read its place on the screen", wire.WithBox, func(n wire.Node) any { return n.Bounds() })

	Count = declare(step.Verb{
		Name: "Count", Doc: "Count the matches, without waiting", Kind: step.Read,
		Run: func(r *step.Run) (any, error) {
			reply, err := r.Ask(wire.Request{Op: "readAll", Args: []any{0}})
			if err != nil {
				return nil, err
			}
			return reply.Count, nil
		},
	})
	IsVisible = declare(step.Verb{
		Name: "IsVisible", Doc: "Tell whether it is shown, without waiting", Kind: step.Read,
		Run: func(r *step.Run) (any, error) {
			reply, err := r.Ask(wire.Request{Op: "readAll", Args: []any{1}})
			if err == nil && reply.Count > 1 {
				reply, err = r.Ask(wire.Request{Op: "read"}) // which explains the ambiguity
			}
			if err != nil {
				return nil, err
			}
			return len(reply.Nodes) == 1 && !reply.Nodes[0].States.Has(wire.IsHidden), nil
		},
	})
	Snapshot = declare(step.Verb{
		Name: "Snapshot", Doc: "Describe it and all in it, as YAML", Kind: step.Read, On: step.OnElement | step.OnApp,
		Run: func(r *step.Run) (any, error) {
			nodes, err := readTree(r, 0)
			if err != nil {
				return nil, err
			}
			return snapshot.Format(nodes, snapshot.Options{Refs: true}), nil
		},
	})
)

// readTree returns the elements of a snapshot, without secrets.
func readTree(r *step.Run, more wire.Fields) ([]wire.Node, error) {
	request := treeRequest
	request.Fields |= more
	reply, err := r.Ask(request)
	if err != nil {
		return nil, err
	}
	if reply.Value == false {
		return nil, errTooLarge
	}
	r.Session.ScrubNodes(reply.Nodes)
	return reply.Nodes, nil
}

var (
	treeRequest = wire.Request{Op: "tree", Args: []any{math.MaxInt32, maxSnapshot}, Fields: wire.WithValue}
	errTooLarge = errors.New("there are more than a million elements; take a snapshot of a part")
)

func readVerb(name, doc string, fields wire.Fields, result func(wire.Node) any) *step.Verb {
	return declare(step.Verb{Name: name, Doc: doc, Kind: step.Read, Run: func(r *step.Run) (any, error) {
		reply, err := r.Ask(wire.Request{Op: "read", Fields: fields | wire.WithSecrets})
		if err != nil {
			return nil, err
		}
		return result(reply.Nodes[0]), nil
	}})
}

// SnapshotElements is Snapshot with a []snapshot.Element for a result. It is a form of that verb, and not on the list.
var SnapshotElements = &step.Verb{
	Name: Snapshot.Name, Kind: Snapshot.Kind, On: Snapshot.On,
	Run: func(r *step.Run) (any, error) {
		nodes, err := readTree(r, wire.WithIdentity|wire.WithBox)
		if err != nil {
			return nil, err
		}
		return snapshot.Elements(nodes), nil
	},
}
