package launch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Cause is why an app did not get ready.
type Cause int

// The causes.
const (
	Ended Cause = iota
	Frozen
	TimedOut
)

// Error says that an app started and did not get ready.
type Error struct {
	Cause     Cause
	Summary   string
	Hint      string
	Output    string
	Backtrace string
}

const maxOutputLines = 20

func (e *Error) Error() string {
	output := strings.Split(strings.TrimSpace(e.Output), "\n")
	message := e.Summary
	for _, part := range [][2]string{
		{"hint", e.Hint},
		{"app said", strings.Join(output[max(0, len(output)-maxOutputLines):], "\n")},
		{"stack", e.Backtrace},
	} {
		if part[1] != "" {
			message += fmt.Sprintf("\n    %-9s %s", part[0], strings.ReplaceAll(part[1], "\n", "\n              "))
		}
	}
	return message
}

func (a *App) awaited() string {
	if a.spec.Windowless {
		return "its event loop ran"
	}
	return "it showed a window"
}

// endedEarly explains the end of the program. pid is the last process that loaded the agent, or 0.
func (a *App) endedEarly(pid int) error {
	p := a.process
	p.keeper.Kill()
	e := &Error{Cause: Ended, Output: p.Output()}
	hadAgent := pid != 0 || p.read(p.keeper.PID(), ".end") != ""
	if p.read(pid, ".end") == "" {
		pid = p.keeper.PID()
	}
	exit, name := p.exitOf(pid), filepath.Base(a.path)
	if !hadAgent {
		e.Hint = hintWithoutAgent(e.Output)
	}
	e.Summary = fmt.Sprintf("%s exited with code %d before %s", name, exit.Code, a.awaited())
	if exit.Signal != "" {
		e.Summary = fmt.Sprintf("%s crashed with %s before %s", name, exit.Signal, a.awaited())
		e.Backtrace = p.crashStack(pid)
	}
	return e
}

func hintWithoutAgent(output string) string {
	switch {
	case strings.Contains(output, "Qt platform plugin"):
		return "the app or its script may insist on a platform; for xcb, use the Xvfb display"
	case strings.Contains(output, "error while loading shared libraries"):
		return "set LD_LIBRARY_PATH to the folder of the app's libraries"
	}
	return "it never made a QGuiApplication: it failed first, or it is not a Qt program"
}

// timedOut explains why the app is not ready. last is the last process that loaded the agent, or nil.
func (a *App) timedOut(last *candidate) error {
	p, name, timeout := a.process, filepath.Base(a.path), a.spec.StartTimeout
	e := &Error{Cause: TimedOut}
	switch {
	case last == nil:
		e.Summary = fmt.Sprintf("%s did not load the agent within %v", name, timeout)
		e.Hint = a.whyNoAgent()
	case errors.Is(last.err, errNotReady):
		e.Summary = fmt.Sprintf("%s showed no window within %v", name, timeout)
		e.Hint = "for an app without a window, use Windowless(); for a slow one, StartTimeout"
	case errors.Is(last.err, os.ErrDeadlineExceeded):
		e.Cause, e.Backtrace = Frozen, p.liveStack(last.pid)
		e.Summary = fmt.Sprintf("%s froze before %s: it did not answer within %v", name, a.awaited(), timeout)
	default:
		return a.endedEarly(last.pid)
	}
	e.Output = p.Output()
	return e
}

func (a *App) whyNoAgent() string {
	for _, pid := range a.process.keeper.Processes() {
		if library := loadedGui(pid); library != "" {
			return fmt.Sprintf("process %d has loaded %s. Either it has made no QGuiApplication yet, or its environment "+
				"was cleared, or `qtpw doctor` lists no kit for this Qt", pid, library)
		}
	}
	return "none of its processes has loaded QtGui, so it is not a Qt program, or it is slow to start one (see StartTimeout)"
}
