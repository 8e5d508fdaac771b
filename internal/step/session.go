package step

import (
	"cmp"
	"image"
	"sync"
	"sync/atomic"
	"time"

	"github.com/qtpw/qtpw/internal/wire"
)

// DefaultTimeout is how long a step may wait, unless the user says otherwise.
const DefaultTimeout = 5 * time.Second

// Settings holds for all steps of a session.
type Settings struct {
	Timeout time.Duration // 0 for DefaultTimeout
	SlowMo  time.Duration // a pause before each action, for a person who watches
	// SecretsOf is a session whose passwords are also this one's, both ways, as their apps share their output. It may be nil.
	SecretsOf *Session
}

// Session is the steps' way to one app. It runs them one at a time, from any goroutine.
type Session struct {
	settings Settings
	link     atomic.Pointer[Link]
	closed   atomic.Bool
	secrets  *secrets
	copied   string // what a step has put on the clipboard, until it turns out to be a password

	mu        sync.Mutex // held while a step talks to the agent
	observers []Observer
	tap       Tap
	handlers  []*handler
	lastStep  int64      // as in wire.Request
	outlived  *wire.Conn // a lost connection whose app has been waited for, and did not end

	blocksMu sync.Mutex
	blocks   []*block
}

// Observer is told what a session does. Its methods are called one at a time, and must not run steps.
type Observer interface {
	// StepEnded may add details to the record's Failure, which has not been reported yet.
	StepEnded(*Record)
	// BlockFailed is the same for an Eventually whose time is up.
	BlockFailed(*Failure)
	GroupBegan(title string)
	GroupEnded()
}

// Record is a step that has ended. It holds no password.
type Record struct {
	Step     Step
	Secret   bool // the step's first argument or its result is a password, and is left out
	Start    time.Time
	Duration time.Duration
	Log      Log
	Target   *wire.Node   // what it found, if anything
	Point    *image.Point // where the pointer went, if anywhere
	Failure  *Failure
	Retried  bool // it ran inside Eventually, where a failure does not fail the test
}

// NewSession starts a session with an app.
func NewSession(link Link, settings Settings) *Session {
	settings.Timeout = cmp.Or(settings.Timeout, DefaultTimeout)
	s := &Session{settings: settings, secrets: new(secrets)}
	if settings.SecretsOf != nil {
		s.secrets = settings.SecretsOf.secrets
	}
	s.link.Store(&link)
	return s
}

// Link returns the app's present connection and process.
func (s *Session) Link() Link { return *s.link.Load() }

// Relink goes on with a new run of the app.
func (s *Session) Relink(link Link) {
	s.link.Store(&link)
	s.closed.Store(false)
}

// Close closes the connection, which ends a step that is waiting. Later steps fail.
func (s *Session) Close() {
	s.closed.Store(true)
	_ = s.Link().Conn.Close() // it may be closed already
}

// Observe adds an observer.
func (s *Session) Observe(observer Observer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.observers = append(s.observers, observer)
}

// Group runs steps under a title.
func (s *Session) Group(title string, steps func()) {
	s.tell(func(o Observer) { o.GroupBegan(s.Scrub(title)) })
	defer s.tell(Observer.GroupEnded)
	steps()
}

func (s *Session) tell(news func(Observer)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, observer := range s.observers {
		news(observer)
	}
}

// Query has the agent answer a request at once, outside any step. It is a [choose.Ask].
func (s *Session) Query(request wire.Request) (*wire.Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newRun(Step{}, nil).Query(request)
}
