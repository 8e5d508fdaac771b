package agent

import (
	"bytes"
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/qtpw/qtpw/internal/elfdeps"
)

// needs is what is known of the Qt that an app will load. The zero value stands for any Qt.
type needs struct {
	major   int
	version Version
	libDir  string
}

func (n needs) String() string {
	if n.version.known() {
		return n.version.String()
	}
	return strconv.Itoa(n.major)
}

// needsOf returns the zero value for a library that is not Qt's.
func needsOf(name, path string) needs {
	var n needs
	if strings.HasPrefix(name, "libQtGui.so.4") {
		return needs{major: 4}
	}
	if _, err := fmt.Sscanf(name, "libQt%d", &n.major); err != nil || path == "" {
		return n
	}
	n.version, n.libDir = versionOf(path), filepath.Dir(path)
	return n
}

// inspected remembers each build of a program, as a suite starts the same one again and again.
var inspected sync.Map

func inspect(program, libraryPath string) (needs, error) {
	info, err := os.Stat(program)
	if err != nil {
		return needs{}, err
	}
	key := [...]any{program, libraryPath, info.Size(), info.ModTime().UnixNano()}
	if known, ok := inspected.Load(key); ok {
		return known.(needs), nil
	}
	n, err := readNeeds(program, libraryPath)
	if err == nil {
		inspected.Store(key, n)
	}
	return n, err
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
		return needs{}, fmt.Errorf("%s links Qt statically, so it cannot load the agent; "+
			"test a build that links Qt's shared libraries", program)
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
	// Joined at run time, or each Go program that links this package would hold the name too.
	name := strings.Join([]string{"org.qt-project.Qt.QPA", "QPlatformIntegrationFactoryInterface"}, ".")
	section := file.Section(".rodata")
	if section == nil {
		return false
	}
	data, _ := section.Data()
	return bytes.Contains(data, []byte(name))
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
