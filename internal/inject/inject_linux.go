//go:build amd64 || arm64

package inject

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// threadPatience is how long one thread gets to reach a safe point before another is tried.
	threadPatience = time.Second
	// tracerPatience is how long to wait for another tracer to leave, as another qtpw soon does.
	tracerPatience = 2 * threadPatience
)

// Run makes the process perform the call. If the context ends once the call has begun, the process finishes it alone.
func Run(ctx context.Context, pid int, call Call) error {
	if err := Check(pid, call.Library); err != nil {
		return err
	}
	if f, _ := gather(pid); f.parent == os.Getpid() && (f.yama == 0 || awaited(pid)) {
		return runInHelper(ctx, pid, call)
	}
	return runHere(ctx, pid, call)
}

func runHere(ctx context.Context, pid int, call Call) error {
	memory, err := openMemory(pid)
	if err != nil {
		return explain(pid, err)
	}
	defer memory.close()
	for round := 0; ; round++ {
		tid := pid
		if round%2 == 1 {
			tid = waitingThread(pid)
		}
		err = onOwnThread(func() (bool, error) { return callOn(ctx, memory, tid, call) })
		if !errors.Is(err, ErrNoSafePoint) || ctx.Err() != nil {
			return explain(pid, err)
		}
	}
}

// callOn makes one thread perform the call, and reports whether it has let go of that thread.
func callOn(ctx context.Context, memory *memory, tid int, call Call) (released bool, err error) {
	t, err := seize(ctx, tid)
	if err != nil {
		return true, err
	}
	defer func() { released = t.release() }()

	patience, cancel := context.WithTimeout(ctx, threadPatience)
	defer cancel()
	at, err := t.reachSafePoint(patience)
	if err != nil {
		return false, err
	}
	routine, err := install(memory, at, call)
	if err != nil {
		return false, err
	}
	if err := t.setRegisters(routine.start); err != nil {
		return false, err
	}
	end, err := t.runUntil(ctx, routine.reports)
	if ctx.Err() != nil && err != nil {
		return false, fmt.Errorf("it did not finish loading %s: %w", call.Library, err)
	} else if err != nil {
		return false, err
	}
	if reason := end.report(); reason != 0 {
		return false, Failure(memory.text(reason))
	}
	return false, nil
}

// onOwnThread runs trace on one thread, as the kernel takes ptrace requests only from the thread that attached.
// Where trace could not let go, the thread ends, which makes the kernel do so.
func onOwnThread(trace func() (released bool, err error)) error {
	result := make(chan error)
	go func() {
		runtime.LockOSThread()
		if unix.Gettid() == os.Getpid() { // Go never ends the main thread: keep it taken, and use another
			err := onOwnThread(trace)
			runtime.UnlockOSThread()
			result <- err
			return
		}
		released, err := trace()
		if released {
			runtime.UnlockOSThread()
		}
		result <- err
	}()
	return <-result
}

// waitingThread returns a thread that waits for events, for an app whose event loop is not on its main thread.
func waitingThread(pid int) int {
	for tid, call := range blockedCalls(pid) {
		if waitsForEvents(call.number) {
			return tid
		}
	}
	return pid
}

// blockedCall is the system call that a thread sleeps in, with its first two arguments.
type blockedCall struct{ number, first, second uint64 }

// blockedCalls returns the calls that the threads of a process sleep in, by thread.
func blockedCalls(pid int) map[int]blockedCall {
	calls := map[int]blockedCall{}
	threads, _ := os.ReadDir(procPath(pid, "task"))
	for _, thread := range threads {
		line, _ := os.ReadFile(procPath(pid, "task", thread.Name(), "syscall"))
		var call blockedCall
		if _, err := fmt.Sscan(string(line), &call.number, &call.first, &call.second); err == nil {
			tid, _ := strconv.Atoi(thread.Name())
			calls[tid] = call
		}
	}
	return calls
}

func procPath(pid int, names ...string) string {
	return "/proc/" + strconv.Itoa(pid) + "/" + strings.Join(names, "/")
}
