package wire

import "golang.org/x/sys/unix"

// monotonicClock reads the clock of an agent on this machine, in microseconds. It is libc++'s steady_clock.
func monotonicClock() int64 {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC_RAW, &now) // every supported macOS has this clock
	return now.Nano() / 1000
}
