package apps

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/qtpw/qtpw/internal/attach"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/registry"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
)

// Target says which app to work on, by one of PID, Name, Endpoint and Launch.Program. With none of them it is the one
// app that `qtpw run` has started.
type Target struct {
	PID      int
	Name     string // as for [Find]
	Endpoint string
	// Launch is the app to start. Its StartTimeout and Progress also hold for an app that is running.
	Launch launch.Spec
}

// ErrNoTarget is the error for a [Target] that names no app, where there is none to take by default.
var ErrNoTarget = errors.New("no app was named")

// Opened is an app that is connected.
type Opened struct {
	Session  *step.Session // follows QTPW_TIMEOUT and QTPW_SLOWMO
	Launched *launch.App   // nil for an app that was running before
}

// Open connects to the app, and starts it first if the target says so. The context ends the wait, not the app.
func (t Target) Open(ctx context.Context) (*Opened, error) {
	set, err := switches.Read()
	if err != nil {
		return nil, err
	}
	var opened Opened
	var link step.Link
	if t.Launch.Program == "" {
		link, err = t.reach(ctx)
	} else if opened.Launched, err = launch.Start(ctx, t.Launch); err == nil {
		link = opened.Launched.Link()
	}
	if err != nil {
		return nil, err
	}
	opened.Session = step.NewSession(link, step.Settings{Timeout: set.Timeout, SlowMo: set.SlowMo})
	return &opened, nil
}

func (t Target) reach(ctx context.Context) (_ step.Link, err error) {
	options := attach.Options{Timeout: t.Launch.StartTimeout, Progress: t.Launch.Progress}
	switch {
	case t.Endpoint != "":
		return attach.Dial(ctx, t.Endpoint, options)
	case t.Name != "":
		t.PID, err = Find(ctx, t.Name)
	case t.PID == 0:
		t.PID, err = onlyListener(ctx)
	}
	if err != nil {
		return step.Link{}, err
	}
	return attach.Enter(ctx, t.PID, options)
}

func onlyListener(ctx context.Context) (int, error) {
	endpoints, err := registry.Endpoints()
	if err != nil {
		return 0, err
	}
	var apps []App
	for _, pid := range slices.Sorted(maps.Keys(endpoints)) {
		app := Identify(pid)
		app.Endpoint = endpoints[pid]
		apps = append(apps, app)
	}
	switch len(apps) {
	case 0:
		return 0, ErrNoTarget
	case 1:
		return apps[0].PID, nil
	}
	addTitles(ctx, apps)
	return 0, fmt.Errorf("`qtpw run` has started %w%s", ErrAmbiguous, listing("; pick one by its pid", apps))
}

// Close ends an app that Open started, and leaves any other running.
func (o *Opened) Close() error {
	defer o.Session.Close()
	if o.Launched != nil {
		return o.Launched.Close()
	}
	return nil
}
