package agent

import (
	"debug/elf"
	"fmt"
	"path/filepath"
	"strings"
)

// versionOf returns the version of one of Qt's libraries, or the zero value.
func versionOf(library string) Version {
	resolved, err := filepath.EvalSymlinks(library)
	if err != nil {
		return Version{}
	}
	var v Version
	_, suffix, _ := strings.Cut(filepath.Base(resolved), ".so.")
	if _, err := fmt.Sscanf(suffix, "%d.%d", &v.Major, &v.Minor); err == nil {
		return v
	}
	if v = versionBySymbols(resolved); v.known() {
		return v
	}
	// In some builds, only QtCore tells.
	return versionBySymbols(filepath.Join(filepath.Dir(resolved), fmt.Sprintf("libQt%sCore.so.%[1]s", suffix)))
}

// versionBySymbols serves bundles, which keep only the short name of a library. QtCore defines a symbol version
// for each minor version up to its own, and Qt's other libraries need the last of those.
func versionBySymbols(library string) (newest Version) {
	file, err := elf.Open(library)
	if err != nil {
		return Version{}
	}
	defer func() { _ = file.Close() }()
	consider := func(name string) {
		var v Version
		if _, err := fmt.Sscanf(name, "Qt_%d.%d", &v.Major, &v.Minor); err == nil && v.compare(newest) > 0 {
			newest = v
		}
	}
	defined, _ := file.DynamicVersions()
	for _, version := range defined {
		consider(version.Name)
	}
	needed, _ := file.DynamicVersionNeeds()
	for _, library := range needed {
		for _, version := range library.Needs {
			consider(version.Dep)
		}
	}
	return newest
}
