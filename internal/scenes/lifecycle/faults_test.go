package lifecycle_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// afterFault returns the failure of a test that meets a fault between two steps, and checks that nothing is left.
func afterFault(t *testing.T, program string, fault func(*qt.App), options ...qt.Option) error {
	var pid int
	var home string
	err := failure(t, func(t qt.T) {
		app := qt.Launch(t, program, options...)
		pid, home = app.PID(), app.HomeDir()
		greet(app)
		fault(app)
		qt.Expect(app.GetByID("result")).Within(time.Second).ToHaveText("done")
	})
	assert.False(t, exists(pid))
	assert.NoDirExists(t, filepath.Dir(home))
	return err
}

func TestAStoppedAppIsNamedAsStopped(t *testing.T) {
	t.Parallel()
	err := afterFault(t, life(t, 6), func(app *qt.App) {
		require.NoError(t, (&process.Process{Pid: int32(app.PID())}).Suspend())
	})
	assert.ErrorIs(t, err, qt.ErrFrozen)
	assert.ErrorContains(t, err, "the process is stopped, by a signal or a debugger")
}

func TestAnAppThatClosesTheSocket(t *testing.T) {
	t.Parallel()
	err := afterFault(t, life(t, 5), func(app *qt.App) { app.GetByRole("button", "Hang up").Click() })
	assert.ErrorIs(t, err, qt.ErrCrashed)
	assert.ErrorContains(t, err, "the app still runs, but it has shut Qt down or closed its connection")
}

func TestAFloodOfOutputStopsNoStep(t *testing.T) {
	t.Parallel()
	err := afterFault(t, life(t, 6), func(app *qt.App) {
		app.GetByRole("button", "Flood").Click()
		app.GetByID("name").Fill("Ada")
	})
	assert.ErrorIs(t, err, qt.ErrTimeout)
	assert.ErrorContains(t, err, `its text is "hello"`)
	assert.Less(t, len(err.Error()), 5000)
}

func TestTheDeathOfXvfb(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := afterFault(t, program, func(app *qt.App) {
			authority := filepath.Join(filepath.Dir(app.HomeDir()), "Xauthority")
			require.NoError(t, childWithArgument(t, authority).Terminate())
			app.GetByText("never").Within(time.Hour).Click()
		}, qt.Display(qt.Xvfb))
		assert.ErrorIs(t, err, qt.ErrCrashed)
		assert.ErrorContains(t, err, "X11 connection broke")
	})
}

func childWithArgument(t *testing.T, argument string) *process.Process {
	for _, child := range family(&process.Process{Pid: int32(os.Getpid())}) {
		args, _ := child.CmdlineSlice() // that of another test may have ended
		for _, arg := range args {
			if arg == argument {
				return child
			}
		}
	}
	t.Fatalf("no process of this test was given %s", argument)
	return nil
}

func TestACrashOrAFreezeInQmlShowsItsStack(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for text, want := range map[string]string{
			"Crash":  `QML blow \(Board.qml:7\)\s+QML .*\(Board.qml:9\)\s+#0 `,
			"Freeze": `QML spin \(Board.qml\)\s+QML .*\(Board.qml:10\)\s+#0 `,
		} {
			assert.Regexp(t, want, failure(t, func(inner qt.T) {
				app := qt.Launch(inner, beside(t, major, "board"))
				app.GetByText(text).Hover()
				app.GetByText(text).Within(time.Second).Click()
			}))
		}
	})
}

func TestACrashBetweenStepsIsToldWithoutThePassword(t *testing.T) {
	t.Parallel()
	for _, next := range []func(*qt.App){func(*qt.App) {}, (*qt.App).Restart} {
		err := failure(t, func(inner qt.T) {
			app := qt.Launch(inner, life(t, 6))
			app.GetByRole("button", "Tell").Click()
			app.GetByID("name").Fill("hunter2")
			crash(t, app)
			next(app)
		})
		assert.ErrorIs(t, err, qt.ErrCrashed)
		assert.ErrorContains(t, err, "got •••")
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func crash(t *testing.T, app *qt.App) {
	require.NoError(t, (&process.Process{Pid: int32(app.PID())}).SendSignal(syscall.SIGSEGV))
	require.Eventually(t, func() bool { return !exists(app.PID()) }, time.Minute, time.Millisecond)
}

func family(parent *process.Process) []*process.Process {
	all, _ := parent.Children()
	for _, child := range all {
		all = append(all, family(child)...)
	}
	return all
}
