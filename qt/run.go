package qt

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/qtpw/qtpw/internal/step"
)

// The causes that errors.Is finds in the error of [Run].
var (
	ErrTimeout   = step.ErrTimeout   // a step's time was up
	ErrAmbiguous = step.ErrAmbiguous // a step needed one element and found several
	ErrCrashed   = step.ErrCrashed   // the app crashed or exited
	ErrFrozen    = step.ErrFrozen    // the app did not handle events
)

// Run gives the API a T outside go test. It returns the first failure, with its whole message, once the apps that
// the function started are closed. When the context ends, so does the step that is waiting.
func Run(ctx context.Context, script func(T)) error {
	if err := context.Cause(ctx); err != nil {
		return err
	}
	t := &scriptT{ctx: ctx}
	t.isolated(func() { script(t) })
	for cleanup := t.nextCleanup(); cleanup != nil; cleanup = t.nextCleanup() {
		t.isolated(cleanup)
	}
	if t.panicked != nil {
		panic(t.panicked)
	}
	if t.failure != nil && ctx.Err() != nil {
		return fmt.Errorf("%w: %v", context.Cause(ctx), t.failure) //nolint:errorlint // the step failed only because of the context
	}
	return t.failure
}

// scriptT is the T of Run.
type scriptT struct {
	ctx      context.Context
	panicked any

	mu       sync.Mutex
	failure  error
	cleanups []func()
	helpers  map[uintptr]bool
}

// leave is the panic by which FailNow leaves a script, which so runs on the caller's goroutine.
type leave struct{ t *scriptT }

func (t *scriptT) isolated(f func()) {
	defer func() {
		if r := recover(); r != nil && r != (leave{t}) && t.panicked == nil {
			t.panicked = r
		}
	}()
	f()
}

func (t *scriptT) nextCleanup() (cleanup func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if n := len(t.cleanups); n > 0 {
		cleanup, t.cleanups = t.cleanups[n-1], t.cleanups[:n-1]
	}
	return cleanup
}

// Context lets Launch and the steps end with the script's context.
func (t *scriptT) Context() context.Context { return t.ctx }

func (t *scriptT) Name() string { return "Run" }

func (t *scriptT) Logf(string, ...any) {}

func (t *scriptT) Helper() {
	var pc [1]uintptr
	runtime.Callers(2, pc[:])
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.helpers == nil {
		t.helpers = map[uintptr]bool{}
	}
	t.helpers[pc[0]] = true
}

func (t *scriptT) Errorf(format string, args ...any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.failure == nil {
		t.failure = fmt.Errorf("%s: %w", t.callSite(), step.Reported(format, args...))
	}
}

// callSite returns the file and line of the first caller of Errorf that is not a helper.
func (t *scriptT) callSite() string {
	helpers := map[string]bool{}
	for pc := range t.helpers {
		frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		helpers[frame.Function] = true
	}
	var stack [64]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(3, stack[:])])
	for {
		if frame, more := frames.Next(); !helpers[frame.Function] || !more {
			return fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line)
		}
	}
}

func (t *scriptT) FailNow() {
	t.mu.Lock()
	if t.failure == nil {
		t.failure = errors.New("the script called FailNow")
	}
	t.mu.Unlock()
	panic(leave{t})
}

func (t *scriptT) Failed() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.failure != nil
}

func (t *scriptT) Cleanup(f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cleanups = append(t.cleanups, f)
}
