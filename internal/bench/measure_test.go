package bench

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// goBuild runs "build" or "test -c" on a package of this module, and returns the program.
func goBuild(b *testing.B, folder string, command ...string) string {
	program := filepath.Join(b.TempDir(), filepath.Base(folder))
	run(b, exec.Command("go", append(command, "-o", program, "../../"+folder)...))
	return program
}

func run(b *testing.B, cmd *exec.Cmd) string {
	output, err := cmd.CombinedOutput()
	require.NoError(b, err, "%s", output)
	return string(output)
}

// subject is the benchmarks' app on one Qt, with widgets or with Quick.
type subject struct {
	major   int
	family  string
	program string
}

// eachSubject runs a benchmark for widgets and Quick, or for the families named, on Qt 5 and 6. Tracing is off.
func eachSubject(b *testing.B, measure func(*testing.B, subject), families ...string) {
	if len(families) == 0 {
		families = []string{"widgets", "quick"}
	}
	for _, family := range families {
		for _, major := range []int{5, 6} {
			b.Run(fmt.Sprintf("%s/qt%d", family, major), func(b *testing.B) {
				b.Setenv("QTPW_TRACE", "off")
				measure(b, subject{major, family, fixture.Build(b, major, "testdata/subject")})
			})
		}
	}
}

// launch shows a scene: "form", "spinner", "crowd", "fields", "nest" or "table", with so many elements or rows.
func (s subject) launch(t qt.T, scene string, size int) *qt.App {
	return qt.Launch(t, s.program, qt.Args(s.family, scene, strconv.Itoa(size)), qt.Timeout(time.Minute))
}

// bare starts the app without qtpw, and returns the line that it prints and how long that took to come.
func (s subject) bare(b *testing.B, scene string, size int, floor string) (string, time.Duration) {
	cmd := exec.Command(s.program, s.family, scene, strconv.Itoa(size), floor)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "QT_QUICK_BACKEND=software", "LANG=C.UTF-8")
	out, err := cmd.StdoutPipe()
	require.NoError(b, err)
	start := time.Now()
	require.NoError(b, cmd.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	took := time.Since(start)
	require.NoError(b, err)
	require.NoError(b, cmd.Wait())
	return strings.TrimSpace(line), took
}

// floor returns what Qt itself takes for "click", "fill", "type", "grab" or "find".
func (s subject) floor(b *testing.B, scene string, size int, name string) time.Duration {
	line, _ := s.bare(b, scene, size, name)
	nanoseconds, err := strconv.Atoi(line)
	require.NoError(b, err)
	return time.Duration(nanoseconds)
}

// clickFloor is a QTest click through the window, and two round trips.
func (s subject) clickFloor(b *testing.B) time.Duration {
	return s.floor(b, "form", 0, "click") + 2*s.roundTrip(b)
}

// launchFloor is a whole run of the bare app, which ends as soon as its window shows.
func (s subject) launchFloor(b *testing.B) time.Duration {
	return briefly(func(int) { s.bare(b, "form", 0, "launch") })
}

// roundTrip returns how long a small message takes to another process and back, over a blocking Unix socket.
func (s subject) roundTrip(b *testing.B) time.Duration {
	defer onOneCore(b)()
	near, far := socketPair(b)
	echo := exec.Command(s.program, "echo")
	echo.Stdin = far
	require.NoError(b, echo.Start())
	message := make([]byte, 64)
	took := briefly(func(int) {
		_, err := near.Write(message)
		if err == nil {
			_, err = io.ReadFull(near, message)
		}
		if err != nil {
			b.Fatal(err)
		}
	})
	require.NoError(b, errors.Join(near.Close(), far.Close(), echo.Wait()))
	return took
}

// briefly is timed for a second figure: the median over a fifth of a second, of five runs at least.
func briefly(work func(i int)) time.Duration {
	var times []time.Duration
	for began := time.Now(); len(times) < 5 || time.Since(began) < 200*time.Millisecond; {
		start := time.Now()
		work(len(times))
		times = append(times, time.Since(start))
	}
	return median(times)
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

// timed returns the median time of the work, which gets the number of its run.
func timed(b *testing.B, work func(i int)) time.Duration {
	return sampled(b, func(i int) time.Duration {
		start := time.Now()
		work(i)
		return time.Since(start)
	})
}

// sampled is timed for work that takes its own time.
func sampled(b *testing.B, sample func(i int) time.Duration) time.Duration {
	var times []time.Duration
	for b.Loop() {
		times = append(times, sample(len(times)))
	}
	return median(times)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

const noTarget = 0

// reportRatio prints a time beside its floor, with their ratio and the ratio to stay under.
func reportRatio(b *testing.B, took, floor time.Duration, target float64) {
	b.ReportMetric(0, "ns/op") // the mean, which the median replaces
	b.ReportMetric(milliseconds(took), "ms")
	b.ReportMetric(milliseconds(floor), "ms-floor")
	b.ReportMetric(float64(took)/float64(floor), "ratio")
	if target != noTarget {
		b.ReportMetric(target, "ratio-target")
	}
}

// reportGrowth prints how many times as long ten times the work takes.
func reportGrowth(b *testing.B, large, small time.Duration) {
	reportBudget(b, float64(large)/float64(small), 12, "growth")
}

// reportBudget prints a figure beside the most that it may be.
func reportBudget(b *testing.B, value, budget float64, unit string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(value, unit)
	b.ReportMetric(budget, unit+"-budget")
}
