package preview

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/qtpw/qtpw/internal/project"
)

// lull is how long the files must rest, as an editor saves in several steps.
const lull = 40 * time.Millisecond

// Watch calls render now, and again after each change to a file of the request's project or import paths, until the
// context ends or render fails. Changes to the file output do not count.
func Watch(ctx context.Context, r Request, output string, render func() error) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watching the files: %w", err)
	}
	defer func() { _ = watcher.Close() }()
	file, _ := filepath.Abs(r.File) // a render reports a lost working folder
	output, _ = filepath.Abs(output)
	due := time.After(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case err := <-watcher.Errors:
			return fmt.Errorf("watching the files: %w", err)
		case event := <-watcher.Events:
			if event.Op != fsnotify.Chmod && !strings.HasPrefix(event.Name, output) && !isScratch(event.Name) {
				due = time.After(lull)
			}
		case <-due:
			// Anew each time, for the folders and the imports that have come since.
			for _, dir := range watched(file, r.ImportPaths) {
				if err := watcher.Add(dir); err != nil && dir == filepath.Dir(file) {
					return fmt.Errorf("watching %s: %w", dir, err)
				}
			}
			if err := render(); err != nil {
				return err
			}
		}
	}
}

// isScratch is true for what editors and logs write all the time, and no component reads.
func isScratch(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{".log", ".out", ".jsonl", ".tmp"}, filepath.Ext(name))
}

func watched(file string, importPaths []string) []string {
	dirs := slices.Concat(project.Below(filepath.Dir(file)), project.Around(file).Dirs, project.ImportedDirs(file))
	for _, path := range importPaths {
		path, _ = filepath.Abs(path)
		dirs = append(dirs, project.Below(path)...)
	}
	return dirs
}
