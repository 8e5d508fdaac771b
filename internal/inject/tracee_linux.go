//go:build amd64 || arm64

package inject

import (
	"context"
	"errors"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	shortestPause = 10 * time.Microsecond
	longestPause  = 2 * time.Millisecond

	syscallStop = int32(unix.SIGTRAP) | 0x80 // the code of a stop at a system call, under PTRACE_O_TRACESYSGOOD
)

// tracee is a thread that the calling thread traces.
//
// Its stops are never collected with wait: that would clear the signal that a stop holds, and the signal would be lost
// if the tracer died before passing it on.
type tracee struct {
	tid     int
	stopped bool
	stop    unix.Siginfo // the last one
}

func seize(ctx context.Context, tid int) (*tracee, error) {
	t := &tracee{tid: tid}
	giveUp := time.Now().Add(tracerPatience)
	for {
		// Without PTRACE_O_EXITKILL, so that the thread outlives the tracer.
		err := t.request(unix.PTRACE_SEIZE, unix.PTRACE_O_TRACESYSGOOD)
		// Its memory could be opened, so a refusal most likely means another tracer.
		if !errors.Is(err, unix.EPERM) || ctx.Err() != nil || time.Now().After(giveUp) {
			return t, err
		}
		time.Sleep(longestPause)
	}
}

// reachSafePoint lets the thread run until it is stopped at a wait for events.
func (t *tracee) reachSafePoint(ctx context.Context) (registers, error) {
	if err := t.request(unix.PTRACE_INTERRUPT, 0); err != nil {
		return registers{}, err
	}
	_, err := t.runUntil(ctx, t.safePoints())
	if err != nil && ctx.Err() != nil {
		return registers{}, ErrNoSafePoint
	} else if err != nil {
		return registers{}, err
	}
	return t.registers()
}

// runUntil shows arrived each stop at a system call or an interruption, and passes signals on, until it accepts one.
func (t *tracee) runUntil(ctx context.Context, arrived func(registers) bool) (registers, error) {
	for signal := 0; ; {
		if t.stopped {
			t.stopped = false
			if err := t.request(unix.PTRACE_SYSCALL, signal); err != nil {
				return registers{}, err
			}
		}
		stop, err := t.nextStop(ctx)
		if err != nil {
			return registers{}, err
		}
		signal = heldSignal(stop)
		switch {
		case signal != 0:
		case stop.Signo != int32(unix.SIGTRAP): // job control has stopped the process: leave it so until SIGCONT
			t.stopped = false
			if err := t.request(unix.PTRACE_LISTEN, 0); err != nil {
				return registers{}, err
			}
		default:
			if r, err := t.registers(); err != nil || arrived(r) {
				return r, err
			}
		}
	}
}

// heldSignal returns the signal that the thread was about to receive, or 0 for a stop of another kind.
func heldSignal(stop unix.Siginfo) int {
	if stop.Code == syscallStop || stop.Code>>8 == unix.PTRACE_EVENT_STOP {
		return 0
	}
	return int(stop.Signo)
}

func (t *tracee) nextStop(ctx context.Context) (unix.Siginfo, error) {
	var stop unix.Siginfo
	for pause := shortestPause; ; pause = min(2*pause, longestPause) {
		if err := ctx.Err(); err != nil {
			return stop, err
		}
		_, _, errno := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GETSIGINFO, uintptr(t.tid), 0, uintptr(unsafe.Pointer(&stop)), 0, 0)
		if errno == 0 {
			t.stopped, t.stop = true, stop
			return stop, nil
		}
		if pause == longestPause {
			if _, err := gather(t.tid); err != nil {
				return stop, err
			}
		}
		span := unix.NsecToTimespec(pause.Nanoseconds())
		_ = unix.Nanosleep(&span, nil) // time.Sleep would round up to a millisecond
	}
}

// release lets go of a stopped thread. One that runs cannot be let go without being disturbed again.
func (t *tracee) release() bool {
	return t.stopped && t.request(unix.PTRACE_DETACH, 0) == nil
}

func (t *tracee) request(request, data int) error {
	if _, _, errno := unix.Syscall6(unix.SYS_PTRACE, uintptr(request), uintptr(t.tid), 0, uintptr(data), 0, 0); errno != 0 {
		return errno
	}
	return nil
}
