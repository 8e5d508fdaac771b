package qt

import (
	"context"
	"fmt"
	"strings"

	"github.com/qtpw/qtpw/internal/attach"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// Attach enters a running app that was started with no preparation, and leaves it running and working when the test
// ends. The app keeps its own home, display and dialogs, so the only options are [Timeout] and [StartTimeout].
// It needs the right to trace the process; a refusal says what stands in the way.
func Attach(t T, pid int, options ...Option) *App {
	t.Helper()
	return reach(t, fmt.Sprintf("Attach(%d)", pid), options, func(ctx context.Context, o attach.Options) (step.Link, error) {
		return attach.Enter(ctx, pid, o)
	})
}

// Connect reaches an app whose agent listens at an endpoint, as `qtpw run` prints it: a path, or tcp://HOST:PORT,
// which needs QTPW_TOKEN. With [StartTimeout] it waits for an app that is yet to start. Otherwise it is like [Attach].
func Connect(t T, endpoint string, options ...Option) *App {
	t.Helper()
	return reach(t, fmt.Sprintf("Connect(%q)", endpoint), options, func(ctx context.Context, o attach.Options) (step.Link, error) {
		return attach.Dial(ctx, strings.TrimSpace(endpoint), o)
	})
}

// reach makes an App of one that is running. call names the user's call in a failure.
func reach(t T, call string, options []Option, connect func(context.Context, attach.Options) (step.Link, error)) *App {
	t.Helper()
	c := configure(t, options)
	if refused := startingOptions(c.spec); refused != "" {
		fatal(t, fmt.Errorf("%s cannot honour %s, as the app is running already; use Launch for that", call, refused))
	}
	link, err := connect(contextOf(t), attach.Options{Timeout: c.spec.StartTimeout, Progress: c.spec.Progress})
	if err != nil {
		c.neverStarted(t, call, err)
	}
	t.Cleanup(func() {
		t.Helper()
		if err := attach.UnnoticedCrash(link); err != nil && !t.Failed() {
			t.Errorf("%v", err)
		}
	})
	return newApp(t, link, c, nil)
}

// startingOptions names the options that were given and that say how to start an app.
func startingOptions(s launch.Spec) string {
	var names []string
	for _, option := range []struct {
		name  string
		given bool
	}{
		{"Args", s.Args != nil}, {"Env", s.Env != nil}, {"Dir", s.Dir != ""}, {"Home", s.Home != nil}, {"HomeAt", s.HomeAt != ""},
		{"Display", s.Display.Kind != ""}, {"Scale", s.Display.Scale != 0}, {"ScreenSize", s.Display.Width != 0},
		{"Locale", s.Locale != ""}, {"TimeZone", s.TimeZone != ""}, {"FollowChildren", s.Children},
	} {
		if option.given {
			names = append(names, option.name)
		}
	}
	return strings.Join(names, ", ")
}
