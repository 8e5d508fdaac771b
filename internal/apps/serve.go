package apps

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/registry"
	"github.com/qtpw/qtpw/internal/sandbox"
)

// Serve starts an app whose agent listens for any client of the user's, and lists it in the registry until stop.
func Serve(ctx context.Context, spec launch.Spec) (app *launch.App, stop func(), err error) {
	spec.Listen = true
	if app, err = launch.Start(ctx, spec); err != nil {
		return nil, nil, err
	}
	remove, err := registry.Add(app.PID(), app.Endpoint())
	if err != nil {
		return nil, nil, errors.Join(err, app.Close())
	}
	return app, func() {
		remove()
		_ = app.Close() // what is left of its temp folder harms nobody
	}, nil
}

// AsUser has an app start with the user's own home, language and session in place of a private desktop, for a person
// to work in. Only the display stays as the spec says.
func AsUser(spec launch.Spec) launch.Spec {
	env := sandbox.Defaults()
	for _, entry := range os.Environ() {
		name, _, _ := strings.Cut(entry, "=")
		if !strings.HasPrefix(name, "QTPW_") && !slices.Contains([]string{"DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, name) {
			env = append(env, entry)
		}
	}
	spec.HomeAt, _ = os.UserHomeDir()
	spec.Env = append(env, spec.Env...)
	return spec
}
