package display

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/keeper"
)

// swayConfig makes a tiling compositor leave each window the size that it asks for, and the focus to the agent. Its last
// line runs once clients can connect.
const swayConfig = `xwayland disable
swaybg_command -
swaynag_command -
output * mode %dx%d
default_border none
default_floating_border none
floating_minimum_size -1 x -1
floating_maximum_size -1 x -1
for_window [shell="xdg_shell"] floating enable
no_focus [shell="xdg_shell"]
exec echo "` + swayReady + `$WAYLAND_DISPLAY"
`

const (
	swayReady = "listening on "
	nobody    = 65534
)

// FindSway returns the path of the compositor. Unlike Weston, it has the layer shell that panels and launchers need.
func FindSway() (string, error) {
	path, err := exec.LookPath("sway")
	if err != nil {
		return "", errors.New("the wayland display needs Sway, and Qt's Wayland plugin; " +
			"install the packages sway and qt6-wayland (Qt 5: qtwayland5; Fedora: qt6-qtwayland)")
	}
	return path, nil
}

// openWayland starts a compositor for one app.
func openWayland(ctx context.Context, s Settings) (_ *Display, err error) {
	path, err := FindSway()
	if err != nil {
		return nil, err
	}
	// It may run as another user, who cannot enter the app's private folder, nor perhaps TMPDIR.
	dir, err := os.MkdirTemp("/tmp", "qtpw-wayland-")
	if err != nil {
		return nil, err
	}
	remove := func() { _ = os.RemoveAll(dir) }
	defer func() {
		if err != nil {
			remove()
		}
	}()
	width, height := s.pixels()
	config := filepath.Join(dir, "config")
	if err := os.WriteFile(config, fmt.Appendf(nil, swayConfig, width, height), 0o600); err != nil {
		return nil, err
	}
	// It draws without the GPU, so NVIDIA's driver is no reason to stop.
	args := []string{path, "--unsupported-gpu", "--config", config}
	if os.Geteuid() == 0 {
		if args, err = asNobody(args, config, dir); err != nil {
			return nil, fmt.Errorf("root may not run Sway, and starting it as the user nobody failed: %w", err)
		}
	}
	name, stop, err := server{
		title: "Sway", scratch: dir,
		announced: func(line string) (string, bool) { return strings.CutPrefix(line, swayReady) },
		command: keeper.Command{Path: args[0], Args: args, Dir: dir, Env: []string{
			"PATH=" + os.Getenv("PATH"), "XDG_RUNTIME_DIR=" + dir, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman",
		}},
	}.start(ctx)
	if err != nil {
		return nil, err
	}
	return &Display{Bare: true, stop: func() { stop(); remove() }, Env: []string{
		"QT_QPA_PLATFORM=wayland", "WAYLAND_DISPLAY=" + filepath.Join(dir, name),
		"QT_WAYLAND_DISABLE_WINDOWDECORATION=1",
		"QT_WAYLAND_FRAME_CALLBACK_TIMEOUT=60000", // or Qt takes a window for hidden when a busy machine delays a frame
	}}, nil
}

// asNobody gives files to the user without rights, and returns a command that runs as that user.
func asNobody(args []string, files ...string) ([]string, error) {
	setpriv, err := exec.LookPath("setpriv")
	for _, file := range files {
		err = errors.Join(err, os.Chown(file, nobody, nobody))
	}
	id := strconv.Itoa(nobody)
	return append([]string{setpriv, "--reuid", id, "--regid", id, "--clear-groups", "--pdeathsig", "keep"}, args...), err
}
