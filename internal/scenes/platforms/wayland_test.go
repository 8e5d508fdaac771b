//go:build platforms

package platforms_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

var onWayland = qt.Display(qt.Wayland)

// compositorOf returns the app's WAYLAND_DISPLAY, as NAME=value.
func compositorOf(t *testing.T, app *qt.App) string {
	variables, err := (&process.Process{Pid: int32(app.PID())}).Environ()
	require.NoError(t, err)
	for _, variable := range variables {
		if strings.HasPrefix(variable, "WAYLAND_DISPLAY=") {
			return variable
		}
	}
	require.FailNow(t, "the app has no compositor")
	return ""
}

// shownByCompositor returns the box around the pixels of a colour, on the screen as the compositor itself draws it.
func shownByCompositor(t qt.T, compositor string, wanted color.Color) (box image.Rectangle) {
	grim := exec.Command("grim", "-l", "0", "-")
	grim.Env = []string{compositor, "XDG_RUNTIME_DIR=/nonexistent"}
	output, err := grim.Output()
	require.NoError(t, err)
	screen, err := png.Decode(bytes.NewReader(output))
	require.NoError(t, err)
	for y := range screen.Bounds().Dy() {
		for x := range screen.Bounds().Dx() {
			if color.RGBAModel.Convert(screen.At(x, y)) == wanted {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestWayland(t *testing.T) {
	fixture.EachQt(t, func(t *testing.T, major int) {
		var compositor string
		t.Run("desk", func(t *testing.T) {
			app := qt.Launch(t, fixture.Build(t, major, "testdata/desk"), onWayland, qt.ScreenSize(800, 600), qt.Scale(2))
			compositor = compositorOf(t, app)
			qt.Expect(app.GetByID("platform")).ToHaveText("wayland")
			qt.Expect(app.GetByID("screen")).ToHaveText("800x600")
			assert.Equal(t, image.Pt(800, 840), app.Window("Desk").Screenshot().Bounds().Size())
			useDesk(t, app)
			app.Eventually(func(t qt.T) { assert.Equal(t, image.Pt(80, 60), shownByCompositor(t, compositor, deskBlue).Size()) })
			assert.Empty(t, app.Messages())
		})
		assert.NoDirExists(t, filepath.Dir(compositor[len("WAYLAND_DISPLAY="):]))
	})
}

// Without input from the compositor, Qt would make a menu a window like any other.
func TestWaylandMenusArePopups(t *testing.T) {
	fixture.EachQt(t, func(t *testing.T, major int) {
		log := filepath.Join(t.TempDir(), "log")
		app := qt.Launch(t, "sh", onWayland, qt.Args("-c", `WAYLAND_DEBUG=client exec "$0" 2> "$1"`, fixture.Build(t, major, "testdata/desk"), log))
		app.Menu("Edit", "Colour", "Blue").Click()
		requests, err := os.ReadFile(log)
		require.NoError(t, err)
		assert.Equal(t, 2, bytes.Count(requests, []byte(".get_popup(")))
		assert.Equal(t, 1, bytes.Count(requests, []byte(".get_toplevel(")))
	})
}

// Debian has the layer shell's client for Qt 5 alone.
func TestWaylandLayerShell(t *testing.T) {
	app := qt.Launch(t, fixture.Build(t, 5, "testdata/panel"), onWayland, qt.ScreenSize(900, 700))
	qt.Expect(app.Window("Desk")).ToHaveProperty("width", 900)
	useDesk(t, app)
	compositor, swatch := compositorOf(t, app), app.GetByID("swatch").Bounds().Sub(app.Window("Desk").Bounds().Min)
	app.Eventually(func(t qt.T) { assert.Equal(t, swatch, shownByCompositor(t, compositor, deskBlue)) })
}

// The tests above cover the user who runs them; as root, this covers the other kind.
func TestWaylandAsAPlainUser(t *testing.T) {
	dir, err := os.MkdirTemp("/tmp", "plain-") // which any user can reach
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	qtpw, desk := buildCommand(t, dir), filepath.Join(dir, "desk")
	succeed(t, exec.Command(qtpw, "agent", "build", "--qt", "6", "-o", dir))
	succeed(t, exec.Command("cp", fixture.Build(t, 6, "testdata/desk"), desk))
	succeed(t, exec.Command("chmod", "-R", "a+rX", dir))
	args := []string{qtpw, "do", "text", "#platform", "--", desk}
	if os.Geteuid() == 0 {
		succeed(t, exec.Command("chown", "-R", "4321", dir))
		args = append([]string{"setpriv", "--reuid", "4321", "--regid", "4321", "--clear-groups"}, args...)
	}
	do := exec.Command(args[0], args[1:]...)
	do.Dir, do.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "QTPW_AGENT=" + dir, "QTPW_DISPLAY=wayland"}
	assert.Equal(t, "wayland\n", succeed(t, do))
}

func TestWaylandIsMissing(t *testing.T) {
	qtpw, desk := buildCommand(t, t.TempDir()), fixture.Build(t, 6, "testdata/desk")
	qt.Launch(t, desk).Close() // builds the agent
	t.Setenv("QTPW_DISPLAY", "wayland")
	assert.Regexp(t, `(?ms)^ok +Wayland +/.*^ok +self-test`, succeed(t, exec.Command(qtpw, "doctor")))

	t.Setenv("PATH", t.TempDir())
	assert.ErrorContains(t, qt.Run(t.Context(), func(t qt.T) { qt.Launch(t, desk) }), "install the packages sway and qt6-wayland")
	output, _ := exec.Command(qtpw, "doctor").Output()
	assert.Regexp(t, `(?m)^problem +Wayland +the wayland display needs Sway`, string(output))
}
