package agent

import (
	"cmp"
	"debug/pe"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/pedeps"
)

const (
	msvc      = "MSVC"
	mingw     = "MinGW"
	llvmMingw = "LLVM-MinGW"
)

// linkedQt returns the Qt that a program or a DLL links, as far as one of these modules tells, and how it was built.
func linkedQt(image pedeps.Image, modules ...string) (qt pedeps.Qt, built abi, ok bool) {
	for name, functions := range image.Imports {
		if qt, ok = pedeps.ParseQt(name); !ok || !slices.Contains(modules, qt.Module) {
			continue
		}
		built = abi{compiler: mingw, arch: image.Arch, debug: qt.Debug}
		if slices.ContainsFunc(functions, func(name string) bool { return strings.HasPrefix(name, "?") }) {
			built.compiler = msvc
		} else if image.Imports["libc++.dll"] != nil {
			built.compiler = llvmMingw
		}
		return qt, built, true
	}
	return pedeps.Qt{}, abi{}, false
}

func abisOf(library string) []abi {
	image, _ := pedeps.Read(library)
	if _, built, ok := linkedQt(image, "Core", "Gui"); ok {
		return []abi{built}
	}
	return nil
}

func versionOf(library string) (v Version) {
	_, _ = fmt.Sscanf(pedeps.Version(library), "%d.%d", &v.Major, &v.Minor)
	return v
}

// needsOf returns the zero value for a library that is not Qt's.
func needsOf(name, path string) needs {
	qt, ok := pedeps.ParseQt(name)
	if !ok || path == "" {
		return needs{major: qt.Major}
	}
	bin := filepath.Dir(path)
	n := needs{major: qt.Major, version: versionOf(path), libDir: filepath.Join(bin, "..", "lib")}
	if built := abisOf(filepath.Join(bin, qt.File("Gui"))); built != nil {
		n.abi = built[0]
	}
	return n
}

// guiOf returns the name of the QtGui that a program needs, its path if it can be found, and how its user was built.
func guiOf(program, path string) (name, file string, built abi) {
	for image := range pedeps.Images(program, path) {
		if qt, built, ok := linkedQt(image, "Gui", "Widgets", "Quick"); ok {
			return qt.File("Gui"), pedeps.Find(qt.File("Gui"), program, path), built
		}
	}
	return "", "", abi{}
}

func readNeeds(program, path string) (needs, error) {
	name, file, built := guiOf(program, path)
	if name == "" && HasStaticQt(program) {
		return staticNeeds(program)
	}
	n := needsOf(name, file)
	if difference := n.abi.difference(built); difference != "" {
		return needs{}, fmt.Errorf("%s (%v) would load %s, which has another %s (%v); put the bin folder of its own kit first on PATH",
			program, built, file, difference, n.abi)
	}
	n.abi = cmp.Or(n.abi, built)
	return n, nil
}

// HasStaticQt reports whether a program holds the interface name of Qt's platform plugins, as a static build does.
func HasStaticQt(program string) bool {
	file, err := pe.Open(program)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	section := file.Section(".rdata")
	return section != nil && namesPlatformPlugins(section.Data())
}

// OffscreenFor returns the folder of a kit's offscreen plugin, for a program that was deployed without one, as
// windeployqt does it. For any other program it returns "".
func OffscreenFor(program, path string, options Options) (string, error) {
	hasPlugin := func(dir, name string) bool {
		entries, _ := os.ReadDir(dir)
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), name) })
	}
	own := filepath.Join(filepath.Dir(program), "platforms")
	if !hasPlugin(own, "qwindows") || hasPlugin(own, "qoffscreen") {
		return "", nil
	}
	name, gui, built := guiOf(program, path)
	for _, dir := range libDirs(options.Kit) {
		// A platform plugin uses Qt's private classes, so only the very same version will do.
		theirs, plugins := filepath.Join(dir, "..", "bin", name), filepath.Join(dir, "..", "plugins", "platforms")
		if slices.Contains(abisOf(theirs), built) && pedeps.Version(theirs) == pedeps.Version(gui) && hasPlugin(plugins, "qoffscreen") {
			return plugins, nil
		}
	}
	return "", fmt.Errorf("%s was deployed without Qt's offscreen plugin; copy qoffscreen.dll from its kit into %s, "+
		"set QTPW_QT to that kit, or use the headed display", program, own)
}

// Suits returns an error if an app that has loaded this DLL of Qt differs from the agent in how it was built.
func (a Agent) Suits(library string) error { return checkFit(needsOf(library, library).abi, a) }
