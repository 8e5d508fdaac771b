package agent

import (
	"debug/elf"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/elfdeps"
)

// needsOf returns the zero value for a library that is not Qt's.
func needsOf(name, path string) needs {
	var n needs
	if strings.HasPrefix(name, "libQtGui.so.4") {
		return needs{major: 4}
	}
	if _, err := fmt.Sscanf(name, "libQt%d", &n.major); err != nil || path == "" {
		return n
	}
	n.version, n.libDir, n.machine = versionOf(path), filepath.Dir(path), machineOf(path)
	return n
}

func readNeeds(program, libraryPath string) (needs, error) {
	file, err := elf.Open(program)
	if err != nil {
		return needs{}, nil //nolint:nilerr // a script; if it is none, starting it says so
	}
	_ = file.Close()

	objects := []string{program}
	for library := range elfdeps.Libraries(program, libraryPath) {
		if slices.ContainsFunc(guiLibraries, func(gui string) bool { return strings.Contains(library.Name, gui) }) {
			if n := needsOf(library.Name, library.Path); n.major != 0 {
				return n, nil
			}
		}
		if !strings.HasPrefix(library.Name, "libc.") && !strings.HasPrefix(library.Name, "ld-") {
			objects = append(objects, library.Path)
		}
	}
	if HasStaticQt(program) {
		return staticNeeds(program)
	}
	if !slices.ContainsFunc(objects, canRunOtherCode) {
		return needs{}, fmt.Errorf("%s is not a Qt program: it does not link QtGui, and it starts no other program; "+
			"give the app's own executable, or the script that starts it", program)
	}
	return needs{}, nil
}

// guiLibraries are QtGui and what an app may link in its place.
var guiLibraries = []string{"Gui.so", "Widgets.so", "Quick.so"}

// HasStaticQt reports whether a program holds the interface name of Qt's platform plugins, as a static build does.
func HasStaticQt(program string) bool {
	file, err := elf.Open(program)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	section := file.Section(".rodata")
	return section != nil && namesPlatformPlugins(section.Data())
}

// canRunOtherCode reports whether a program or a library might start a Qt app or load Qt. In doubt it might.
func canRunOtherCode(path string) bool {
	file, err := elf.Open(path)
	if err != nil {
		return true
	}
	defer func() { _ = file.Close() }()
	imports, err := file.ImportedSymbols()
	if err != nil || len(imports) == 0 || file.Section(".go.buildinfo") != nil {
		return true // it makes its own system calls
	}
	return slices.ContainsFunc(imports, func(symbol elf.ImportedSymbol) bool {
		return slices.ContainsFunc([]string{"exec", "fexecve", "posix_spawn", "system", "popen", "dlopen", "dlmopen"},
			func(prefix string) bool { return strings.HasPrefix(symbol.Name, prefix) })
	})
}
