package bench

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// record starts `qtpw codegen` on a process, and returns a way to stop it that gives the recorded test.
func record(b *testing.B, qtpw string, pid int) (stop func() string) {
	file := filepath.Join(b.TempDir(), "recorded_test.go")
	codegen := exec.CommandContext(b.Context(), qtpw, "codegen", "--pid", strconv.Itoa(pid), "-o", file)
	terminal, err := codegen.StdoutPipe()
	require.NoError(b, err)
	codegen.Stderr = codegen.Stdout
	require.NoError(b, codegen.Start())
	for lines := bufio.NewScanner(terminal); !strings.Contains(lines.Text(), "Recording."); {
		require.True(b, lines.Scan(), "the recorder did not start")
	}
	go func() { _, _ = io.Copy(io.Discard, terminal) }()
	return func() string {
		require.NoError(b, codegen.Process.Signal(os.Interrupt))
		require.NoError(b, codegen.Wait())
		test, err := os.ReadFile(file)
		require.NoError(b, err)
		return string(test)
	}
}

// What recording adds to a click that comes through an X server. A person notices no delay that is under a frame.
func BenchmarkRecordingDelay(b *testing.B) {
	for _, size := range []int{0, crowdSize / 10, crowdSize} {
		b.Run(strconv.Itoa(size), func(b *testing.B) { recordingDelay(b, size) })
	}
}

func recordingDelay(b *testing.B, labels int) {
	const clicks, frame = 20, 16
	qtpw := goBuild(b, "cmd/qtpw", "build")
	eachSubject(b, func(b *testing.B, s subject) {
		desktop, err := display.Open(b.Context(), display.Settings{Kind: display.Xvfb}, b.TempDir())
		require.NoError(b, err)
		b.Cleanup(desktop.Close)
		pid := fixture.Run(b, desktop.Env, s.program, s.family, "form", strconv.Itoa(labels)).PID
		app := qt.Attach(b, pid)
		at, count := app.GetByID("button").Bounds().Min, 0
		var words []string
		for i := range clicks { // in two places by turns, or they would be double clicks
			words = append(words, "mousemove", strconv.Itoa(at.X+10+i%2*20), strconv.Itoa(at.Y+10), "click", "--delay", "0", "1")
		}
		click := func(int) {
			xdotool := exec.Command("xdotool", words...)
			xdotool.Env = desktop.Env
			run(b, xdotool)
			count += clicks
			qt.Expect(app.GetByID("label")).ToHaveText(strconv.Itoa(count))
		}
		unrecorded := briefly(click)
		stop := record(b, qtpw, pid)
		recorded := timed(b, click)
		require.Contains(b, stop(), "Click()")
		reportBudget(b, milliseconds(recorded-unrecorded)/clicks, frame, "ms")
	})
}
