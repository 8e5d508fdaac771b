// Package quick_test drives small Qt Quick scenes through the public API, on Qt 5 and Qt 6.
package quick_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// brief is the timeout of a step that is meant to fail.
const brief = 400 * time.Millisecond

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

// failure runs steps that must fail, and returns the message.
func failure(t *testing.T, app *qt.App, steps func(app *qt.App)) string {
	t.Helper()
	err := qt.Run(context.Background(), func(inner qt.T) { steps(app.For(inner).Within(brief)) })
	require.Error(t, err)
	return err.Error()
}

func button(app *qt.App, name string) qt.Locator { return app.GetByRole("button", name) }
