package qt

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// lifecycle is what the copies of an App share, besides their session.
type lifecycle struct {
	ctx      context.Context
	launched *launch.App // nil for an app that qtpw did not start
	timeout  time.Duration
	preview  *preview // nil but for Preview
}

var errNotLaunched = errors.New("qtpw did not start this app")

// do runs a change in the app's life as a step, so that it waits for its turn and shows in the trace.
func (a *App) do(name string, run func(*step.Run) (any, error)) any {
	a.T().Helper()
	return a.root.Do(step.Step{Verb: &step.Verb{Name: name, Kind: step.Action, On: step.OnApp, Run: run}})
}

// PID returns the ID of the app's process. With a wrapper script, that is the Qt app and not the script.
func (a *App) PID() int {
	if a.life.launched != nil {
		return a.life.launched.PID()
	}
	return a.root.Session().Link().Conn.PID
}

// HomeDir returns the home folder of a launched app. A private one stays until the test ends.
func (a *App) HomeDir() string {
	a.T().Helper()
	if a.life.launched == nil {
		a.root.Refuse(errors.New("HomeDir() is unknown: qtpw did not start this app"))
	}
	return a.life.launched.HomeDir()
}

// WaitForExit waits for the app to end, and returns its exit code: after a signal, 128 and the signal's number.
// It is -1 where qtpw cannot learn it, as behind a forwarded socket.
func (a *App) WaitForExit() int {
	a.T().Helper()
	code, _ := a.do("WaitForExit", func(r *step.Run) (any, error) {
		deadline := time.Now().Add(cmp.Or(r.Within, a.life.timeout))
		// Waiting through the agent lets When handlers answer a last prompt, and tells a freeze.
		_, err := r.Until(wire.Request{Op: "ready", Args: []any{true}}, func(*wire.Reply) *step.Unmet {
			return &step.Unmet{Short: "running", Long: "the app still runs"}
		})
		process := r.Session.Link().Process
		if !errors.Is(err, step.ErrCrashed) || a.life.ctx.Err() != nil {
			return nil, err
		} else if process == nil {
			return -1, nil
		} else if exit := process.Exit(time.Until(deadline)); exit != nil {
			return exit.Code, nil
		}
		return nil, &step.Failure{Cause: step.ErrTimeout, Headline: "timed out: the connection is closed, but the process still runs"}
	}).(int)
	return code
}

// Restart closes the app, if it still runs, and starts it again. Its home stays, and so do all locators.
// It fails if the app has crashed, unless a step or WaitForExit has told of that.
func (a *App) Restart() {
	a.T().Helper()
	a.do("Restart", func(r *step.Run) (any, error) {
		if a.life.launched == nil {
			return nil, errNotLaunched
		}
		a.life.launched.Stop()
		if err := a.life.launched.UnnoticedCrash(); err != nil {
			return nil, err
		}
		if err := a.life.launched.Restart(a.life.ctx); err != nil {
			return nil, err
		}
		r.Session.Relink(a.life.launched.Link())
		return nil, nil
	})
}

// Close asks a launched app to close its windows and quit, and kills it if it will not: a prompt to save cannot hang
// it. An app that qtpw did not start is left running.
func (a *App) Close() {
	a.T().Helper()
	a.do("Close", func(r *step.Run) (any, error) {
		if a.life.launched != nil {
			a.life.launched.Stop()
		}
		r.Session.Close()
		return nil, nil
	})
}
