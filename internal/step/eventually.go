package step

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/wire"
)

const (
	// waitInBlock is how long a step inside Eventually waits before the whole block starts over.
	waitInBlock = 250 * time.Millisecond
	// retryTimer starts a block over when the app shows no change, for what it waits on may be a file or a server.
	retryTimer = 50 * time.Millisecond
)

// A block is one attempt of Eventually, and its T: it keeps failures in place of reporting them.
type block struct {
	T
	owner    T // the T that the locators in the block were made with
	deadline time.Time
	failures []error
	stopped  bool
}

// stop is the panic by which FailNow leaves a block. runtime.Goexit would end the test.
type stop struct{ block *block }

func (b *block) Errorf(format string, args ...any) {
	b.failures = append(b.failures, Reported(format, args...))
}

func (b *block) FailNow() {
	b.stopped = true
	panic(stop{b})
}

func (b *block) Failed() bool { return b.stopped || len(b.failures) > 0 }

// Reported turns a call of Errorf into an error that wraps the error among its arguments, if there is one.
func Reported(format string, args ...any) error {
	report := &Failure{Headline: strings.TrimLeft(fmt.Sprintf(format, args...), "\n")}
	for _, arg := range args {
		if err, ok := arg.(error); ok {
			report.Cause = err
		}
	}
	return report
}

// blockOf returns the innermost block that a T is running, or that it is.
func (s *Session) blockOf(t T) *block {
	s.blocksMu.Lock()
	defer s.blocksMu.Unlock()
	for _, b := range slices.Backward(s.blocks) {
		if reflect.TypeOf(t) == reflect.TypeOf(b.owner) && (!reflect.ValueOf(t).Comparable() || t == b.owner) {
			return b
		}
	}
	b, _ := t.(*block)
	return b
}

func (s *Session) attempt(b *block, body func(T)) {
	s.blocksMu.Lock()
	s.blocks = append(s.blocks, b)
	s.blocksMu.Unlock()
	defer func() {
		s.blocksMu.Lock()
		s.blocks = slices.DeleteFunc(s.blocks, func(other *block) bool { return other == b })
		s.blocksMu.Unlock()
		if b.stopped {
			if r := recover(); r != nil && r != (stop{b}) {
				panic(r)
			}
		}
	}()
	body(b)
}

// Eventually runs a block until it passes or the target's time is up, and then fails the test with its last failure.
func (t Target) Eventually(body func(T)) {
	test := t.T()
	test.Helper()
	if err := t.eventually(test, body); err != nil {
		test.Errorf("%v", err)
		test.FailNow()
	}
}

func (t Target) eventually(test T, body func(T)) error {
	s := t.session
	timeout := cmp.Or(t.within, s.settings.Timeout)
	deadline := time.Now().Add(timeout)
	var seen uint64
	for attempts := 1; ; attempts++ {
		b := &block{T: test, owner: t.t, deadline: deadline}
		if s.attempt(b, body); !b.Failed() {
			return nil
		}
		last := cmp.Or(errors.Join(b.failures...), errors.New("the block called FailNow"))
		if errors.Is(last, ErrCrashed) || errors.Is(last, ErrFrozen) {
			return last
		}
		if !time.Now().Before(deadline) {
			f := &Failure{Cause: ErrTimeout, Headline: fmt.Sprintf("Eventually timed out after %s and %d attempts", timeout.Round(time.Millisecond), attempts)}
			f.Add("last", s.Scrub(last.Error()))
			s.tell(func(o Observer) { o.BlockFailed(f) })
			return f
		}
		seen = s.awaitChange(seen, deadline)
	}
}

// awaitChange returns once the app has changed since it answered seen, or the timer is up.
func (s *Session) awaitChange(seen uint64, deadline time.Time) uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := Run{Session: s, link: s.Link(), patience: deadline}
	timer := time.Now().Add(retryTimer)
	reply, err := r.exchange(&wire.Request{Op: "changes", Seen: seen}, timer)
	if err != nil { // the block may well wait for what an app left behind
		time.Sleep(time.Until(timer))
		return 0
	}
	return reply.Digest
}
