//go:build unix

package registry

import (
	"io/fs"
	"os"
	"syscall"
)

// sharedTemp ignores TMPDIR, which differs between the programs that must find one another.
func sharedTemp() string { return "/tmp" }

func isOurs(info fs.FileInfo) bool { return int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() }

func isPrivate(info fs.FileInfo) bool { return isOurs(info) && info.Mode().Perm()&0o077 == 0 }

func runs(pid int) bool { return pid > 0 && syscall.Kill(pid, 0) == nil }
