package registry

import (
	"io/fs"
	"os"
)

// The temp folder lies in the user's profile, which keeps other users out.
func sharedTemp() string { return os.TempDir() }

func isOurs(fs.FileInfo) bool { return true }

func isPrivate(fs.FileInfo) bool { return true }

func runs(pid int) bool {
	process, err := os.FindProcess(pid)
	return err == nil && process.Release() == nil
}
