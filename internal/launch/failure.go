package launch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
)

const noApplication = "it never made a QGuiApplication: it failed first, or it is not a Qt program"

// failure words why an app did not get ready, or ended with nobody looking.
func (p *process) failure(cause error, headline, hint, stack string) error {
	const most = 20
	output := strings.Split(strings.TrimSpace(p.Output()), "\n")
	f := &step.Failure{Cause: cause, Headline: headline}
	f.Add("hint", hint)
	f.Add("backtrace", stack)
	f.Add("app said", strings.Join(output[max(0, len(output)-most):], "\n"))
	return f
}

// UnnoticedCrash returns a failure if the app crashed by itself and nobody has asked how it ended. Else a test
// whose last step makes the app crash a moment later would pass.
func (a *App) UnnoticedCrash() error { return a.process.unnoticedCrash() }

func (p *process) unnoticedCrash() error {
	if p.noticed.Load() || p.askedToQuit || !p.endsWithin(0) || p.exit.Signal == "" {
		return nil
	}
	stack := p.crashStack(p.pid)
	if stack == "" && !IsCrash(p.exit) {
		return nil // it was killed, as a test may do
	}
	p.noticed.Store(true)
	return p.failure(step.ErrCrashed, "the app "+describe(p.exit)+" after the last step", "", stack)
}

func (a *App) awaited() string {
	if a.spec.Windowless {
		return "its event loop ran"
	}
	return "it showed a window"
}

// endedEarly explains the end of the program, given the processes that loaded the agent.
func (a *App) endedEarly(connected []int) error {
	p := a.process
	p.keeper.Kill()
	pid := p.keeper.PID()
	exit := p.exitOf(pid)
	var hint string
	if len(connected) == 0 && p.read(pid, ".end") == "" {
		hint = hintWithoutAgent(exit, p.Output())
	}
	// A script may hide how its app ended.
	for _, child := range connected {
		if p.read(child, ".end") == "" {
			continue
		}
		if own := p.exitOf(child); own.Signal != "" || exit.Code == 0 {
			pid, exit = child, own
		}
	}
	headline := fmt.Sprintf("%s %s before %s", filepath.Base(a.path), describe(exit), a.awaited())
	return p.failure(step.ErrCrashed, headline, hint, p.crashStack(pid))
}

func describe(exit step.Exit) string {
	if exit.Signal != "" {
		return "crashed with " + exit.Signal
	}
	return fmt.Sprintf("exited with status %d", exit.Code)
}

// timedOut explains why the app is not ready. last is the last process that loaded the agent, or nil.
func (a *App) timedOut(last *candidate) error {
	p, name, timeout := a.process, filepath.Base(a.path), a.spec.StartTimeout
	noWindow := fmt.Sprintf("%s showed no window within %v", name, timeout)
	switch {
	case last == nil:
		return p.failure(step.ErrTimeout, fmt.Sprintf("%s did not load the agent within %v", name, timeout), a.whyNoAgent(), "")
	case errors.Is(last.err, errNotReady):
		return p.failure(step.ErrTimeout, noWindow, "for an app without a window, use Windowless(); for a slow one, StartTimeout", "")
	case errors.Is(last.err, os.ErrDeadlineExceeded):
		headline := fmt.Sprintf("%s is frozen: in %v it has not come to handle events", name, timeout)
		return p.failure(step.ErrFrozen, headline, "", p.liveStack(last.pid))
	}
	fate := "destroyed its first QGuiApplication or replaced itself with another program, and the agent cannot follow"
	if p.read(last.pid, ".end") != "" {
		fate = describe(p.exitOf(last.pid))
	}
	return p.failure(step.ErrTimeout, noWindow, fmt.Sprintf("its Qt process %d %s", last.pid, fate), p.crashStack(last.pid))
}

func (a *App) whyNoAgent() string {
	for _, pid := range a.process.keeper.Processes() {
		if why := misfit(pid, a.agents); why != "" {
			return why
		}
		if library := loadedGui(pid); library != "" {
			return fmt.Sprintf("process %d has loaded %s. Either it has made no QGuiApplication yet, or its environment "+
				"was cleared, or `qtpw doctor` lists no kit for this Qt", pid, library)
		}
	}
	return "none of its processes has loaded QtGui, so it is not a Qt program, or it is slow to start one (see StartTimeout)"
}
