package keeper

import (
	"encoding/gob"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"
)

const keeperName = "qtpw-keeper"

func init() {
	if len(os.Args) == 2 && os.Args[0] == keeperName {
		keep(os.Args[1])
		syscall.Exit(0) // os.Exit sleeps for a second under the race detector
	}
}

// keep is the keeper's whole life. It runs during init, and so on the main thread, which Linux's Pdeathsig needs.
func keep(scratch string) {
	in, out := ownPipes()
	orders, events := gob.NewDecoder(in), gob.NewEncoder(out)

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
