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
		nodes, err := readTree(r, wire.WithIdentity|wire.WithBox)
		if err != nil {
			return nil, err
		}
		return snapshot.Elements(nodes), nil
	},
}
