package agent

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/qtpw/qtpw/internal/pedeps"
)

const (
	// LibraryName is the file name of the agent's core.
	LibraryName = "qtpw.dll"
	// LibraryPath is the variable that says where a program finds its libraries.
	LibraryPath = "PATH"

	preloadName = ""
)

// installRoots are where Qt's own installer puts its kits and its tools.
func installRoots() []string {
	home, _ := os.UserHomeDir()
	return []string{filepath.Join(cmp.Or(os.Getenv("SystemDrive"), "C:")+`\`, "Qt"), filepath.Join(home, "Qt")}
}

func libDirs(prefix string) (dirs []string) {
	under := func(prefix string) []string {
		return []string{filepath.Join(prefix, "lib"), filepath.Join(prefix, "Library", "lib"), prefix} // the second is conda's
	}
	if prefix != "" {
		return under(prefix)
	}
	for _, prefix := range namedPrefixes() {
		dirs = append(dirs, under(prefix)...)
	}
	for _, bin := range filepath.SplitList(os.Getenv("PATH")) {
		dirs = append(dirs, filepath.Join(bin, "..", "lib"))
	}
	for _, root := range installRoots() {
		installed, _ := fs.Glob(os.DirFS(root), "[56].*/*/lib")
		for _, dir := range installed {
			dirs = append(dirs, filepath.Join(root, dir))
		}
	}
	return dirs
}

func (k Kit) bin() string { return filepath.Join(k.LibDir, "..", "bin") }

func (k Kit) gui(debug bool) string {
	return filepath.Join(k.bin(), pedeps.Qt{Major: k.Version.Major, Debug: debug}.File("Gui"))
}

// readVersion gives the zero value for a kit without DLLs: a static one, or one for Android.
func (k Kit) readVersion() Version { return cmp.Or(versionOf(k.gui(false)), versionOf(k.gui(true))) }

func (k Kit) abis() []abi { return append(abisOf(k.gui(false)), abisOf(k.gui(true))...) }

// Env returns the variables, as NAME=value, without which a program that was built with the kit would not find it.
func (k Kit) Env() []string { return []string{"PATH=" + k.bin() + ";" + os.Getenv("PATH")} }

// KitPackages says how to install the kit for a major version of Qt.
func KitPackages(major int) string {
	return fmt.Sprintf("  Qt's own installer: choose Qt %d, for the compiler that builds your app", major)
}
