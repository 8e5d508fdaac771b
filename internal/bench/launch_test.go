package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

// From Launch to the first answer, against the bare app until its window shows.
func BenchmarkLaunch(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		var bare []time.Duration
		took := sampled(b, func(int) (took time.Duration) {
			_, floor := s.bare(b, "form", 0, "launch")
			bare = append(bare, floor)
			require.NoError(b, qt.Run(b.Context(), func(t qt.T) {
				start := time.Now()
				s.launch(t, "form", 0).GetByID("label").Text()
				took = time.Since(start)
			}))
			return took
		})
		reportRatio(b, took, median(bare), 1.2)
	})
}

// suite runs tests that each launch the form, click, assert and close it, so many at a time, with default tracing.
func (s subject) suite(b *testing.B, tests, atOnce int) {
	var workers sync.WaitGroup
	for range atOnce {
		workers.Go(func() {
			for range tests / atOnce {
				assert.NoError(b, qt.Run(b.Context(), func(t qt.T) { clicker(s.launch(t, "form", 0))(0) }))
			}
		})
	}
	workers.Wait()
}

// The floor is a hundred starts of the bare app, one after the other.
func BenchmarkHundredTests(b *testing.B) {
	for i, name := range []string{"serial", "parallel"} {
		atOnce := i + 1
		b.Run(name, func(b *testing.B) {
			eachSubject(b, func(b *testing.B, s subject) {
				traceInto(b, "on-failure")
				floor := 100 * s.launchFloor(b)
				start := time.Now()
				s.suite(b, 10, atOnce)
				ten := time.Since(start)
				hundred := timed(b, func(int) { s.suite(b, 100, atOnce) })
				reportRatio(b, hundred, floor, noTarget)
				reportGrowth(b, hundred, ten)
			})
		})
	}
}

// Whole tests from the examples, on apps that Debian builds.
func BenchmarkWholeTest(b *testing.B) {
	const folder = "examples/thirdparty"
	tests := goBuild(b, folder, "test", "-c")
	for _, name := range []string{"FeatherPadReplacesAndSaves/widgets/qt5", "KeePassXCKeepsAnEntry/widgets/qt5", "GalleryPages/quick/qt5"} {
		b.Run(name, func(b *testing.B) {
			repeat := func(count string) time.Duration {
				test := exec.Command(tests, "-test.v", "-test.count", count, "-test.run", "^Test"+filepath.Dir(filepath.Dir(name))+"$")
				test.Dir = "../../" + folder
				start := time.Now()
				require.Contains(b, run(b, test), "--- PASS")
				return time.Since(start)
			}
			took := sampled(b, func(int) time.Duration { return repeat("1") })
			b.ReportMetric(milliseconds(took), "ms")
			reportGrowth(b, repeat("10"), took)
		})
	}
}

// The first build for one major version of Qt, with an empty cache.
func BenchmarkAgentBuild(b *testing.B) {
	qtpw := goBuild(b, "cmd/qtpw", "build")
	for _, major := range []string{"5", "6"} {
		b.Run("widgets/qt"+major, func(b *testing.B) {
			took := timed(b, func(int) {
				build := exec.Command(qtpw, "agent", "build", "--qt", major)
				build.Env = append(os.Environ(), "XDG_CACHE_HOME="+b.TempDir(), "CCACHE_DISABLE=1")
				run(b, build)
			})
			reportBudget(b, took.Seconds(), 30, "s")
		})
	}
}
