package attach_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/attach"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/inject"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/qt"
)

const patience = 30 * time.Second

func TestMain(m *testing.M) { fixture.WithOwnRegistry(func() { m.Run() }) }

func counter(t *testing.T, major int, args ...string) *fixture.Running {
	return fixture.Run(t, []string{"COUNTER_LISTENS=1"}, fixture.Build(t, major, "testdata/counter"), args...)
}

func add(app *qt.App, total int) {
	app.GetByRole("button", "Add").Click()
	qt.Expect(app.GetByID("total")).ToHaveText(fmt.Sprint(total))
}

// visit attaches, runs steps and leaves.
func visit(t *testing.T, pid int, steps func(*qt.App), options ...qt.Option) error {
	return qt.Run(t.Context(), func(t qt.T) { steps(qt.Attach(t, pid, options...)) })
}

func nothing(*qt.App) {}

type state struct {
	total, rounds int
	handler       string
}

func stateOf(t *testing.T, app *fixture.Running) (s state) {
	_, err := fmt.Sscan(app.Ask(""), &s.total, &s.rounds, &s.handler)
	require.NoError(t, err, "the app has ended")
	return s
}

func descriptors(t *testing.T, pid int) int {
	files, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", pid))
	require.NoError(t, err)
	return len(files)
}

func TestABusyAppWorksAfter200Cycles(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		const cycles = 200
		app := counter(t, major, "Counter", "busy")
		stateOf(t, app)
		opened := descriptors(t, app.PID)
		for i := range cycles {
			require.NoError(t, visit(t, app.PID, func(attached *qt.App) {
				add(attached, i+1)
				assert.Equal(t, "foreign", stateOf(t, app).handler, "the test must be able to see a hook")
			}))
		}
		// While the agent's event filter is in, each event puts its message handler back.
		require.Eventually(t, func() bool { return stateOf(t, app).handler == "own" }, patience, time.Millisecond)
		after := stateOf(t, app)
		assert.Equal(t, cycles, after.total)
		assert.Eventually(t, func() bool { return stateOf(t, app).rounds > after.rounds+100 }, patience, time.Millisecond)
		assert.Equal(t, "own", stateOf(t, app).handler)
		assert.Equal(t, opened, descriptors(t, app.PID))
	})
}

// These attach at once, while the app has yet to load Qt.
func TestAnAppThatIsStarting(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, app := range []*fixture.Running{
			counter(t, major),
			fixture.Run(t, nil, "/usr/bin/python3", "testdata/counter.py", fmt.Sprint(major)),
		} {
			first := qt.Attach(t, app.PID)
			add(first, 1)
			add(qt.Attach(t, app.PID), 2)
			first.Close()
			add(qt.Attach(t, app.PID), 3)
			assert.Equal(t, app.PID, first.PID())
		}
	})
}

func TestAQMLApp(t *testing.T) {
	t.Parallel()
	for major, tool := range map[int]string{5: "/usr/lib/qt5/bin/qml", 6: "/usr/lib/qt6/bin/qml"} {
		t.Run(fmt.Sprint("qt", major), func(t *testing.T) {
			t.Parallel()
			app := qt.Attach(t, fixture.Run(t, nil, tool, "testdata/counter.qml").PID).Within(patience)
			app.GetByText("Add").Click()
			qt.Expect(app.GetByID("total")).ToHaveText("1")
		})
	}
}

func TestKCalc(t *testing.T) {
	t.Parallel()
	app := qt.Attach(t, fixture.Run(t, nil, "kcalc").PID).Within(patience)
	for _, key := range []string{"#pb6", "#pbMultiplication", "#pb7", "#pbEqual"} {
		app.Locator(key).Click()
	}
	qt.Expect(app.GetByType("KCalcDisplay")).ToHaveProperty("accessibleName", "42")
}

func TestAnAgentOfAnotherBuildServesAlone(t *testing.T) {
	t.Parallel()
	built, err := agent.ForMajor(t.Context(), 6, agent.Options{})
	require.NoError(t, err)
	other, err := built.Export(t.TempDir())
	require.NoError(t, err)
	app := counter(t, 6)
	stateOf(t, app)
	require.NoError(t, inject.Run(t.Context(), app.PID, inject.Call{Library: other.Library(), Function: "qtpw_attach", Argument: "/absent"}))

	add(qt.Attach(t, app.PID), 1)
	maps, err := os.ReadFile(fmt.Sprintf("/proc/%d/maps", app.PID))
	require.NoError(t, err)
	assert.Contains(t, string(maps), other.Dir+"/libqtpw-widgets.so")
	assert.NotContains(t, string(maps), built.Dir)
}

func TestConnectAndAttachReachAServedApp(t *testing.T) {
	t.Parallel()
	served, stop, err := apps.Serve(t.Context(), launch.Spec{Program: fixture.Build(t, 6, "testdata/counter")})
	require.NoError(t, err)
	defer stop()
	require.NoError(t, qt.Run(t.Context(), func(t qt.T) {
		add(qt.Connect(t, served.Endpoint()+"\r\n"), 1)
		add(qt.Attach(t, served.PID()), 2)
	}))

	err = qt.Run(t.Context(), func(t qt.T) { qt.Connect(t, served.Endpoint()).GetByRole("button", "Crash").Click() })
	require.ErrorIs(t, err, qt.ErrCrashed)
	<-served.Ended()
	assert.ErrorContains(t, qt.Run(t.Context(), func(t qt.T) { qt.Connect(t, served.Endpoint()) }), "no agent listens at")
}

func TestACrashIsNamed(t *testing.T) {
	t.Parallel()
	err := visit(t, counter(t, 5).PID, func(app *qt.App) { app.GetByRole("button", "Crash").Click() })
	require.ErrorIs(t, err, qt.ErrCrashed)
	assert.ErrorContains(t, err, "the app crashed with SIGSEGV")

	running := counter(t, 5)
	err = visit(t, running.PID, func(*qt.App) {
		require.NoError(t, syscall.Kill(running.PID, syscall.SIGABRT))
		require.Eventually(t, func() bool { return inject.Check(running.PID) != nil }, patience, time.Millisecond)
	})
	assert.ErrorContains(t, err, "the app crashed with SIGABRT (aborted) after the last step")

	running = counter(t, 5)
	assert.NoError(t, visit(t, running.PID, func(app *qt.App) {
		require.NoError(t, syscall.Kill(running.PID, syscall.SIGABRT))
		assert.Equal(t, 128+int(syscall.SIGABRT), app.WaitForExit())
	}))
}

func TestAFreezeIsNamed(t *testing.T) {
	t.Parallel()
	err := visit(t, counter(t, 6).PID, func(app *qt.App) {
		add(app, 1)
		app.Within(time.Second).GetByRole("button", "Freeze").Click()
	})
	require.ErrorIs(t, err, qt.ErrFrozen)
	assert.Regexp(t, `stuck in +#0 +\w*pause`, err.Error())
}

func TestAFrozenAppIsRefusedAndCanBeEnteredLater(t *testing.T) {
	t.Parallel()
	app := counter(t, 6)
	require.Equal(t, "frozen", app.Ask("freeze"))
	err := visit(t, app.PID, nothing, qt.StartTimeout(300*time.Millisecond))
	require.ErrorIs(t, err, qt.ErrFrozen)
	assert.Regexp(t, `cannot attach to counter \(pid \d+\): it is frozen: it did not return to its event loop within 300ms`, err.Error())

	assert.Equal(t, "own", stateOf(t, app).handler)
	add(qt.Attach(t, app.PID), 1)
}

func TestWhatIsNotAQtAppIsRefused(t *testing.T) {
	t.Parallel()
	static := filepath.Join(t.TempDir(), "static")
	output, err := exec.Command("cc", "testdata/static.c", "-o", static).CombinedOutput()
	require.NoError(t, err, "%s", output)
	python := func(code string) []string {
		return []string{"/usr/bin/python3", "-c", code + "; select.select([0], [], [])"}
	}
	const anyTracer = "import ctypes, select; ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_ulong(-1)); "

	running := map[string]*fixture.Running{}
	for cause, command := range map[string][]string{
		"it is not a Qt app, as it has not loaded QtGui": {"sleep", "600"},
		"it links Qt statically":                         {static},
		"it uses QtCore without QtGui":                   python(anyTracer + "import PyQt6.QtCore"),
		"but has made no QGuiApplication":                python(anyTracer + "import PyQt6.QtGui"),
		"it has started one; attach to counter (pid":     {"sh", "-c", `COUNTER_LISTENS=1 "$0"; exit`, fixture.Build(t, 6, "testdata/counter")},
	} {
		running[cause] = fixture.Run(t, nil, command[0], command[1:]...)
	}
	for cause, app := range running {
		_, err := attach.Enter(t.Context(), app.PID, attach.Options{})
		assert.ErrorContains(t, err, cause)
	}
}

func TestOptionsThatCannotBeHonouredAreErrors(t *testing.T) {
	t.Parallel()
	app := counter(t, 6)
	err := visit(t, app.PID, nothing, qt.Args("-x"), qt.Env("A", "b"), qt.Dir("."), qt.Home(fstest.MapFS{}), qt.HomeAt("h"),
		qt.Display(qt.Offscreen), qt.Scale(2), qt.ScreenSize(1, 1), qt.Locale("de"), qt.TimeZone("UTC"))
	assert.ErrorContains(t, err, "cannot honour Args, Env, Dir, Home, HomeAt, Display, Scale, ScreenSize, Locale, TimeZone, as the app")

	err = visit(t, app.PID, func(app *qt.App) { app.GetByID("absent").Click() }, qt.Timeout(50*time.Millisecond))
	assert.ErrorContains(t, err, "timed out after 50ms")
	assert.ErrorContains(t, visit(t, app.PID, (*qt.App).Restart), "qtpw did not start this app")
	assert.ErrorContains(t, visit(t, -1, nothing), "Attach(-1) failed: cannot attach to pid -1: it is not running")
}
