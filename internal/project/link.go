package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Links lays a project's Modules out under one import path, as a build would, out of symbolic links to the sources.
type Links struct {
	dir     string
	modules []Module // an inner one before the one around it
}

// LinkModules makes the links in an empty folder. It writes nothing anywhere else.
func (p Project) LinkModules(dir string) (Links, error) {
	l := Links{dir, slices.Clone(p.Modules)}
	// All folders come first, so that none is made through a link.
	for _, m := range l.modules {
		if err := os.MkdirAll(l.placeOf(m), 0o700); err != nil {
			return l, err
		}
	}
	for _, m := range l.modules {
		if m.Qmldir != "" {
			if err := os.WriteFile(filepath.Join(l.placeOf(m), "qmldir"), []byte(m.Qmldir), 0o600); err != nil {
				return l, err
			}
		}
	}
	for _, m := range l.modules {
		for _, name := range namesIn(m.Dir) {
			if err := os.Symlink(filepath.Join(m.Dir, name), filepath.Join(l.placeOf(m), name)); err != nil && !errors.Is(err, fs.ErrExist) {
				return l, err
			}
		}
	}
	slices.SortFunc(l.modules, func(a, b Module) int { return len(b.Dir) - len(a.Dir) })
	return l, nil
}

func namesIn(dir string) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (l Links) placeOf(m Module) string { return filepath.Join(l.dir, m.Path()) }

// Linked returns the path by which to load a source file: inside its module, if only that has a qmldir.
func (l Links) Linked(source string) string {
	for _, m := range l.modules {
		if rest, inside := strings.CutPrefix(source, m.Dir+string(filepath.Separator)); inside && m.Qmldir != "" {
			return filepath.Join(l.placeOf(m), rest)
		}
	}
	return source
}

// Source is the reverse of Linked, for a file of any module.
func (l Links) Source(linked string) string {
	source, longest := linked, 0
	for _, m := range l.modules {
		if rest, inside := strings.CutPrefix(linked, l.placeOf(m)+string(filepath.Separator)); inside && len(m.URI) > longest {
			source, longest = filepath.Join(m.Dir, rest), len(m.URI)
		}
	}
	return source
}
