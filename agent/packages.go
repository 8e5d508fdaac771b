package agent

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// KitPackages says how to install the kit for a major version of Qt.
func KitPackages(major int) string {
	if major == 5 {
		return packages("qtbase5-dev qtdeclarative5-dev", "qt5-qtbase-devel qt5-qtdeclarative-devel", "qt5-base qt5-declarative")
	}
	return packages("qt6-base-dev qt6-declarative-dev", "qt6-qtbase-devel qt6-qtdeclarative-devel", "qt6-base qt6-declarative")
}

func packages(debian, fedora, arch string) string {
	return fmt.Sprintf("  Debian, Ubuntu: sudo apt-get install %s\n  Fedora: sudo dnf install %s\n  Arch: sudo pacman -S %s",
		debian, fedora, arch)
}

// CheckTools returns an error that names the build tools which the machine lacks, and their packages.
func CheckTools() error {
	var missing []string
	need := func(what string, programs ...string) {
		if !slices.ContainsFunc(programs, installed) {
			missing = append(missing, what)
		}
	}
	need("CMake", "cmake")
	need("make", "make", "ninja")
	if compiler := strings.Fields(os.Getenv("CXX")); len(compiler) > 0 {
		need("the compiler that CXX names", compiler[0])
	} else {
		need("a C++ compiler", "c++", "g++", "clang++")
	}
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("building the agent needs %s; install the build tools:\n%s", strings.Join(missing, " and "),
		packages("cmake g++ make", "cmake gcc-c++ make", "cmake gcc make"))
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
