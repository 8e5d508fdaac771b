//go:build unix

package registry

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

func isOurs(info fs.FileInfo) bool { return int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() }

func isPrivate(info fs.FileInfo) bool { return isOurs(info) && info.Mode().Perm()&0o077 == 0 }

func runs(pid int) bool { return pid > 0 && syscall.Kill(pid, 0) == nil }

func location() string {
	// An MCP client starts its servers without XDG_RUNTIME_DIR, and they must find what a terminal has listed.
	for _, dir := range []string{os.Getenv("XDG_RUNTIME_DIR"), fmt.Sprintf("/run/user/%d", os.Geteuid())} {
		if info, err := os.Stat(dir); err == nil && filepath.IsAbs(dir) && isOurs(info) {
			return filepath.Join(dir, "qtpw")
		}
	}
	return fmt.Sprintf("/tmp/qtpw-user-%d", os.Geteuid()) // TMPDIR differs between the programs that must find one another
}

// writeEntry makes a link. That appears whole, so a reader never takes half an entry for a dead one.
func writeEntry(path, endpoint string) error {
	_ = os.Remove(path)
	return os.Symlink(endpoint, path)
}

func readEntry(path string) (string, error) { return os.Readlink(path) }
