package agent

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

// CheckTools returns an error that names the build tools which the machine lacks. The compiler depends on the kit.
func CheckTools() error {
	_, err := Kit{}.findCMake()
	return err
}

func (k Kit) findCMake() (string, error) {
	cmake := cmp.Or(onPath("cmake"), k.installedTool(`CMake*\bin\cmake.exe`))
	if cmake == "" {
		return "", errors.New("building the agent needs CMake; put it on PATH, or choose it in Qt's own installer")
	}
	return cmake, nil
}

func (k Kit) tools() (tools, error) {
	cmake, err := k.findCMake()
	if err != nil {
		return tools{}, err
	}
	if k.abi.compiler == msvc {
		return k.visualStudio(cmake), nil
	}
	compiler := k.findMingw()
	if compiler == "" {
		return tools{}, fmt.Errorf("building the agent for the kit in %s needs the compiler of that kit, %s; "+
			"put it on PATH, or choose it in Qt's own installer", k.LibDir, k.abi.compiler)
	}
	generator := []string{"-G", "MinGW Makefiles"}
	if ninja := cmp.Or(onPath("ninja"), k.installedTool(`Ninja\ninja.exe`)); ninja != "" {
		generator = []string{"-G", "Ninja", "-DCMAKE_MAKE_PROGRAM=" + filepath.ToSlash(ninja)}
	}
	return tools{
		cmake:     cmake,
		configure: append(generator, "-DCMAKE_CXX_COMPILER="+filepath.ToSlash(compiler)),
		env:       []string{"PATH=" + filepath.Dir(compiler) + ";" + os.Getenv("PATH")}, // for the compiler's own DLLs
	}, nil
}

// visualStudio leaves it to CMake to find the newest one, which needs no developer prompt.
func (k Kit) visualStudio(cmake string) tools {
	platform, configuration := k.abi.arch, "Release"
	if platform == "x86" {
		platform = "Win32"
	}
	if k.abi.debug {
		configuration = "Debug"
	}
	return tools{cmake: cmake, configure: []string{"-A", platform}, build: []string{"--config", configuration}}
}

var gccVersion = regexp.MustCompile(`QT_GCC_(?:MAJOR|MINOR|PATCH)_VERSION = (\d+)`)

// findMingw prefers the compiler that built the kit: a later one needs a later libstdc++ than the app has.
func (k Kit) findMingw() string {
	if k.abi.compiler == llvmMingw {
		return cmp.Or(k.installedTool(`llvm-mingw*\bin\clang++.exe`), onPath("clang++"))
	}
	settings, _ := os.ReadFile(filepath.Join(k.LibDir, "..", "mkspecs", "qconfig.pri"))
	folder, bits := "mingw", "_64" // such as mingw1310_64
	for _, part := range gccVersion.FindAllSubmatch(settings, -1) {
		folder += string(part[1])
	}
	if k.abi.arch == "x86" {
		bits = "_32"
	}
	return cmp.Or(k.installedTool(folder+bits+`\bin\g++.exe`), onPath(filepath.Join(k.bin(), "g++")), onPath("g++"),
		k.installedTool("mingw*"+bits+`\bin\g++.exe`))
}

// installedTool looks among the tools of Qt's own installer, first beside the kit.
func (k Kit) installedTool(pattern string) string {
	roots := installRoots()
	if k.LibDir != "" {
		roots = slices.Insert(roots, 0, filepath.Join(k.LibDir, "..", "..", ".."))
	}
	for _, root := range roots {
		if found, _ := fs.Glob(os.DirFS(root), "Tools/"+filepath.ToSlash(pattern)); len(found) > 0 {
			return filepath.Join(root, found[0])
		}
	}
	return ""
}

func onPath(program string) string {
	path, err := exec.LookPath(program)
	if err != nil {
		return ""
	}
	return path
}
