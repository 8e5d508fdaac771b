package launch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/qtpw/qtpw/internal/backtrace"
	"github.com/qtpw/qtpw/internal/keeper"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	answerPatience = time.Second     // for a last answer at the start
	stackPatience  = 3 * time.Second // of which the agent may spend one on the stack of QML
	quitPatience   = 5 * time.Second // for an app to close its windows, and again for it to end
	scriptPatience = time.Second     // for a script to end after its app, and so pass on the app's status
	shellSignal    = 128             // a shell reports a death by signal as this and the signal's number
)

// process is one run of an app.
type process struct {
	keeper    *keeper.Keeper
	lastWords string // the start of the names of the files that agent/core/os/lastwords.h describes

	conn  *wire.Conn
	pid   int
	ended chan struct{}
	exit  step.Exit // set before ended is closed

	noticed     atomic.Bool // Exit has told of the end
	stuck       atomic.Bool // a step has found the app frozen
	askedToQuit bool

	isChild  bool  // of the app, whose keeper it shares
	children []int // those that AwaitChild has returned
}

func newProcess(root string, onLine func(string)) (*process, error) {
	k, err := keeper.New(root, outputFilter(onLine))
	if err != nil {
		return nil, err
	}
	return &process{keeper: k, lastWords: filepath.Join(root, "process-"), ended: make(chan struct{})}, nil
}

// follow makes this the process that is driven, and notes its end.
func (p *process) follow(c *candidate) {
	p.conn, p.pid = c.conn, c.pid
	go func() {
		if p.pid == p.keeper.PID() {
			<-p.keeper.Ended()
		} else {
			awaitEnd(p.pid, p.keeper)
		}
		p.exit = p.exitOf(p.pid)
		close(p.ended)
		// A child of the app may hold the socket open. Replies that were sent can still be read.
		_ = c.socket.CloseRead()
	}()
}

// exitOf returns how a process that has ended did so.
func (p *process) exitOf(pid int) step.Exit {
	var code, signal int
	record := p.read(pid, ".end")
	_, _ = fmt.Sscanf(record, "signal %d", &signal)
	_, notExited := fmt.Sscanf(record, "exit %d", &code)

	status, known := p.keeper.Status(pid)
	switch {
	case known && signalOf(status) != 0:
		return Signalled(signalOf(status))
	case known && signal != 0 && status.ExitStatus() != 0: // the app's own crash handler ended it
		return step.Exit{Code: status.ExitStatus(), Signal: Signalled(signal).Signal}
	case known:
		return step.Exit{Code: status.ExitStatus()}
	case signal != 0:
		return Signalled(signal)
	case notExited == nil:
		return step.Exit{Code: code}
	case p.isChild: // only the app knows
		return step.Exit{Code: -1}
	}
	return p.exitThroughScript(pid)
}

// exitThroughScript serves a process that was killed, or left by _exit, and whose parent is not the keeper.
func (p *process) exitThroughScript(pid int) step.Exit {
	select {
	case <-p.keeper.Empty():
	case <-time.After(scriptPatience):
	}
	if _, orphan := p.keeper.Status(pid); orphan {
		return p.exitOf(pid)
	}
	status, ended := p.keeper.Status(p.keeper.PID())
	switch {
	case !ended:
		return step.Exit{Code: -1}
	case signalOf(status) != 0:
		return Signalled(signalOf(status))
	case status.ExitStatus() > shellSignal && signalName(status.ExitStatus()-shellSignal) != "":
		return Signalled(status.ExitStatus() - shellSignal)
	}
	return step.Exit{Code: status.ExitStatus()}
}

func (p *process) file(pid int, kind string) string { return p.lastWords + strconv.Itoa(pid) + kind }

func (p *process) read(pid int, kind string) string {
	text, _ := os.ReadFile(p.file(pid, kind)) // a process need not have left one
	return string(text)
}

// Exit implements step.Process.
func (p *process) Exit(patience time.Duration) *step.Exit {
	if !p.endsWithin(patience) {
		return nil
	}
	p.noticed.Store(true)
	return &p.exit
}

func (p *process) endsWithin(patience time.Duration) bool {
	select {
	case <-p.ended:
		return true
	default:
	}
	select {
	case <-p.ended:
		return true
	case <-time.After(patience):
		return false
	}
}

// Output implements step.Process.
func (p *process) Output() string { return p.keeper.Tail() }

// Backtrace implements step.Process.
func (p *process) Backtrace() string {
	if p.endsWithin(0) {
		return p.crashStack(p.pid)
	}
	p.stuck.Store(true)
	return p.liveStack(p.pid)
}

func (p *process) crashStack(pid int) string { return formatRecord(p.read(pid, ".end")) }

func (p *process) liveStack(pid int) string {
	if isStopped(pid) {
		return "no code of its own: the process is stopped, by a signal or a debugger"
	}
	_ = os.Remove(p.file(pid, ".stack"))
	if p.requestStack(pid) != nil {
		return ""
	}
	for limit := time.Now().Add(stackPatience); time.Now().Before(limit); time.Sleep(2 * time.Millisecond) {
		if record := p.read(pid, ".stack"); record != "" {
			return formatRecord(record)
		}
	}
	return ""
}

func formatRecord(record string) string {
	_, stack, _ := strings.Cut(record, "\n")
	return backtrace.Format(stack)
}

// stop asks the app to quit, and then kills what is left.
func (p *process) stop() {
	if p.conn == nil {
		p.keeper.Kill()
		return
	}
	if !p.endsWithin(0) && p.agreesToQuit() && p.endsWithin(quitPatience) && p.pid != p.keeper.PID() {
		select { // its script may have something to tidy up
		case <-p.keeper.Ended():
		case <-time.After(scriptPatience):
		}
	}
	p.keeper.Kill()
	<-p.ended
}

// agreesToQuit is false for an app that is frozen, or that refuses, as with a prompt to save.
func (p *process) agreesToQuit() bool {
	deadline := time.Now().Add(quitPatience)
	if p.stuck.Load() {
		deadline = time.Now().Add(answerPatience)
	}
	if err := p.conn.Send(&wire.Request{Op: "quit", Deadline: p.conn.AgentTime(deadline)}, deadline); err != nil {
		return errors.Is(err, syscall.EPIPE) // it is on its way out already
	}
	for {
		reply, err := p.conn.Receive(deadline)
		if err != nil {
			return !os.IsTimeout(err)
		}
		p.askedToQuit = true
		if reply.Status != wire.Acting {
			return reply.Status == wire.Done && reply.Value == true
		}
	}
}

func (p *process) close() {
	p.stop()
	p.keeper.Stop()
	if p.conn != nil {
		_ = p.conn.Close()
	}
}
