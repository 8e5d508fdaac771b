package launch

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/step"
)

func executableOf(name string) string { return name }

// prepareStart checks the arguments, and returns the variables that supply what a program lacks of Qt: one that was
// just built has no DLLs beside it, and one that was deployed has no offscreen plugin.
func (a *App) prepareStart(options agent.Options) ([]string, error) {
	if kind := strings.ToLower(filepath.Ext(a.path)); kind == ".bat" || kind == ".cmd" {
		for _, arg := range a.spec.Args {
			if strings.ContainsAny(arg, "\"%!^&|<>\r\n") { // no quoting holds in every batch file
				return nil, fmt.Errorf("cmd.exe would read the argument %q as a command to %s; pass it in a variable, with Env", arg, a.path)
			}
		}
	}
	env := a.desktop.Env
	path := env["PATH"]
	if options.Kit != "" {
		path += ";" + filepath.Join(options.Kit, "bin")
	}
	variables := []string{"PATH=" + path}
	if a.spec.Display.Kind == display.Headed || env["QT_PLUGIN_PATH"]+env["QT_QPA_PLATFORM_PLUGIN_PATH"] != "" {
		return variables, nil
	}
	plugins, err := agent.OffscreenFor(a.path, path, options)
	if plugins != "" {
		variables = append(variables, "QT_QPA_PLATFORM_PLUGIN_PATH="+plugins)
	}
	return variables, err
}

// explainExec words the refusal to run a file that exists.
func explainExec(path string, err error) error {
	switch {
	case errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) || errors.Is(err, windows.ERROR_EXE_MACHINE_TYPE_MISMATCH):
		return fmt.Errorf("%s is not a program for this machine; for a script, launch its interpreter with it as an argument", path)
	case errors.Is(err, windows.ERROR_ELEVATION_REQUIRED):
		return fmt.Errorf("%s asks to run as administrator; run the tests as one", path)
	}
	return fmt.Errorf("starting %s: %w", path, err)
}

func hintWithoutAgent(exit step.Exit, output string) string {
	switch windows.NTStatus(exit.Code) {
	case windows.STATUS_DLL_NOT_FOUND, windows.STATUS_ENTRYPOINT_NOT_FOUND, windows.STATUS_INVALID_IMAGE_FORMAT:
		return "put the app's DLLs beside it or first on PATH; for Qt's, set QTPW_QT to the app's kit"
	}
	if strings.Contains(output, "Qt platform plugin") {
		return "copy qoffscreen.dll from its kit into its folder platforms, or use the headed display"
	}
	return noApplication
}
