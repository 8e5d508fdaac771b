//go:build unix

package cache

import (
	"io/fs"
	"os"
	"syscall"
)

// othersCanWrite leaves out root, who can anyway, and who may have filled the cache of a container's image.
func othersCanWrite(info fs.FileInfo) bool {
	owner := int(info.Sys().(*syscall.Stat_t).Uid)
	return owner != os.Geteuid() && owner != 0 || info.Mode().Perm()&0o022 != 0
}
