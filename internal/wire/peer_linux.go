package wire

import "golang.org/x/sys/unix"

// peerOf returns the ID of the process at the other end, as we see it: one in a container knows itself by another.
func peerOf(fd int) int {
	peer, err := unix.GetsockoptUcred(fd, unix.SOL_SOCKET, unix.SO_PEERCRED)
	if err != nil {
		return 0
	}
	return int(peer.Pid)
}
