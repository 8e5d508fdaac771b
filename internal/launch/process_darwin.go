package launch

import (
	"errors"
	"os/exec"
	"regexp"
	"strconv"

	"golang.org/x/sys/unix"

	"github.com/qtpw/qtpw/internal/keeper"
)

func isStopped(pid int) bool {
	const stopped = 4 // SSTOP
	process, err := unix.SysctlKinfoProc("kern.proc.pid", pid)
	return err == nil && process.Proc.P_stat == stopped
}

// awaitEnd waits for the end of a process that is not our child, or else until all have ended.
func awaitEnd(pid int, k *keeper.Keeper) {
	queue, err := unix.Kqueue()
	if err == nil {
		defer func() { _ = unix.Close(queue) }()
		end := []unix.Kevent_t{{Ident: uint64(pid), Filter: unix.EVFILT_PROC, Flags: unix.EV_ADD, Fflags: unix.NOTE_EXIT}}
		for err = unix.EINTR; errors.Is(err, unix.EINTR); {
			_, err = unix.Kevent(queue, end, make([]unix.Kevent_t, 1), nil) // one that is gone is an event too
		}
	}
	if err != nil {
		<-k.Empty()
	}
}

// loadedGui returns the QtGui library that a process has loaded, or "".
func loadedGui(pid int) string {
	files, _ := exec.Command("/usr/sbin/lsof", "-a", "-p", strconv.Itoa(pid), "-d", "txt", "-Fn").Output()
	return string(regexp.MustCompile(`/.*/(QtGui\.framework/|libQt\dGui\.).*`).Find(files))
}
