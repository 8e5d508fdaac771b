// Package quick_test drives small Qt Quick scenes through the public API, on Qt 5 and Qt 6.
package quick_test

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// eachQt runs a test on a scene of testdata, once for each Qt.
func eachQt(t *testing.T, scene string, test func(t *testing.T, app *qt.App), options ...qt.Option) {
	t.Helper()
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) { test(t, launch(t, major, scene, options...)) })
}

func launch(t *testing.T, major int, scene string, options ...qt.Option) *qt.App {
	t.Helper()
	path, err := filepath.Abs(filepath.Join("testdata", scene+".qml"))
	require.NoError(t, err)
	return qt.Launch(t, fixture.Build(t, major, "testdata/host"), append([]qt.Option{qt.Args(path)}, options...)...)
}

// expectLog checks all that the scene has noted so far.
func expectLog(app *qt.App, events string) {
	app.T().Helper()
	qt.Expect(app.GetByID("log")).ToHaveText(events)
}

// failure runs steps that must fail at once, and returns the message.
func failure(t *testing.T, app *qt.App, steps func(app *qt.App)) string {
	t.Helper()
	err := qt.Run(context.Background(), func(inner qt.T) { steps(app.For(inner)) })
	require.Error(t, err)
	return err.Error()
}

// expectTimeout checks that steps keep waiting, and for this reason. On a busy machine a short timeout can end
// before the app has got as far as that reason.
func expectTimeout(t *testing.T, app *qt.App, reason string, steps func(app *qt.App)) {
	t.Helper()
	var message string
	for _, timeout := range []time.Duration{150 * time.Millisecond, time.Second, 5 * time.Second} {
		if message = failure(t, app.Within(timeout), steps); strings.Contains(message, reason) {
			return
		}
	}
	assert.Contains(t, message, reason)
}

func button(app *qt.App, name string) qt.Locator { return app.GetByRole("button", name) }
