package bench

import (
	"bufio"
	"fmt"
	"io"
	"net"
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

// subject is the benchmarks' app on one Qt, with widgets or with Quick.
type subject struct {
	major   int
	family  string
	program string
}

// eachSubject runs a benchmark for widgets and Quick, or for the families named, on Qt 5 and 6. Tracing is off.
func eachSubject(b *testing.B, run func(*testing.B, subject), families ...string) {
	if len(families) == 0 {
		families = []string{"widgets", "quick"}
	}
	for _, family := range families {
		for _, major := range []int{5, 6} {
			b.Run(fmt.Sprintf("%s/qt%d", family, major), func(b *testing.B) {
				b.Setenv("QTPW_TRACE", "off")
				run(b, subject{major, family, fixture.Build(b, major, "testdata/subject")})
			})
		}
	}
}

// launch shows a scene: "form", "crowd" or "table", the last two with so many labels or rows.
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

// floor returns what Qt itself takes for "click", "fill", "type", "find" or "row".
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

// roundTrip returns how long a small message takes to another process and back, over a Unix socket.
func (s subject) roundTrip(b *testing.B) time.Duration {
	address := &net.UnixAddr{Net: "unix", Name: filepath.Join(b.TempDir(), "s")}
	listener, err := net.ListenUnix("unix", address)
	require.NoError(b, err)
	near, err := net.DialUnix("unix", nil, address)
	require.NoError(b, err)
	far, err := listener.AcceptUnix()
	require.NoError(b, err)
	file, err := far.File()
	require.NoError(b, err)
	echo := exec.Command(s.program, "echo")
	echo.Stdin = file
	require.NoError(b, echo.Start())

	message, times := make([]byte, 64), make([]time.Duration, 20_000)
	for i := range times {
		start := time.Now()
		if _, err = near.Write(message); err == nil {
			_, err = io.ReadFull(near, message)
		}
		times[i] = time.Since(start)
		require.NoError(b, err)
	}
	for _, c := range []io.Closer{near, far, file, listener} {
		require.NoError(b, c.Close())
	}
	require.NoError(b, echo.Wait())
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

// reportRatio prints a time beside its floor, with their ratio and the ratio to stay under.
func reportRatio(b *testing.B, took, floor time.Duration, target float64) {
	b.ReportMetric(0, "ns/op") // the mean, which the median replaces
	b.ReportMetric(milliseconds(took), "ms")
	b.ReportMetric(milliseconds(floor), "ms-floor")
	b.ReportMetric(float64(took)/float64(floor), "ratio")
	b.ReportMetric(target, "ratio-target")
}

// reportBudget prints a figure beside the most that it may be.
func reportBudget(b *testing.B, value, budget float64, unit string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(value, unit)
	b.ReportMetric(budget, unit+"-budget")
}
