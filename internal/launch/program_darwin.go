package launch

import (
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
)

// executableOf returns the executable of an app bundle, and any other name as it is.
func executableOf(name string) string {
	contents := filepath.Join(name, "Contents")
	if !strings.EqualFold(filepath.Ext(filepath.Clean(name)), ".app") {
		return name
	}
	// The list may be binary, and plutil reads each form of it.
	executable, err := exec.Command("/usr/bin/plutil", "-extract", "CFBundleExecutable", "raw", "-o", "-", "--", filepath.Join(contents, "Info.plist")).Output()
	if err != nil {
		return name
	}
	return filepath.Join(contents, "MacOS", strings.TrimSpace(string(executable)))
}

func hintWithoutAgent(_ step.Exit, output string) string {
	switch {
	case strings.Contains(output, "Qt platform plugin"):
		return "macdeployqt leaves out the offscreen plugin; copy libqoffscreen.dylib into Contents/PlugIns/platforms, or use the headed display"
	case strings.Contains(output, "Library not loaded"):
		return "set DYLD_FRAMEWORK_PATH to the folder of the app's frameworks"
	}
	return noApplication
}
