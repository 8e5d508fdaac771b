package launch

import (
	"errors"
	"fmt"
	"os"
	"regexp"

	"golang.org/x/sys/unix"

	"github.com/qtpw/qtpw/internal/keeper"
)

func isStopped(pid int) bool {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return regexp.MustCompile(`(?m)^State:\s+[Tt]`).Match(status)
}

// awaitEnd waits for the end of a process that is not our child, or else until all have ended.
func awaitEnd(pid int, k *keeper.Keeper) {
	fd, err := unix.PidfdOpen(pid, 0)
	if errors.Is(err, unix.ESRCH) {
		return
	} else if err != nil {
		<-k.Empty()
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
