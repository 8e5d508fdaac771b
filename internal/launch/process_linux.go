package launch

import (
	"errors"
	"fmt"
	"net"
	"os"
	"regexp"
	"syscall"

	"golang.org/x/sys/unix"
)

func signalName(signal int) string { return unix.SignalName(syscall.Signal(signal)) }

func requestStack(pid int) error { return unix.Kill(pid, unix.SIGURG) }

func isStopped(pid int) bool {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return regexp.MustCompile(`(?m)^State:\s+[Tt]`).Match(status)
}

// PeerOf returns the ID of the process at the other end, as we see it: one in a container knows itself by another.
func PeerOf(socket *net.UnixConn) (pid int) {
	if raw, err := socket.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) {
			if peer, err := unix.GetsockoptUcred(int(fd), unix.SOL_SOCKET, unix.SO_PEERCRED); err == nil {
				pid = int(peer.Pid)
			}
		})
	}
	return pid
}

// awaitEnd waits for the end of a process that is not our child, or else until all have ended.
func awaitEnd(pid int, allEnded <-chan struct{}) {
	fd, err := unix.PidfdOpen(pid, 0)
	if errors.Is(err, unix.ESRCH) {
		return
	} else if err != nil {
		<-allEnded
		return
	}
	defer func() { _ = unix.Close(fd) }()
	for err = unix.EINTR; errors.Is(err, unix.EINTR); {
		_, err = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, -1)
	}
}

// loadedGui returns the QtGui library that a process has loaded, or "".
func loadedGui(pid int) string {
	maps, _ := os.ReadFile(fmt.Sprintf("/proc/%d/maps", pid))
	return string(regexp.MustCompile(`/.*/libQt\dGui.*\.so.*`).Find(maps))
}
