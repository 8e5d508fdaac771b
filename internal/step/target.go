package step

import (
	"time"

	"github.com/qtpw/qtpw/internal/selector"
)

// Target is what steps are done to: an app or a locator in it, on behalf of a T. It is an immutable value.
type Target struct {
	session  *Session
	t        T
	within   time.Duration
	selector selector.Selector
}

// Root returns the app as a target. With a nil T, only Try can be used.
func (s *Session) Root(t T) Target { return Target{session: s, t: t} }

// Session returns the target's session.
func (t Target) Session() *Session { return t.session }

// Selector returns the target's selector.
func (t Target) Selector() selector.Selector { return t.selector }

// T returns the T to which a failure goes now: inside Eventually, that of the attempt.
func (t Target) T() T {
	if b := t.session.blockOf(t.t); b != nil {
		return b
	}
	return t.t
}

// For returns the target on behalf of another T.
func (t Target) For(other T) Target {
	t.t = other
	return t
}

// Within returns the target with another timeout. Zero allows a step one attempt.
func (t Target) Within(d time.Duration) Target {
	t.within = max(d, time.Nanosecond)
	return t
}

// Then returns the target with more parts, and fails the test if they could never match.
func (t Target) Then(parts ...selector.Part) Target {
	t.selector = t.selector.Then(parts...)
	if err := t.selector.Check(); err != nil {
		t.t.Helper()
		t.Refuse(err)
	}
	return t
}

// Refuse fails the test for a mistake in the test itself, which Eventually does not retry.
func (t Target) Refuse(err error) {
	t.t.Helper()
	t.t.Errorf("%v", err)
	t.t.FailNow()
}

// Try runs a step on the target, or below it if the step has a selector. Its error is a [*Failure].
func (t Target) Try(s Step) (any, error) {
	result, record := t.Record(s)
	if record.Failure != nil {
		return nil, record.Failure
	}
	return result, nil
}

// Record is Try for a caller that wants to know more. The result may be a password, if the record says so.
func (t Target) Record(s Step) (any, *Record) {
	s.Selector = t.selector.Then(s.Selector...)
	if s.Within == 0 {
		s.Within = t.within
	}
	return t.session.run(s, t.session.blockOf(t.t))
}

// Do runs a step, and fails the test if it fails. Only a soft one returns then, with nil.
func (t Target) Do(s Step) any {
	result, err := t.Try(s)
	if err != nil {
		test := t.T()
		test.Helper()
		test.Errorf("%v", err)
		if !s.Soft {
			test.FailNow()
		}
	}
	return result
}

// Call does a verb that needs nothing but arguments, and returns its result as an R.
func Call[R any](t Target, verb *Verb, args ...any) R {
	t.t.Helper()
	result, _ := t.Do(Step{Verb: verb, Args: args}).(R)
	return result
}

// App returns the target without its selector.
func (t Target) App() Target {
	t.selector = nil
	return t
}
