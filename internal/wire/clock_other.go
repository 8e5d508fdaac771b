//go:build !linux

package wire

// monotonicClock is unknown here, so the agent's greeting stands.
func monotonicClock() int64 { return 0 }
