package keeper

import (
	"encoding/gob"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	keeperName = "qtpw-keeper"
	ordersFD   = 3
	eventsFD   = 4
)

func init() {
	if len(os.Args) == 2 && os.Args[0] == keeperName {
		keep(os.Args[1])
		syscall.Exit(0) // os.Exit sleeps for a second under the race detector
	}
}

func startKeeper(scratch string, orders, events, output *os.File) (*os.Process, error) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		return nil, err
	}
	defer func() { _ = null.Close() }()
	return os.StartProcess("/proc/self/exe", []string{keeperName, scratch}, &os.ProcAttr{
		Files: []*os.File{null, output, output, ordersFD: orders, eventsFD: events},
		// In a session of its own it survives Ctrl+C and a signal to our process group.
		Sys: &syscall.SysProcAttr{Setsid: true},
	})
}

func readPipe(fd uintptr, buffer []byte) (int, error) { return syscall.Read(int(fd), buffer) }

// keep is the keeper's whole life. It runs during init, and so on the main thread, which Pdeathsig needs.
func keep(scratch string) {
	syscall.CloseOnExec(ordersFD)
	syscall.CloseOnExec(eventsFD)
	orders := gob.NewDecoder(os.NewFile(ordersFD, "orders"))
	events := gob.NewEncoder(os.NewFile(eventsFD, "events"))

	var last order
	if orders.Decode(&last) == nil && !last.Release {
		later := make(chan order)
		go func() {
			defer close(later)
			for o := (order{}); orders.Decode(&o) == nil; {
				later <- o
			}
		}()
		last = supervise(last.Command, later, events)
		for o := range later {
			last = o
		}
	}
	if !last.Release && scratch != "" {
		_ = RemoveAll(scratch) // nobody is left to tell
	}
}

// supervise runs the command until the next order, which it returns, or until there can be none.
func supervise(command Command, orders <-chan order, events *gob.Encoder) (next order) {
	pid, err := start(command)
	started := event{PID: pid}
	errors.As(err, &started.Errno)
	_ = events.Encode(started) // a failed write means that the orders end too

	empty := make(chan struct{})
	go func() {
		reap(events)
		close(empty)
	}()
	signals := make(chan os.Signal, 1) // as when a CI job is cancelled, and each of its processes gets one
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	select {
	case next = <-orders:
	case <-signals:
	}

	if command.Grace > 0 {
		signalAll(syscall.SIGTERM)
	}
	// A process may fork while the others are killed, so this goes on until none is left.
	for wait := command.Grace; ; wait = 10 * time.Millisecond {
		select {
		case <-empty:
			return next
		case <-time.After(wait):
			signalAll(syscall.SIGKILL)
		}
	}
}

func start(command Command) (int, error) {
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return 0, err
	}
	return syscall.ForkExec(command.Path, command.Args, &syscall.ProcAttr{
		Dir:   command.Dir,
		Env:   command.Env,
		Files: []uintptr{0, 1, 2},
		// In a group of its own, a script's `kill 0` spares the keeper.
		Sys: &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL},
	})
}

func reap(events *gob.Encoder) {
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, 0, nil)
		if errors.Is(err, syscall.EINTR) {
			continue
		}
		_ = events.Encode(event{PID: pid, Status: status, Empty: err != nil})
		if err != nil {
			return
		}
	}
}

func signalAll(signal syscall.Signal) {
	for _, pid := range descendants(os.Getpid()) {
		_ = syscall.Kill(pid, signal) // it may have ended meanwhile
	}
}

// Processes returns the IDs of the program and of all that it has started, as far as they still run.
func (k *Keeper) Processes() []int { return descendants(k.process.Pid) }
