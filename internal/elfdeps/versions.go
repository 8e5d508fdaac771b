package elfdeps

import (
	"debug/elf"
	"slices"
)

// Lack is a version of a library that another needs, and that the copy at hand is too old to have.
type Lack struct {
	Library
	Version string // such as "GLIBCXX_3.4.29" or "Qt_6.4"
}

// FirstLack tells why the loader would refuse a library in a process that has loaded these files. It finds nothing
// where the process lacks a needed library altogether.
func FirstLack(library string, loaded []string) (Lack, bool) {
	file, err := elf.Open(library)
	if err != nil {
		return Lack{}, false
	}
	defer func() { _ = file.Close() }()
	needs, _ := file.DynamicVersionNeeds()
	for _, path := range loaded {
		name, versions := offered(path)
		for _, need := range needs {
			if need.Name != name {
				continue
			}
			for _, version := range need.Needs {
				if !slices.Contains(versions, version.Dep) {
					return Lack{Library{name, path}, version.Dep}, true
				}
			}
		}
	}
	return Lack{}, false
}

// offered returns a library's name and the versions that it defines.
func offered(path string) (name string, versions []string) {
	file, err := elf.Open(path)
	if err != nil {
		return "", nil
	}
	defer func() { _ = file.Close() }()
	names, _ := file.DynString(elf.DT_SONAME)
	defined, _ := file.DynamicVersions()
	if len(names) == 0 || len(defined) == 0 {
		return "", nil // the loader takes a library without versions for any
	}
	for _, version := range defined {
		versions = append(versions, version.Name)
	}
	return names[0], versions
}
