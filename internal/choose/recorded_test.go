package choose_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
)

func TestLocatorsFromARecordedTreeWorkInTheApp(t *testing.T) {
	t.Parallel()
	app := qt.Launch(t, "keepassxc", qt.Timeout(30*time.Second))
	session := step.Target(app.GetByRole("window")).Session()
	check := func() {
		reply, err := session.Query(wire.Request{Op: "tree", Args: []any{100, 1000}, Fields: choose.Fields | wire.WithValue | wire.WithLayout})
		require.NoError(t, err)
		require.Greater(t, len(reply.Nodes), 30)
		recorded := choose.Recorded(reply.Nodes)
		for _, node := range reply.Nodes {
			if node.Role == "" && node.ID == "" {
				continue // only its type tells it, and a recording knows no subclasses
			}
			best, err := choose.Best(recorded, node.Ref)
			require.NoError(t, err)
			live, err := session.Query(wire.Request{Op: "rank", Selector: best, Args: []any{node.Ref}})
			require.NoError(t, err)
			assert.Equal(t, []any{1, 0}, []any{live.Count, wire.Decode(live.Value)}, best.Go("app"))
		}
	}
	check()
	app.Menu("Tools", "Settings").Click()
	qt.Expect(app.GetByRole("tab", "Basic Settings")).ToBeVisible()
	check()
	app.GetByRole("button", "Cancel").Click()
	app.Menu("Database", "Open Database").Click()
	qt.Expect(app.GetByRole("dialog")).ToBeVisible()
	check()
}
