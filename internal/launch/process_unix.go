//go:build unix

package launch

import (
	"fmt"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/qtpw/qtpw/internal/step"
)

const terminal = "/dev/tty"

// Signalled returns the exit of a process that a signal ended.
func Signalled(signal int) step.Exit {
	name := strings.TrimSpace(fmt.Sprintf("%s (%v)", signalName(signal), syscall.Signal(signal)))
	return step.Exit{Code: shellSignal + signal, Signal: name}
}

func signalName(signal int) string { return unix.SignalName(syscall.Signal(signal)) }

// IsCrash tells a fault of the process's own from a kill.
func IsCrash(exit step.Exit) bool {
	return slices.ContainsFunc([]syscall.Signal{syscall.SIGSEGV, syscall.SIGABRT, syscall.SIGBUS, syscall.SIGILL, syscall.SIGFPE},
		func(signal syscall.Signal) bool { return exit == Signalled(int(signal)) })
}

// signalOf returns the signal that ended a process, or 0.
func signalOf(status syscall.WaitStatus) int { return max(int(status.Signal()), 0) }

func (*process) requestStack(pid int) error { return unix.Kill(pid, unix.SIGURG) }
