package step

import (
	"slices"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

type handler struct {
	selector selector.Selector
	run      func()
	running  bool
}

// When runs a function whenever the selector matches while a step waits, until the target's test ends.
func (t Target) When(match selector.Selector, run func()) {
	s, h := t.session, &handler{selector: match, run: run}
	s.mu.Lock()
	s.handlers = append(s.handlers, h)
	s.mu.Unlock()
	t.t.Cleanup(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.handlers = slices.DeleteFunc(s.handlers, func(other *handler) bool { return other == h })
	})
}

// interrupts returns the selectors of the handlers that may run. One that is running does not interrupt itself.
func (s *Session) interrupts() (selectors []selector.Selector) {
	for _, h := range s.handlers {
		if !h.running {
			selectors = append(selectors, h.selector)
		}
	}
	return selectors
}

// handle runs the handler of a selector that matches, in the middle of a step.
func (r *Run) handle(match selector.Selector) {
	s := r.Session
	i := slices.IndexFunc(s.handlers, func(h *handler) bool { return !h.running && &h.selector[0] == &match[0] })
	h := s.handlers[i]
	request := wire.Request{Op: "readAll", Selector: match, Args: []any{1}}
	before, err := r.Query(request)
	if err != nil || before.Count == 0 {
		return
	}
	defer r.excuse(time.Now(), &r.handlersLeft)
	h.running = true
	s.mu.Unlock()
	func() {
		defer func() { // also when the handler fails the test
			s.mu.Lock()
			h.running = false
		}()
		h.run()
	}()

	// A dialog that fades out must not get its handler a second time.
	const fading = time.Second
	aside := Run{Session: s, link: r.link, patience: time.Now().Add(fading)}
	for time.Now().Before(aside.patience) {
		after, err := aside.exchange(&request, aside.patience)
		if err != nil || len(after.Nodes) == 0 || after.Nodes[0].Ref != before.Nodes[0].Ref {
			return
		}
		request.Seen = after.Digest
	}
}
