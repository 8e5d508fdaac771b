// Package inject makes a running process load a library and call one of its functions.
//
// On Windows a new thread in the process does both.
//
// On Linux it stops one thread at a safe point, where the thread waits for events and so holds none of the allocator's or the
// loader's locks. It writes a short routine into the unused end of a page of code, and what the routine needs onto the
// free part of the thread's stack. One change of registers then starts the routine, which calls dlopen, puts every
// register back by itself and resumes the wait. Nothing before that change alters what the process does, and nothing
// after it needs the tracer: the process is sound at whatever moment the tracer dies.
package inject

import "errors"

// Call names a C function `const char *Function(const char *Argument)`, which returns null or the reason why it failed.
// It may be called on any thread, and must not wait for another.
type Call struct {
	Library  string // an absolute path, or the soname of one that is loaded already
	Function string
	Argument string
}

// Failure is the reason that the loader or the called function gave.
type Failure string

func (f Failure) Error() string { return string(f) }

var (
	// ErrUnsupported is returned on a system where there is no injection.
	ErrUnsupported = errors.New("attaching to a running app is not supported on this system, only on Windows and on Linux for amd64 and arm64; " +
		"start the app with `qtpw run` or qt.Launch")
	// ErrGone is returned for a process that does not exist, or ends on the way.
	ErrGone = errors.New("it is not running; `qtpw ps` lists the Qt apps that are")
	// ErrNoSafePoint is returned when time runs out before the process waits for events.
	ErrNoSafePoint = errors.New("it did not return to its event loop")
)
