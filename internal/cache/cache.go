// Package cache is qtpw's part of the user's cache folder. An entry that goes unused for a month is deleted.
package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const (
	maxAge = 30 * 24 * time.Hour
	// An entry's time is renewed this seldom, so that using it writes nothing.
	renewal = 24 * time.Hour
)

// Dir returns the folder for one kind of entry. It does not create it. Apps load code from there, so it refuses a folder
// that another user could write to.
func Dir(kind string) (string, error) {
	root, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("qtpw needs a cache folder: %w", err)
	}
	own := filepath.Join(root, "qtpw")
	// Made before the check, so that nobody else can make it afterwards.
	if err := os.MkdirAll(own, 0o700); err != nil {
		return "", fmt.Errorf("qtpw needs a cache folder; set XDG_CACHE_HOME to one that can be written: %w", err)
	}
	dir := filepath.Join(own, kind)
	for _, path := range []string{own, dir} {
		if info, err := os.Stat(path); err == nil && othersCanWrite(info) {
			return "", fmt.Errorf("another user can write to %s, and could put code into your apps; delete it, or set XDG_CACHE_HOME to a folder of yours", path)
		}
	}
	return dir, nil
}

// Use reports whether an entry exists, and keeps it from being pruned.
func Use(entry string) bool {
	info, err := os.Stat(entry)
	if err != nil {
		return false
	}
	if now := time.Now(); now.Sub(info.ModTime()) > renewal {
		_ = os.Chtimes(entry, now, now) // a read-only cache is never pruned either
	}
	return true
}

// Prune deletes the folders in dir that have gone unused. What it cannot delete waits for the next time.
func Prune(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() && time.Since(info.ModTime()) > maxAge {
			// Renamed first, so that an interruption leaves no half of an entry under its name.
			path := filepath.Join(dir, entry.Name())
			if os.Rename(path, path+".old") == nil {
				_ = os.RemoveAll(path + ".old")
			}
		}
	}
}
