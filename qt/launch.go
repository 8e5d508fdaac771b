package qt

import (
	"context"
	"errors"
	"fmt"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// Launch starts a binary, a script or an interpreter on a private desktop, and returns once it shows a window.
// The program is a name on PATH or a path. The app, and all that it starts, ends with the test.
func Launch(t T, program string, options ...Option) *App {
	t.Helper()
	c := configure(t, options)
	c.spec.Program = program
	return start(t, c, fmt.Sprintf("Launch(%q)", program))
}

// start launches what the config says. call names the user's call in a failure.
func start(t T, c *config, call string) *App {
	t.Helper()
	c.recorder.Launching(c.spec.Program, c.spec.Args)
	launched, err := launch.Start(contextOf(t), c.spec)
	if err != nil {
		c.neverStarted(t, call, err)
	}
	var app *App
	t.Cleanup(func() {
		t.Helper()
		launched.Stop()
		app.reportCrash(t, launched.UnnoticedCrash())
		if err := launched.Close(); err != nil {
			t.Errorf("deleting the app's private desktop: %v", err)
		}
	})
	app = newApp(t, launched.Link(), c, launched)
	return app
}

// reportCrash fails the test for a crash that no step has told of, if there was one.
func (a *App) reportCrash(t T, err error) {
	t.Helper()
	if crash, ok := errors.AsType[*step.Failure](err); ok && !t.Failed() {
		t.Errorf("%v", a.root.Session().ScrubFailure(crash))
	}
}

// newApp makes an App of a live connection, for each way of reaching one. launched is nil for an app that is not ours.
func newApp(t T, link step.Link, c *config, launched *launch.App) *App {
	session := step.NewSession(link, step.Settings{Timeout: c.timeout, SlowMo: c.switches.SlowMo, SecretsOf: c.parent})
	var display []string
	if launched != nil {
		display = launched.DisplayEnv()
	}
	c.recorder.Follow(session, display)
	release := context.AfterFunc(contextOf(t), session.Close)
	t.Cleanup(func() {
		c.recorder.LastLook()
		release()
		if launched == nil {
			session.Close()
		}
	})
	return &App{root: session.Root(t), life: &lifecycle{ctx: contextOf(t), launched: launched, timeout: c.timeout}}
}

// contextOf returns the context of [Run]. That of a test will not do: it ends before the clean-ups, which may use the app.
func contextOf(t T) context.Context {
	if script, ok := t.(*scriptT); ok {
		return script.ctx
	}
	return context.Background()
}
