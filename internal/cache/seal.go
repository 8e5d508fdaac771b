package cache

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
)

const sealName = "checksums"

// Seal notes what a folder holds, for Intact.
func Seal(dir string) error {
	sums, err := checksums(dir)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, sealName), sums, 0o644)
}

// Intact reports whether a folder holds what it did when it was sealed. A library that a full disk or a power cut has
// cut short would crash the app that loads it.
func Intact(dir string) bool {
	sealed, err := os.ReadFile(filepath.Join(dir, sealName))
	if err != nil {
		return false
	}
	sums, err := checksums(dir)
	return err == nil && bytes.Equal(sums, sealed)
}

func checksums(dir string) (sums []byte, _ error) {
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == sealName {
			return err
		}
		content, err := fs.ReadFile(files, path)
		sums = fmt.Appendf(sums, "%08x %s\n", crc32.ChecksumIEEE(content), path)
		return err
	})
	return sums, err
}
