package bench

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/qt"
	"github.com/qtpw/qtpw/trace"
	"github.com/qtpw/qtpw/trace/viewer"
)

func traceInto(b *testing.B, mode string) (output string) {
	output = b.TempDir()
	b.Setenv("QTPW_TRACE", mode)
	b.Setenv("QTPW_OUTPUT", output)
	return output
}

func BenchmarkClickThenAssertTraced(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.clickFloor(b)
		traceInto(b, "on-failure")
		reportRatio(b, timed(b, clicker(s.launch(b, "form", 0))), floor, 5)
	})
}

// What tracing adds where reading all elements for each step would cost most. The mean counts, as the agent then
// skips some.
func BenchmarkTracingACrowd(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		mean := func() time.Duration {
			const lasting = 4 * time.Second
			label := s.launch(b, "crowd", 10_000).GetByType(map[string]string{"widgets": "QLabel", "quick": "Text"}[s.family]).First()
			start, steps := time.Now(), 0
			for ; time.Since(start) < lasting; steps++ {
				label.SetProperty("text", strconv.Itoa(steps))
			}
			return time.Since(start) / time.Duration(steps)
		}
		untraced := mean()
		traceInto(b, "on-failure")
		reportRatio(b, mean(), untraced, 5)
	})
}

func BenchmarkScreenshot(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.floor(b, "form", 0, "grab")
		app := s.launch(b, "form", 0)
		reportRatio(b, timed(b, func(int) { app.Screenshot() }), floor, 0.15)
	})
}

func BenchmarkScreenshotAsPNG(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.floor(b, "form", 0, "grab")
		app := s.launch(b, "form", 0)
		reportRatio(b, timed(b, func(int) { picture.PNG(app.Screenshot()) }), floor, 0.5)
	})
}

func (s subject) launchLarge(t qt.T) *qt.App {
	app := s.launch(t, "form", 0)
	app.GetByID("form").Resize(1280, 800)
	return app
}

func BenchmarkMatchingBaseline(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		form := s.launchLarge(b).GetByID("form")
		b.Chdir(b.TempDir())
		b.Setenv("QTPW_UPDATE", "1")
		qt.Expect(form).ToHaveScreenshot("form")
		b.Setenv("QTPW_UPDATE", "0")
		reportBudget(b, milliseconds(timed(b, func(int) { qt.Expect(form).ToHaveScreenshot("form") })), 25, "ms")
	})
}

func heldMegabytes() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / 1e6
}

// The time is until a browser could have the viewer's page, and the tree of its first step.
func BenchmarkTraceOfAThousandSteps(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		path := filepath.Join(traceInto(b, "on"), "Run", "trace.qtpw")
		before, most := heldMegabytes(), 0.0
		require.NoError(b, qt.Run(b.Context(), func(t qt.T) {
			click := clicker(s.launchLarge(t))
			for i := range 500 {
				if click(i); i%50 == 0 {
					most = max(most, heldMegabytes()-before)
				}
			}
		}))
		info, err := os.Stat(path)
		require.NoError(b, err)
		opening := timed(b, func(int) {
			opened, err := trace.Open(path)
			require.NoError(b, err)
			server, err := viewer.Serve(opened, 0)
			require.NoError(b, err)
			for _, name := range []string{"", "tree-1.json.gz"} {
				response, err := http.Get(server.URL + name)
				require.NoError(b, err)
				_, err = io.Copy(io.Discard, response.Body)
				require.NoError(b, errors.Join(err, response.Body.Close()))
			}
			require.NoError(b, errors.Join(server.Close(), opened.Close()))
		})
		reportBudget(b, float64(info.Size())/1e6, 3, "MB-on-disk")
		reportBudget(b, most, 64, "MB-held")
		reportBudget(b, milliseconds(opening), 1000, "ms-to-open")
	})
}
