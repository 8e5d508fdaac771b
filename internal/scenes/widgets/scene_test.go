// Package widgets_test drives the hard cases of Qt Widgets through the public API, on Qt 5 and Qt 6.
package widgets_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// briefly is how long a step gets when the test expects it to time out.
const briefly = 300 * time.Millisecond

// scene is the fixture app, showing one of its scenes.
type scene struct {
	*qt.App
	t *testing.T
}

// inScene runs a test on each Qt version, with a fresh app that shows the named scene.
func inScene(t *testing.T, name string, test func(app scene), options ...qt.Option) {
	t.Helper()
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		program := fixture.Build(t, major, "testdata/scenes")
		test(scene{qt.Launch(t, program, append([]qt.Option{qt.Args(name)}, options...)...), t})
	})
}

func (s scene) button(name string) qt.Locator { return s.GetByRole("button", name) }

// expectLog asserts all that the scene has noted, so a stray or repeated event fails too.
func (s scene) expectLog(events string) {
	s.t.Helper()
	qt.Expect(s.GetByID("log")).ToHaveText(events)
}

// expectFailure asserts that steps fail, with a message that holds each of these phrases.
func (s scene) expectFailure(steps func(app scene), phrases ...string) {
	s.t.Helper()
	err := qt.Run(s.t.Context(), func(t qt.T) { steps(scene{s.For(t), s.t}) })
	for _, phrase := range phrases {
		require.ErrorContains(s.t, err, phrase)
	}
}
