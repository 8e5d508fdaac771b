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
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

var onWayland = qt.Display(qt.Wayland)

// compositorOf returns the socket of the app's compositor.
func compositorOf(t *testing.T, app *qt.App) string {
	variables, err := (&process.Process{Pid: int32(app.PID())}).Environ()
	require.NoError(t, err)
	for _, variable := range variables {
		if socket, ok := strings.CutPrefix(variable, "WAYLAND_DISPLAY="); ok {
			return socket
		}
	}
	require.FailNow(t, "the app has no compositor")
	return ""
}

// shownByCompositor returns the box around the pixels of a colour, on the screen as the compositor itself draws it.
func shownByCompositor(t qt.T, compositor string, wanted color.Color) (box image.Rectangle) {
	grim := exec.Command("grim", "-l", "0", "-")
	grim.Env = []string{"WAYLAND_DISPLAY=" + compositor, "XDG_RUNTIME_DIR=/nonexistent"}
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
		assert.NoDirExists(t, filepath.Dir(compositor))
	})
}

// surfacesOfMenus picks an entry of a submenu, and counts the surfaces that the app has asked the compositor for.
func surfacesOfMenus(t *testing.T, desk string, display qt.Option) (popups, windows int) {
	log := filepath.Join(t.TempDir(), "log")
	app := qt.Launch(t, "sh", display, qt.Args("-c", `WAYLAND_DEBUG=client exec "$0" 2> "$1"`, desk, log))
	app.Menu("Edit", "Colour", "Blue").Click()
	assert.Equal(t, deskBlue, middleOf(app.GetByID("swatch").Screenshot()))
	requests, err := os.ReadFile(log)
	require.NoError(t, err)
	return bytes.Count(requests, []byte(".get_popup(")), bytes.Count(requests, []byte(".get_toplevel("))
}

func TestWaylandMenus(t *testing.T) {
	qt5, qt6 := fixture.Build(t, 5, "testdata/desk"), fixture.Build(t, 6, "testdata/desk")
	for _, desk := range []string{qt5, qt6, fixture.Kit{Name: "qt6.12"}.Build(t, 6, "testdata/desk")} {
		popups, windows := surfacesOfMenus(t, desk, onWayland)
		assert.Equal(t, []int{2, 1}, []int{popups, windows}, desk)
	}

	// To a second app, the first one's compositor is a desktop like any other, which has sent it no input.
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", compositorOf(t, qt.Launch(t, qt6, onWayland)))
	for _, desk := range []string{qt5, qt6} {
		popups, windows := surfacesOfMenus(t, desk, qt.Display(qt.Headed))
		assert.Equal(t, []int{0, 3}, []int{popups, windows}, desk)
	}
}

func TestWaylandDragOnAForeignCompositorFails(t *testing.T) {
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", compositorOf(t, qt.Launch(t, fixture.Build(t, 6, "testdata/desk"), onWayland)))
	for _, major := range []int{5, 6} {
		app := qt.Launch(t, fixture.Build(t, major, "../widgets/testdata/scenes"), qt.Args("dragging"), qt.Display(qt.Headed))
		err := qt.Run(t.Context(), func(t qt.T) { app.For(t).GetByID("todo").Item("Plan").DragTo(app.GetByID("done")) })
		assert.ErrorContains(t, err, "nothing was dropped")
	}
}

// The compositor tells a new window its size late, which must not undo a step.
func TestWaylandResizeAtOnce(t *testing.T) {
	fixture.EachQt(t, func(t *testing.T, major int) {
		for range 5 {
			app := qt.Launch(t, fixture.Build(t, major, "testdata/desk"), onWayland)
			app.Window("Desk").Resize(700, 500)
			qt.Expect(app.Window("Desk")).Throughout(300*time.Millisecond).ToHaveProperty("width", 700)
			app.Close()
		}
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
	dir := fixture.ShortTempDir(t, "plain-") // which any user can reach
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

func TestWaylandScenes(t *testing.T) {
	t.Setenv("QTPW_DISPLAY", "wayland")
	for _, folder := range []string{"scenes/widgets", "scenes/quick"} {
		t.Run(filepath.Base(folder), func(t *testing.T) { runPackage(t, t.TempDir(), folder) })
	}
}
