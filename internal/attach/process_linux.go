package attach

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/qtpw/qtpw/internal/backtrace"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// process is an app that need not be our child, seen from outside.
type process struct {
	pid    int
	handle *os.File // a pidfd, which the garbage collector closes; nil before Linux 5.3
	exit   *step.Exit
}

func watch(pid int) *process {
	p := &process{pid: pid}
	if fd, err := unix.PidfdOpen(pid, 0); err == nil {
		p.handle = os.NewFile(uintptr(fd), "pidfd")
	}
	return p
}

// Exit implements step.Process. The code is -1 where the kernel no longer tells it.
func (p *process) Exit(patience time.Duration) *step.Exit {
	for deadline := time.Now().Add(patience); p.exit == nil && p.pid != 0; time.Sleep(2 * time.Millisecond) {
		if p.exit = p.look(); p.exit != nil || !time.Now().Before(deadline) {
			break
		}
	}
	return p.exit
}

func (p *process) look() *step.Exit {
	const state, exitCode = 0, 49 // among the fields of /proc/PID/stat that follow the name
	stat := p.read("stat")
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])

	// Once its parent has collected a process, only Linux 6.15 and later still tell how it ended.
	if info := (unix.PidfdInfo{Mask: unix.PIDFD_INFO_EXIT}); p.handle != nil &&
		unix.IoctlPidfdInfo(int(p.handle.Fd()), &info) == nil && info.Mask&unix.PIDFD_INFO_EXIT != 0 {
		return exitOf(int(info.Exit_code))
	}
	switch {
	case len(fields) <= exitCode:
		return &step.Exit{Code: -1}
	case fields[state] == "Z":
		status, _ := strconv.Atoi(fields[exitCode])
		return exitOf(status)
	}
	return nil
}

func exitOf(code int) *step.Exit {
	status := syscall.WaitStatus(code)
	if status.Signaled() {
		return new(launch.Signalled(int(status.Signal())))
	}
	return &step.Exit{Code: status.ExitStatus()}
}

// Backtrace implements step.Process. With no signal handler of ours in the app, it has the innermost frame alone, and
// only of a main thread that is blocked.
func (p *process) Backtrace() string {
	call := strings.Fields(p.read("syscall"))
	if len(call) < 3 || p.Exit(0) != nil {
		return ""
	}
	return backtrace.Format(strings.TrimPrefix(call[len(call)-1], "0x") + "\n" + p.read("maps"))
}

func (p *process) read(name string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.pid, name)) // empty once the process is gone
	return string(text)
}
