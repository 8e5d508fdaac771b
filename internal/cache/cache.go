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

// Dir returns the folder for one kind of entry. It does not create it.
func Dir(kind string) (string, error) {
	root, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("qtpw needs a cache folder: %w", err)
	}
	return filepath.Join(root, "qtpw", kind), nil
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
