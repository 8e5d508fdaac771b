//go:build platforms

package platforms_test

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/cache"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func TestLinkedIn(t *testing.T) {
	// The sources stay in one place for each checkout, so that the fixture is built only when they change.
	exports, err := cache.Dir("linked")
	require.NoError(t, err)
	here, err := os.Getwd()
	require.NoError(t, err)
	export := exec.Command(buildCommand(t, t.TempDir()), "agent", "sources", "-o", filepath.Join(exports, here))
	t.Setenv("QTPW_SOURCES", strings.TrimSpace(succeed(t, export)))

	fixture.EachQt(t, func(t *testing.T, major int) {
		program := fixture.Build(t, major, "testdata/linked")
		dir := fixture.ShortTempDir(t, "é ")
		endpoint := filepath.Join(dir, "agent")
		start := func(t *testing.T, command ...string) *qt.App {
			fixture.Run(t, []string{"QTPW_ENDPOINT=" + endpoint}, command[0], command[1:]...)
			return qt.Connect(t, endpoint, patiently)
		}

		t.Run("in a sandbox", func(t *testing.T) {
			app := start(t, "unshare", "--map-root-user", "--net", "--pid", "--kill-child", program)
			assert.Equal(t, 1, app.PID())
			useDesk(t, app)
			app.GetByText("row 400").Click()
			qt.Expect(app.Window("row 400")).ToBeVisible()
		})
		t.Run("after a run that was killed", func(t *testing.T) {
			awaitNoListener(endpoint) // the app in the sandbox dies a moment after unshare
			require.FileExists(t, endpoint)
			app := start(t, program)
			info, err := os.Stat(endpoint)
			require.NoError(t, err)
			assert.Equal(t, os.ModeSocket|0o600, info.Mode())
			app.Window("Desk").Close()
			app.Window("Board").Close()
			app.WaitForExit()
			assert.NoFileExists(t, endpoint)
		})
		t.Run("without a module", func(t *testing.T) {
			app := start(t, filepath.Join(filepath.Dir(program), "forgetful"))
			err := qt.Run(t.Context(), func(t qt.T) { qt.Expect(app.For(t).GetByText("row 1")).ToBeHidden() })
			assert.ErrorContains(t, err, "link qtpw::quick")
		})
		t.Run("launched", func(t *testing.T) {
			notes := filepath.Join(dir, "notes")
			require.NoError(t, os.WriteFile(notes, []byte("mine"), 0o600))
			useDesk(t, qt.Launch(t, program)) // with the linked agent at rest
			assert.Contains(t, firstError(t, program, "QTPW_ENDPOINT="+notes), "cannot listen at QTPW_ENDPOINT")
			assert.FileExists(t, notes)
		})
		assert.Regexp(t, `(?m) w _ZN17QQuickItemPrivate9setCulledEb`, succeed(t, exec.Command("nm", program)),
			"the linker must be asked for what a static Qt does not export")
	})
}

func awaitNoListener(endpoint string) {
	for {
		socket, err := net.Dial("unix", endpoint)
		if err != nil {
			return
		}
		_, _ = io.Copy(io.Discard, socket) // until the other end is gone
		_ = socket.Close()
	}
}

// firstError returns the first line that a program writes to its standard error.
func firstError(t *testing.T, program, variable string) string {
	home := t.TempDir()
	require.NoError(t, os.Chmod(home, 0o700))
	command := exec.Command("sh", "-c", `exec "$0" 2>&1`, program)
	command.Env = []string{"QT_QPA_PLATFORM=offscreen", "QT_QUICK_BACKEND=software", "QT_FORCE_STDERR_LOGGING=1", "LANG=C.UTF-8",
		"HOME=" + home, "XDG_RUNTIME_DIR=" + home, variable}
	return inBackground(t, command)
}
