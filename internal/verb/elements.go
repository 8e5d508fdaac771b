package verb

import (
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// SnapshotElements is Snapshot with a []snapshot.Element for a result. It is a form of that verb, and not on the list.
var SnapshotElements = &step.Verb{
	Name: Snapshot.Name, Kind: Snapshot.Kind, On: Snapshot.On,
	Run: func(r *step.Run) (any, error) {
		request := treeRequest
		request.Fields |= wire.WithIdentity | wire.WithBox
		reply, err := r.Ask(request)
		if err != nil {
			return nil, err
		}
		if reply.Value == false {
			return nil, errTooLarge
		}
		r.Session.ScrubNodes(reply.Nodes)
		return snapshot.Elements(reply.Nodes), nil
	},
}
