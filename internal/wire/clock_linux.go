package wire

import "golang.org/x/sys/unix"

// monotonicClock reads the clock of an agent on this machine, in microseconds.
func monotonicClock() int64 {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC, &now) // every kernel has this clock
	return now.Nano() / 1000
}
