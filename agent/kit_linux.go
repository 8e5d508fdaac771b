package agent

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/elfdeps"
)

const (
	// LibraryName is the file name of the agent's core.
	LibraryName = "libqtpw.so"
	// LibraryPath is the variable that says where a program finds its libraries.
	LibraryPath = "LD_LIBRARY_PATH"

	preloadName = "libqtpw-preload.so"
)

func libDirs(prefix string) []string {
	under := func(prefix string) []string {
		dirs := []string{filepath.Join(prefix, "lib"), filepath.Join(prefix, "lib64"), prefix}
		for _, dir := range elfdeps.SystemDirs() {
			if multiarch, ok := strings.CutPrefix(dir, "/usr/lib/"); ok {
				dirs = append(dirs, filepath.Join(prefix, "lib", multiarch))
			}
		}
		return dirs
	}
	if prefix != "" {
		return under(prefix)
	}
	var dirs []string
	for _, prefix := range namedPrefixes() {
		dirs = append(dirs, under(prefix)...)
	}
	dirs = append(dirs, elfdeps.SystemDirs()...)
	home, _ := os.UserHomeDir()
	for _, root := range []string{home, "/opt"} { // where Qt's own installer puts them
		installed, _ := filepath.Glob(filepath.Join(root, "Qt", "[56].*", "gcc*", "lib"))
		dirs = append(dirs, installed...)
	}
	return dirs
}

func (k Kit) readVersion() Version {
	return versionOf(filepath.Join(k.LibDir, fmt.Sprintf("libQt%dCore.so.%[1]d", k.Version.Major)))
}

func (Kit) abis() []abi { return []abi{{}} }

func abisOf(string) []abi { return nil }

func (Kit) tools() (tools, error) {
	// A kit may bring a newer libstdc++ than the compiler's, which its programs find as they start and the linker does not.
	const trustKit = "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined"
	return tools{cmake: "cmake", configure: []string{"-G", generator(), trustKit}}, CheckTools()
}
