package agent

import (
	"fmt"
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

func toolPackages() string { return packages("cmake g++ make", "cmake gcc-c++ make", "cmake gcc make") }
