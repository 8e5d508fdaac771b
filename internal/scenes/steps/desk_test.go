// Package steps_test holds what is the same for every family of elements: locators, assertions, values, waiting and
// the wording of failures.
package steps_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// briefly is how long a step gets when the test expects it to time out.
const briefly = 50 * time.Millisecond

func atDesk(t *testing.T, test func(t *testing.T, app *qt.App)) {
	t.Helper()
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) { test(t, qt.Launch(t, fixture.Build(t, major, "testdata/desk"))) })
}

// failure runs steps that must fail, with a short timeout, and returns why they did.
func failure(t *testing.T, app *qt.App, steps func(app *qt.App)) error {
	t.Helper()
	err := qt.Run(t.Context(), func(t qt.T) { steps(app.For(t).Within(briefly)) })
	require.Error(t, err)
	return err
}
