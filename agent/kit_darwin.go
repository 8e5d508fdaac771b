package agent

import (
	"fmt"
	"os"
	"path/filepath"
)

const (
	// LibraryName is the file name of the agent's core.
	LibraryName = "libqtpw.dylib"
	// LibraryPath is the variable that says where a program finds its libraries.
	LibraryPath = "DYLD_FRAMEWORK_PATH"

	preloadName = ""
)

func libDirs(prefix string) (dirs []string) {
	if prefix != "" {
		return []string{filepath.Join(prefix, "lib"), prefix}
	}
	for _, prefix := range namedPrefixes() {
		dirs = append(dirs, filepath.Join(prefix, "lib"))
	}
	home, _ := os.UserHomeDir()
	for _, pattern := range []string{
		filepath.Join(home, "Qt/[56].*/macos"), filepath.Join(home, "Qt/5.*/clang_64"), // Qt's own installer
		"/opt/homebrew", "/opt/homebrew/opt/qt@5", "/usr/local", "/usr/local/opt/qt@5", "/opt/local/libexec/qt[56]",
	} {
		installed, _ := filepath.Glob(filepath.Join(pattern, "lib"))
		dirs = append(dirs, installed...)
	}
	return dirs
}

// gui returns the kit's QtGui, which is a framework or a plain library.
func (k Kit) gui() string {
	framework := filepath.Join(k.LibDir, "QtGui.framework", "QtGui")
	if _, err := os.Stat(framework); err == nil {
		return framework
	}
	return filepath.Join(k.LibDir, fmt.Sprintf("libQt%dGui.dylib", k.Version.Major))
}

func (k Kit) readVersion() Version { return needsOf("", k.gui()).version }

func (k Kit) abis() []abi { return abisOf(k.gui()) }

func (k Kit) tools() (tools, error) {
	return tools{cmake: "cmake", configure: []string{"-G", generator(), "-DCMAKE_OSX_ARCHITECTURES=" + k.abi.arch}}, CheckTools()
}

// KitPackages says how to install the kit for a major version of Qt.
func KitPackages(major int) string {
	return fmt.Sprintf("  Qt's own installer, or: brew install qt@%d", major)
}

func toolPackages() string { return "  xcode-select --install; brew install cmake" }
