package wire

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32             = windows.NewLazySystemDLL("kernel32.dll")
	performanceCounter   = kernel32.NewProc("QueryPerformanceCounter")
	performanceFrequency = kernel32.NewProc("QueryPerformanceFrequency")
)

// monotonicClock reads the clock of an agent on this machine, in microseconds.
func monotonicClock() int64 {
	var count, perSecond int64 // neither call can fail
	_, _, _ = performanceCounter.Call(uintptr(unsafe.Pointer(&count)))
	_, _, _ = performanceFrequency.Call(uintptr(unsafe.Pointer(&perSecond)))
	return count/perSecond*1e6 + count%perSecond*1e6/perSecond
}
