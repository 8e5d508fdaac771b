package apps

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/registry"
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
	// A private desktop sets these, and an empty value stands for the default.
	env := []string{
		"XDG_CONFIG_HOME=", "XDG_CACHE_HOME=", "XDG_DATA_HOME=", "XDG_STATE_HOME=", "LANG=", "LANGUAGE=",
		"TZ=:/etc/localtime", "TMPDIR=" + os.TempDir(),
	}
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
