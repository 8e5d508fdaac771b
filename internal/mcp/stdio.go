package mcp

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// ServeStdio serves one client until its input or the context ends, and then closes the apps.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	const mostWorkers = 100 // the library's limit; calls that wait for one app must not hold up those to another
	transport := server.NewStdioServer(s.protocol)
	server.WithWorkerPoolSize(mostWorkers)(transport)
	return s.run(ctx, func(ctx context.Context) error {
		return transport.Listen(ctx, &gatedReader{lines: bufio.NewReader(in), turnstile: &s.turnstile}, gatedWriter{out, &s.turnstile})
	})
}

// turnstile keeps calls in the order of their arrival. The library hands them to workers, which race; so a call is
// let in only once the one before it has its place in a queue, or has been answered. Other messages do not wait.
type turnstile struct {
	mu     sync.Mutex
	id     mcp.RequestId // of the call that is inside
	inside chan struct{} // nil when none is
}

type envelope struct {
	ID     mcp.RequestId `json:"id"`
	Method mcp.MCPMethod `json:"method"`
}

// admit returns once a message may be served.
func (t *turnstile) admit(message []byte) {
	var e envelope
	if json.Unmarshal(message, &e) != nil || e.Method != mcp.MethodToolsCall || e.ID.IsNil() {
		return
	}
	if _, inside := t.current(); inside != nil {
		<-inside
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.id, t.inside = e.ID, make(chan struct{})
}

func (t *turnstile) current() (mcp.RequestId, chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.id, t.inside
}

// pass returns the function by which the call that is inside goes through.
func (t *turnstile) pass() func() {
	_, mine := t.current()
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if mine != nil && t.inside == mine {
			close(mine)
			t.inside = nil
		}
	}
}

// gatedReader gives one line at a time.
type gatedReader struct {
	lines     *bufio.Reader
	turnstile *turnstile
	rest      []byte
}

func (r *gatedReader) Read(into []byte) (int, error) {
	if len(r.rest) == 0 {
		var err error
		if r.rest, err = r.lines.ReadBytes('\n'); len(r.rest) == 0 {
			return 0, err
		}
		r.turnstile.admit(r.rest)
	}
	n := copy(into, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

// gatedWriter notices the answer to a call that never reached its tool. Such an answer may have no ID.
type gatedWriter struct {
	io.Writer
	turnstile *turnstile
}

func (w gatedWriter) Write(message []byte) (int, error) {
	pass := w.turnstile.pass()
	if id, inside := w.turnstile.current(); inside != nil {
		var e envelope
		if json.Unmarshal(message, &e) == nil && e.Method == "" && (e.ID.IsNil() || e.ID.String() == id.String()) {
			pass()
		}
	}
	return w.Writer.Write(message)
}
