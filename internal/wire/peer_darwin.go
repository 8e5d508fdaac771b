package wire

import "golang.org/x/sys/unix"

// peerOf returns the ID of the process at the other end.
func peerOf(fd int) int {
	pid, _ := unix.GetsockoptInt(fd, unix.SOL_LOCAL, unix.LOCAL_PEERPID)
	return pid
}
