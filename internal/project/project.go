// Package project finds out from a QML file's surroundings how its imports resolve in the real app.
package project

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Project is the source tree around a QML file.
type Project struct {
	// Dirs lists its folders, from the root down, but for hidden ones and builds.
	Dirs []string
	// ImportPaths holds the folders under which its modules lie by their names.
	ImportPaths []string
	// Modules holds the other modules, which only a build or an installation puts where an import finds them.
	Modules []Module
	// Resources holds the file for each path under qrc:, as its .qrc files list them.
	Resources map[string]string
	// ControlsConf is the qtquickcontrols2.conf nearest above the file, if there is one.
	ControlsConf string
}

// Module is a QML module in a source tree.
type Module struct {
	URI, Dir string
	Qmldir   string // the text of the qmldir that a build would generate; empty if the folder has its own
}

// mostDirs bounds the search in a tree of any size. The folders above the file are always looked at.
const mostDirs = 2000

// Around returns the project of the file at an absolute path.
func Around(file string) Project {
	var p Project
	above, isProject := upToRoot(filepath.Dir(file))
	if isProject {
		p.Dirs = Below(above[len(above)-1])
	} else {
		p.Dirs = []string{above[0]}
	}
	for _, dir := range above {
		if conf := filepath.Join(dir, "qtquickcontrols2.conf"); p.ControlsConf == "" && exists(conf) {
			p.ControlsConf = conf
		}
	}
	dirs := slices.Concat(above, p.Dirs)
	p.Resources = resourcesIn(qrcFilesIn(dirs))
	// Of two modules with one name, the nearer counts.
	known := map[string]bool{}
	for _, dir := range dirs {
		m, ok := moduleIn(dir)
		if !ok || known[m.URI] {
			continue
		}
		known[m.URI] = true
		root, fits := strings.CutSuffix(dir, string(filepath.Separator)+m.Path())
		// A list of import paths cannot hold one with its separator in it.
		if !fits || m.Qmldir != "" || strings.ContainsRune(root, filepath.ListSeparator) {
			p.Modules = append(p.Modules, m)
		} else if !slices.Contains(p.ImportPaths, root) {
			p.ImportPaths = append(p.ImportPaths, root)
		}
	}
	return p
}

// Path returns where below an import path the module is looked for.
func (m Module) Path() string { return strings.ReplaceAll(m.URI, ".", string(filepath.Separator)) }

var cmakeProject = regexp.MustCompile(`(?im)^\s*project\s*\(`)

// upToRoot returns a folder and those above it, up to the nearest that is a project's root. Without one it goes as far
// as there are qmldir files.
func upToRoot(dir string) (dirs []string, isProject bool) {
	home, _ := os.UserHomeDir()
	inModule := 1
	for ; ; dir = filepath.Dir(dir) {
		if dirs = append(dirs, dir); dir == home || dir == filepath.Dir(dir) {
			return dirs[:inModule], false
		}
		entries, _ := os.ReadDir(dir) // a folder that cannot be read is no root
		for _, entry := range entries {
			switch name, ext := entry.Name(), filepath.Ext(entry.Name()); {
			case name == ".git" || name == "pyproject.toml" || ext == ".pro" || ext == ".qmlproject" || ext == ".pyproject",
				name == "CMakeLists.txt" && cmakeProject.MatchString(read(filepath.Join(dir, name))):
				return dirs, true
			case name == "qmldir":
				inModule = len(dirs)
			}
		}
	}
}

// Below returns a folder and those in it, the shallowest first, but for hidden ones and builds.
func Below(root string) []string {
	dirs := []string{root}
	for i := 0; i < len(dirs) && len(dirs) < mostDirs; i++ {
		entries, _ := os.ReadDir(dirs[i]) // what cannot be read cannot be imported either
		for _, entry := range entries {
			dir := filepath.Join(dirs[i], entry.Name())
			if entry.IsDir() && entry.Name()[0] != '.' && entry.Name() != "node_modules" && !exists(filepath.Join(dir, "CMakeCache.txt")) {
				dirs = append(dirs, dir)
			}
		}
	}
	return dirs
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// read returns "" for a file that cannot be read.
func read(path string) string {
	text, _ := os.ReadFile(path)
	return string(bytes.TrimPrefix(text, []byte("\uFEFF")))
}

var relativeImport = regexp.MustCompile(`(?m)^\s*\.?import\s+["']([^"':]+)["']`)

// ImportedDirs returns the folders that a file reaches by relative imports, also through the files in them.
func ImportedDirs(file string) []string {
	dirs := []string{filepath.Dir(file)}
	for i := 0; i < len(dirs) && len(dirs) < mostDirs; i++ {
		for _, name := range namesIn(dirs[i]) {
			if ext := filepath.Ext(name); ext != ".qml" && ext != ".js" {
				continue
			}
			for _, match := range relativeImport.FindAllStringSubmatch(read(filepath.Join(dirs[i], name)), -1) {
				dir := filepath.Join(dirs[i], match[1])
				if strings.HasSuffix(dir, "js") && !exists(dir+string(filepath.Separator)) {
					dir = filepath.Dir(dir)
				}
				if !slices.Contains(dirs, dir) {
					dirs = append(dirs, dir)
				}
			}
		}
	}
	return dirs
}
