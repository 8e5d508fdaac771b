//go:build unix

package bench

import (
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func socketPair(b *testing.B) (near, far *os.File) {
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	require.NoError(b, err)
	syscall.CloseOnExec(ends[0])
	return os.NewFile(uintptr(ends[0]), "near"), os.NewFile(uintptr(ends[1]), "far")
}
