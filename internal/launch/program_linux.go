package launch

import (
	"strings"

	"github.com/qtpw/qtpw/internal/step"
)

func executableOf(name string) string { return name }

func hintWithoutAgent(_ step.Exit, output string) string {
	switch {
	case strings.Contains(output, `Could not find the Qt platform plugin "wayland"`):
		return "the app's Qt has no Wayland plugin; on Debian and Ubuntu install qt6-wayland, or qtwayland5 for Qt 5"
	case strings.Contains(output, `Could not find the Qt platform plugin "offscreen"`):
		return "the app's Qt has no offscreen plugin, which bundles often leave out; use the Xvfb display"
	case strings.Contains(output, "Qt platform plugin"):
		return "the app or its script may insist on a platform; for xcb, use the Xvfb display"
	case strings.Contains(output, "error while loading shared libraries"):
		return "set LD_LIBRARY_PATH to the folder of the app's libraries"
	}
	return noApplication
}
