package qt

import (
	"errors"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// FollowChildren has the Qt processes that the app starts load the agent too, so that [App.Child] can reach them.
func FollowChildren() Option { return setting(func(s *launch.Spec) { s.Children = true }) }

// Child waits for a Qt process that the app has started, itself or through others, and in which the locator matches.
// Each call returns a process that no earlier one has. It needs [FollowChildren], and waits as long as [StartTimeout].
//
//	viewer := app.Child(app.Window("Viewer"))
//
// The child has the app's desktop and timeout, and a trace of its own. It ends with the app; Close only lets go of it.
func (a *App) Child(showing Locator) *App {
	t := a.T()
	t.Helper()
	shows, launched := step.Target(showing).Selector(), a.life.launched
	child, _ := a.root.Do(step.Step{Args: []any{shows}, Verb: childVerb(func(r *step.Run) (any, error) {
		if launched == nil || !launched.Spec().Children {
			return nil, errors.New("it needs an app that was launched with the option FollowChildren()")
		}
		return launched.AwaitChild(a.life.ctx, shows, r.Within)
	})}).(launch.Child)

	var app *App
	hideTheSame := setting(func(s *launch.Spec) { s.Env = launched.Spec().Env }) // in its trace
	c := configure(t, []Option{Timeout(a.life.timeout), hideTheSame})
	c.parent = a.root.Session()
	t.Cleanup(func() {
		t.Helper()
		app.reportCrash(t, child.UnnoticedCrash())
	})
	app = newApp(t, child.Link(), c, nil)
	return app
}

func childVerb(run func(*step.Run) (any, error)) *step.Verb {
	return &step.Verb{Name: "Child", Kind: step.Action, On: step.OnApp, Params: []step.Param{{Name: "showing", Type: step.Locator}}, Run: run}
}
