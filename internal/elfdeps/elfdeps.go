// Package elfdeps finds the shared libraries of an ELF program, as the dynamic loader would, without running it.
package elfdeps

import (
	"debug/elf"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Library is a shared library that a program needs.
type Library struct {
	Name string // such as "libQt6Core.so.6"
	Path string // "" if it was not found
}

// Libraries yields what a program needs, directly or not, nearest first. libraryPath is its LD_LIBRARY_PATH.
func Libraries(program, libraryPath string) iter.Seq[Library] {
	return func(yield func(Library) bool) {
		type user struct {
			path  string
			rpath []string // a library inherits the RPATH of what needs it, but not the RUNPATH
		}
		if resolved, err := filepath.EvalSymlinks(program); err == nil {
			program = resolved // $ORIGIN is the folder of the file itself
		}
		seen := map[string]bool{}
		for queue := []user{{path: program}}; len(queue) > 0; queue = queue[1:] {
			object, err := read(queue[0].path)
			if err != nil {
				continue
			}
			rpath := slices.Concat(object.rpath, queue[0].rpath)
			dirs := slices.Concat(filepath.SplitList(libraryPath), object.runpath, SystemDirs())
			if len(object.runpath) == 0 {
				dirs = slices.Concat(rpath, dirs)
			}
			for _, name := range object.needed {
				if seen[name] {
					continue
				}
				seen[name] = true
				library := Library{Name: name, Path: find(name, dirs, object.machine)}
				if !yield(library) {
					return
				}
				queue = append(queue, user{library.Path, rpath})
			}
		}
	}
}

type object struct {
	machine                elf.Machine
	needed, rpath, runpath []string
}

func read(path string) (object, error) {
	file, err := elf.Open(path)
	if err != nil {
		return object{}, err
	}
	defer func() { _ = file.Close() }()
	origin := strings.NewReplacer("${ORIGIN}", filepath.Dir(path), "$ORIGIN", filepath.Dir(path))
	dirs := func(tag elf.DynTag) []string {
		lists, _ := file.DynString(tag)
		return filepath.SplitList(origin.Replace(strings.Join(lists, ":")))
	}
	needed, err := file.DynString(elf.DT_NEEDED)
	return object{file.Machine, needed, dirs(elf.DT_RPATH), dirs(elf.DT_RUNPATH)}, err
}

func find(name string, dirs []string, machine elf.Machine) string {
	if filepath.IsAbs(name) {
		return name
	}
	for _, dir := range dirs {
		path := filepath.Join(dir, name)
		if file, err := elf.Open(path); err == nil {
			_ = file.Close()
			if file.Machine == machine {
				return path
			}
		}
	}
	return ""
}

// SystemDirs returns the folders in which the loader looks last.
var SystemDirs = sync.OnceValue(func() []string {
	return append(configured("/etc/ld.so.conf"), "/lib64", "/usr/lib64", "/lib", "/usr/lib")
})

func configured(pattern string) (dirs []string) {
	if !filepath.IsAbs(pattern) {
		pattern = filepath.Join("/etc", pattern)
	}
	files, _ := filepath.Glob(pattern)
	for _, file := range files {
		text, _ := os.ReadFile(file)
		for line := range strings.Lines(string(text)) {
			line = strings.TrimSpace(line)
			if included, ok := strings.CutPrefix(line, "include "); ok {
				dirs = append(dirs, configured(strings.TrimSpace(included))...)
			} else if filepath.IsAbs(line) {
				dirs = append(dirs, line)
			}
		}
	}
	return dirs
}
