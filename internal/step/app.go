package step

import (
	"time"

	"github.com/qtpw/qtpw/internal/wire"
)

// T is the part of testing.TB that qtpw needs.
type T interface {
	Helper()
	Name() string
	Logf(format string, args ...any)
	Errorf(format string, args ...any)
	FailNow()
	Failed() bool
	Cleanup(func())
}

// Process is what the runner can learn of an app from outside, to explain a failure.
type Process interface {
	// Exit waits up to patience for the app to end, and returns nil if it still runs.
	Exit(patience time.Duration) *Exit
	// Output returns the last of what the app has written to its standard output and error.
	Output() string
	// Backtrace returns where the GUI thread crashed or, in a running app, where it is now; "" if unknown.
	Backtrace() string
}

// Exit is how an app ended.
type Exit struct {
	Code   int    // 128 and the signal's number, after a signal
	Signal string // such as "SIGSEGV (segmentation fault)"; empty when the app exited by itself
}

// Link is a live app: the connection to its agent, and its process.
type Link struct {
	Conn    *wire.Conn
	Process Process // nil where the process is out of reach, as behind a forwarded socket
	// Elsewhere marks an app on another machine or in a container: its pid and its paths mean nothing here.
	Elsewhere bool
}
