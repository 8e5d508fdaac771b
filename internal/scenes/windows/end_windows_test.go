package windows_test

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func spawn(t *testing.T, app *qt.App) (pid int) {
	click(app, "Spawn")
	pid = number(t, app.GetByID("daemon").Text())
	require.True(t, fixture.Runs(pid))
	return pid
}

func TestNothingOutlivesATest(t *testing.T) {
	t.Parallel()
	var own, daemon int
	t.Run("app", func(t *testing.T) {
		app := qt.Launch(t, tenant(t))
		own, daemon = app.PID(), spawn(t, app)
	})
	assert.False(t, fixture.Runs(own))
	assert.False(t, fixture.Runs(daemon))
}

func TestNothingOutlivesAKilledQtpw(t *testing.T) {
	t.Parallel()
	run := exec.Command(qtpw, "run", "--private", "--display", "offscreen", "--", tenant(t))
	lines := started(t, run)
	require.True(t, lines.Scan())
	var home string
	var own, daemon int
	t.Run("app", func(t *testing.T) {
		app := qt.Connect(t, lines.Text())
		home, own, daemon = app.GetByID("home").Text(), app.PID(), spawn(t, app)
	})
	require.DirExists(t, home)
	require.NoError(t, run.Process.Kill())
	assert.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.False(t, fixture.Runs(own))
		assert.False(t, fixture.Runs(daemon))
		assert.NoDirExists(t, filepath.Dir(home))
	}, patience, tick)
}

func TestACrashOrAFreezeIsNamed(t *testing.T) {
	t.Parallel()
	for button, phrases := range map[string][]string{
		"Crash":  {`crashed with exception 0xC0000005 \(access violation\)`, `#0 +writeToNowhere\(\) \(main.cpp:\d+\)`, `QAbstractButton::clicked`, "last words"},
		"Abort":  {`crashed with exception 0x40000015 \(abort\)`, `#0 +raise`, `main.cpp:\d+`},
		"Fatal":  {`crashed with exception`, "no way on"},
		"Freeze": {"frozen", `sleepForever\(\) \(main.cpp:\d+\)`},
	} {
		t.Run(button, func(t *testing.T) {
			t.Parallel()
			program := tenant(t)
			err := qt.Run(t.Context(), func(t qt.T) {
				app := qt.Launch(t, program, qt.Timeout(3*time.Second))
				click(app, button)
				click(app, "Add")
			})
			for _, phrase := range phrases {
				assert.Regexp(t, phrase, err)
			}
		})
	}
}
