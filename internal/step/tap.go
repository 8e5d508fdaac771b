package step

import "github.com/qtpw/qtpw/internal/wire"

// Tap sees each request before it is sent and each reply as it comes, and may change them. It is how a trace gets its
// pictures without requests of its own. Its methods are called as an [Observer]'s are.
type Tap interface {
	Sending(*wire.Conn, *wire.Request)
	Received(*wire.Reply)
}

// SetTap gives the session its one tap. After a failure the agent is then asked for a last, complete picture.
func (s *Session) SetTap(tap Tap) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tap = tap
}
