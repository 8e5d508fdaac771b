package tracing

import (
	"regexp"
	"runtime"
	"strings"
	"sync"
)

// A stack is cheap to take. Finding its lines is left for later.
type stack [16]uintptr

func callSite() (s stack) {
	runtime.Callers(3, s[:])
	return s
}

func panicking() bool {
	var callers [32]uintptr
	for frames, more := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])]), true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); frame.Function == "runtime.gopanic" {
			return true
		}
	}
	return false
}

var (
	ownFunction = regexp.MustCompile(`^github\.com/qtpw/qtpw/(internal/|(qt|locator|expect)\.)`)
	knownLines  sync.Map // runtime.Frame by stack
)

// usersLine returns the innermost line that is not qtpw's own.
func (s stack) usersLine() (file string, line int) {
	known, ok := knownLines.Load(s)
	for frames := runtime.CallersFrames(s[:]); !ok; {
		frame, more := frames.Next()
		known, ok = frame, !more || !ownFunction.MatchString(frame.Function) || strings.HasSuffix(frame.File, "_test.go")
		if ok {
			knownLines.Store(s, frame)
		}
	}
	return known.(runtime.Frame).File, known.(runtime.Frame).Line
}
