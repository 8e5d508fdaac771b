package remote

import (
	"encoding/gob"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/qtpw/qtpw/internal/step"
)

const (
	answerPatience = time.Second
	stackPatience  = 5 * time.Second
)

// question asks for a report.
type question struct {
	ID    int
	Stack bool
}

// report is what the app's own machine knows of its process.
type report struct {
	ID                int // of the question, if there was one
	Ended             bool
	Exit              step.Exit
	Output, Backtrace string
}

// Process is an app's process on another machine.
type Process struct {
	conn    net.Conn
	answers chan report
	silent  chan struct{} // closed when no more reports can come
	last    report        // set before that
	closed  atomic.Bool
	noticed atomic.Bool

	mu        sync.Mutex // held for a question
	questions *gob.Encoder
	asked     int
}

func newProcess(conn net.Conn) *Process {
	p := &Process{conn: conn, answers: make(chan report, 8), silent: make(chan struct{}), questions: gob.NewEncoder(conn)}
	go p.listen()
	return p
}

func (p *Process) listen() {
	defer close(p.silent)
	for reports := gob.NewDecoder(p.conn); ; {
		var r report
		if reports.Decode(&r) != nil {
			// The app ends with the qtpw that started it.
			p.last = report{Ended: !p.closed.Load(), Exit: step.Exit{Code: -1}}
			return
		} else if r.Ended {
			p.last = r
			return
		}
		select {
		case p.answers <- r:
		default: // so many came late
		}
	}
}

func (p *Process) ask(stack bool, patience time.Duration) (_ report, answered bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.asked++
	_ = p.questions.Encode(question{p.asked, stack}) // a broken connection falls silent
	for timeout := time.After(patience); ; {
		select {
		case r := <-p.answers:
			if r.ID == p.asked {
				return r, true
			}
		case <-p.silent:
			return p.last, true
		case <-timeout:
			return report{}, false
		}
	}
}

// Exit implements step.Process.
func (p *Process) Exit(patience time.Duration) *step.Exit {
	select {
	case <-p.silent:
	case <-time.After(patience):
	}
	select {
	case <-p.silent:
		if p.last.Ended {
			p.noticed.Store(true)
			return &p.last.Exit
		}
	default:
	}
	return nil
}

// Noticed reports whether Exit has told of the end.
func (p *Process) Noticed() bool { return p.noticed.Load() }

// Output implements step.Process.
func (p *Process) Output() string {
	r, _ := p.ask(false, answerPatience)
	return r.Output
}

// Backtrace implements step.Process.
func (p *Process) Backtrace() string {
	r, answered := p.ask(true, stackPatience)
	if !answered {
		return "no known place: its machine does not answer either, so the network may be down"
	}
	return r.Backtrace
}

// close asks once more, so that Exit knows of a crash up to now.
func (p *Process) close() {
	p.ask(false, answerPatience)
	p.closed.Store(true)
	_ = p.conn.Close()
}
