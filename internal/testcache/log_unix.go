//go:build unix

package testcache

import "os"

// spoil puts an empty file in the log's place.
func spoil(log string) error {
	if err := os.Remove(log); err != nil {
		return err
	}
	return os.WriteFile(log, nil, 0o600)
}
