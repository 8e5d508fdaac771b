package bench

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
)

const crowdSize = 10_000

// scale times the work that prepare returns for a size, against Qt's own search and against a tenth of the size.
func (s subject) scale(b *testing.B, scene string, size int, target float64, prepare func(size int) func(int)) {
	floor := s.floor(b, scene, size, "find")
	small := briefly(prepare(size / 10))
	large := timed(b, prepare(size))
	reportRatio(b, large, floor, target)
	reportGrowth(b, large, small)
	b.ReportMetric(float64(floor)/float64(s.floor(b, scene, size/10, "find")), "growth-floor")
}

// search times an assertion on the element that a text names. The search passes all elements, as it must be the only one.
func search(b *testing.B, scene string, target float64, locate func(app *qt.App, text string) qt.Locator) {
	eachSubject(b, func(b *testing.B, s subject) {
		s.scale(b, scene, crowdSize, target, func(size int) func(int) {
			element := locate(s.launch(b, scene, size), fmt.Sprintf("Label %d", size*9/10))
			return func(int) { qt.Expect(element).ToBeVisible() }
		})
	})
}

func BenchmarkFindByText(b *testing.B) { search(b, "crowd", 2, (*qt.App).GetByText) }

func BenchmarkFindByTextInDeepTree(b *testing.B) { search(b, "nest", 2, (*qt.App).GetByText) }

func BenchmarkFindByPattern(b *testing.B) {
	search(b, "crowd", noTarget, func(app *qt.App, text string) qt.Locator { return app.Locator("text=/^" + text + "$/i") })
}

// The fields have no buddies, so each one's name comes from the label that stands beside it.
func BenchmarkFindByRole(b *testing.B) {
	search(b, "fields", noTarget, func(app *qt.App, text string) qt.Locator { return app.GetByRole("textbox", text) })
}

func BenchmarkFindByLabel(b *testing.B) { search(b, "fields", noTarget, (*qt.App).GetByLabel) }

func BenchmarkFindRow(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		s.scale(b, "table", 1_000_000, 1.5, func(size int) func(int) {
			row := s.launch(b, "table", size).GetByRole("table").Row(fmt.Sprintf("Row %d", size*9/10))
			return func(int) { qt.Expect(row).ToBeVisible() }
		})
	}, "widgets")
}

func snapshots(b *testing.B, scene string) {
	eachSubject(b, func(b *testing.B, s subject) {
		s.scale(b, scene, crowdSize, 25, func(size int) func(int) {
			app := s.launch(b, scene, size)
			return func(int) { require.Greater(b, len(app.Snapshot()), 20*size) }
		})
	})
}

func BenchmarkSnapshot(b *testing.B) { snapshots(b, "crowd") }

func BenchmarkSnapshotOfDeepTree(b *testing.B) { snapshots(b, "nest") }

// The time to choose locators, as the recorder does for each input, for a label and its field. Each run takes the next pair.
func BenchmarkChooseLocator(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		s.scale(b, "fields", crowdSize/10, noTarget, func(size int) func(int) {
			ask := step.Target(s.launch(b, "fields", size).GetByRole("window")).Session().Query
			tree, err := ask(wire.Request{Op: "tree", Args: []any{math.MaxInt32, math.MaxInt32}})
			require.NoError(b, err)
			require.Greater(b, len(tree.Nodes), size)
			return func(i int) {
				for _, node := range tree.Nodes[1+2*i%size:][:2] {
					_, err := choose.Best(ask, node.Ref)
					require.NoError(b, err)
				}
			}
		})
	})
}
