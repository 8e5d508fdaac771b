package bench

import (
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

const attachBudget = 100 // milliseconds

// unprepared starts an app with no agent, and returns its pid once its event loop runs.
func unprepared(b *testing.B, major int, args ...string) int {
	app := fixture.Run(b, []string{"COUNTER_LISTENS=1"}, fixture.Build(b, major, "../attach/testdata/counter"), args...)
	require.NotEmpty(b, app.Ask(""))
	return app.PID
}

// From the call until the first query is answered, each time in an app that has never had the agent.
func BenchmarkAttach(b *testing.B) {
	for _, load := range []string{"idle", "busy"} {
		b.Run(load, func(b *testing.B) {
			eachSubject(b, func(b *testing.B, s subject) {
				once := func(int) (took time.Duration) {
					pid := unprepared(b, s.major, "Counter", load)
					defer func() { require.NoError(b, syscall.Kill(pid, syscall.SIGKILL)) }()
					require.NoError(b, qt.Run(b.Context(), func(t qt.T) {
						start := time.Now()
						qt.Expect(qt.Attach(t, pid).GetByID("total")).ToHaveText("0")
						took = time.Since(start)
					}))
					return took
				}
				once(0) // which may build the agent
				reportBudget(b, milliseconds(sampled(b, once)), attachBudget, "ms")
			}, "widgets")
		})
	}
}

// A whole command, which attaches anew each time. ms-floor is a qtpw that only prints its version.
func BenchmarkAttachFromShell(b *testing.B) {
	qtpw := goBuild(b, "cmd/qtpw", "build")
	for _, words := range [][]string{{"text", "#total"}, {"click", `role=button[name="Add"]`}} {
		b.Run(words[0], func(b *testing.B) {
			eachSubject(b, func(b *testing.B, s subject) {
				args := append([]string{"do", "--pid", strconv.Itoa(unprepared(b, s.major))}, words...)
				command := func(int) { run(b, exec.Command(qtpw, args...)) }
				command(0)
				reportBudget(b, milliseconds(timed(b, command)), attachBudget, "ms")
				b.ReportMetric(milliseconds(startOfQtpw(b, qtpw)), "ms-floor")
			}, "widgets")
		})
	}
}
