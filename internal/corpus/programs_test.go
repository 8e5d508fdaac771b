//go:build corpus

package corpus

import (
	"context"
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var packages = []string{"qtbase5-examples", "qtdeclarative5-examples", "qtquickcontrols2-5-examples"}

type program struct {
	path, name string
	libraries  []string
}

// guiPrograms lists the packages' executables that link QtGui.
func guiPrograms(t *testing.T) (programs []program) {
	files, err := exec.Command("dpkg-query", append([]string{"--listfiles"}, packages...)...).Output()
	require.NoError(t, err)
	for path := range strings.Lines(string(files)) {
		path = strings.TrimSpace(path)
		info, err := os.Lstat(path)
		if err != nil || !info.Mode().IsRegular() || info.Mode()&0o100 == 0 || strings.Contains(path, ".so") {
			continue
		}
		file, err := elf.Open(path)
		if err != nil {
			continue // a script
		}
		libraries, err := file.ImportedLibraries()
		require.NoError(t, err)
		require.NoError(t, file.Close())
		if slices.Contains(libraries, "libQt5Gui.so.5") || slices.Contains(libraries, "libQt5Widgets.so.5") {
			_, name, _ := strings.Cut(filepath.Dir(path), "/examples/")
			if base := filepath.Base(path); base != filepath.Base(name) {
				name += "/" + base
			}
			programs = append(programs, program{path, name, libraries})
		}
	}
	return programs
}

func (p program) usesNetwork() bool { return slices.Contains(p.libraries, "libQt5Network.so.5") }

// endsByItself runs the program without qtpw, and returns how it ended or what it last said.
func (p program) endsByItself(t *testing.T) (how string, ends bool) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, p.path)
	cmd.Dir = workFolder(t)
	cmd.Env = []string{"QT_QPA_PLATFORM=offscreen", "QT_QUICK_BACKEND=software", "LANG=C.UTF-8", "HOME=" + cmd.Dir, "XDG_RUNTIME_DIR=" + cmd.Dir}
	cmd.WaitDelay = time.Second
	output, _ := cmd.CombinedOutput()
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	if ctx.Err() != nil {
		return "shows no window: " + lines[len(lines)-1], false
	}
	return cmd.ProcessState.String() + ": " + lines[len(lines)-1], true
}

// workFolder lies deep in a temporary one, as one program reads all files below "../..".
func workFolder(t *testing.T) string {
	folder := filepath.Join(t.TempDir(), "examples", "group", "program")
	require.NoError(t, os.MkdirAll(folder, 0o700))
	return folder
}
