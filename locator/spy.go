package locator

import (
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Spy notes the emissions of a signal, from when it was made.
type Spy struct {
	app    step.Target
	name   string
	waited int
}

// Spy starts noting a signal of the element, given by name or, among overloads, as "activated(int)".
func (l Locator) Spy(signal string) *Spy {
	l.t().Helper()
	return &Spy{app: l.target().App(), name: step.Call[string](l.target(), verb.Spy, signal)}
}

// Count returns how often the signal has been emitted.
func (s *Spy) Count() int {
	s.app.T().Helper()
	return step.Call[int](s.app, verb.SpyCount, s.name)
}

// Calls returns the arguments of each emission.
func (s *Spy) Calls() [][]any {
	s.app.T().Helper()
	return step.Call[[][]any](s.app, verb.SpyCalls, s.name)
}

// Wait returns the arguments of the next emission that it has not returned yet, and waits for one if need be.
// So an emission that came before the call is not missed.
func (s *Spy) Wait() []any {
	s.app.T().Helper()
	calls := step.Call[[][]any](s.app, verb.SpyWait, s.name, s.waited+1)
	s.waited++
	return calls[s.waited-1]
}
