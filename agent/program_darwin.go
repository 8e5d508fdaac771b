package agent

import (
	"debug/macho"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

var architectures = map[macho.Cpu]string{macho.CpuArm64: "arm64", macho.CpuAmd64: "x86_64"}

// eachSlice visits each architecture of a file, first the one that this machine would run.
func eachSlice(path string, visit func(*macho.File)) {
	if fat, err := macho.OpenFat(path); err == nil {
		defer func() { _ = fat.Close() }()
		for _, native := range []bool{true, false} {
			for _, slice := range fat.Arches {
				if native == ((slice.Cpu == macho.CpuArm64) == (runtime.GOARCH == "arm64")) {
					visit(slice.File)
				}
			}
		}
	} else if thin, err := macho.Open(path); err == nil {
		defer func() { _ = thin.Close() }()
		visit(thin)
	}
}

func abisOf(path string) (abis []abi) {
	eachSlice(path, func(file *macho.File) { abis = append(abis, abi{arch: architectures[file.Cpu]}) })
	return abis
}

// qtLibrary matches the name by which a file links Qt, and captures its folder.
var qtLibrary = regexp.MustCompile(`^(.*)/(Qt(Core|Gui|Widgets|Quick)\.framework/|libQt\d(Core|Gui|Widgets|Quick)\.)`)

// needsOf returns the Qt that a program or a library links, or the zero value.
func needsOf(_, path string) (n needs) {
	own := strings.NewReplacer("@executable_path", filepath.Dir(path), "@loader_path", filepath.Dir(path))
	eachSlice(path, func(file *macho.File) {
		for _, load := range file.Loads {
			library, _ := load.(*macho.Dylib)
			if library == nil || n.major != 0 || !qtLibrary.MatchString(library.Name) {
				continue
			}
			n.version = Version{int(library.CurrentVersion >> 16), int(library.CurrentVersion >> 8 & 0xff)}
			n.major, n.abi.arch = n.version.Major, architectures[file.Cpu]
			n.libDir = own.Replace(qtLibrary.FindStringSubmatch(library.Name)[1])
			for _, load := range file.Loads {
				if rpath, ok := load.(*macho.Rpath); ok && n.libDir == "@rpath" {
					if _, err := os.Stat(strings.Replace(library.Name, "@rpath", own.Replace(rpath.Path), 1)); err == nil {
						n.libDir = own.Replace(rpath.Path)
					}
				}
			}
		}
	})
	return n
}

func readNeeds(program, _ string) (needs, error) {
	n := needsOf("", program)
	if n.major == 0 && HasStaticQt(program) {
		return staticNeeds(program)
	}
	return n, nil
}

// HasStaticQt reports whether a program holds the interface name of Qt's platform plugins, as a static build does.
func HasStaticQt(program string) (static bool) {
	eachSlice(program, func(file *macho.File) {
		if section := file.Section("__cstring"); section != nil && !static {
			static = namesPlatformPlugins(section.Data())
		}
	})
	return static
}
