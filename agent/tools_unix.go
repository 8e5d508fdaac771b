//go:build unix

package agent

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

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
	return fmt.Errorf("building the agent needs %s; install the build tools:\n%s", strings.Join(missing, " and "), toolPackages())
}

func generator() string {
	if installed("ninja") {
		return "Ninja"
	}
	return "Unix Makefiles"
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// Env returns the variables, as NAME=value, without which a program that was built with the kit would not find it.
func (Kit) Env() []string { return nil }
