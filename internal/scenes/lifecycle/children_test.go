package lifecycle_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// spawn has the app start a program in the background.
func spawn(app *qt.App, program, args string) {
	inApp(app, fmt.Sprintf("'%s' %s >/dev/null 2>&1 &", program, args))
}

func TestTwoAppsInOneTest(t *testing.T) {
	t.Parallel()
	first, second := qt.Launch(t, life(t, 5)), qt.Launch(t, life(t, 6))
	first.GetByID("name").Fill("one")
	second.GetByID("name").Fill("two")
	greet(second)
	qt.Expect(first.GetByID("result")).ToHaveText("none")
	second.Close()
	qt.Expect(first.GetByID("name")).ToHaveText("one")
}

func TestChildrenAreDriven(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		var pids []int
		require.NoError(t, qt.Run(t.Context(), func(inner qt.T) {
			app := qt.Launch(inner, life(t, major), qt.FollowChildren(), qt.ScreenSize(1000, 900))
			spawn(app, life(t, major), "--windowless")
			spawn(app, life(t, major), "first")
			spawn(app, life(t, 11-major), "--login")

			login := app.Child(app.Window("Log in"))
			login.GetByPlaceholder("Password").Type("sesame")
			login.GetByRole("button", "Enter").Click()
			greet(login)
			first := app.Child(app.Window("Life")) // the one that logged in has such a window too by now
			qt.Expect(first.GetByID("arguments")).ToHaveText("first")
			qt.Expect(first.GetByID("screen")).ToHaveText("1000x900 at 1")
			qt.Expect(first.GetByID("result")).ToHaveText("none")

			spawn(first, life(t, major), "grandchild")
			grandchild := app.Child(app.GetByText("grandchild"))
			first.GetByRole("button", "Exit").Click()
			assert.Equal(t, 3, first.WaitForExit())
			greet(grandchild)
			greet(app)
			pids = []int{login.PID(), grandchild.PID()}
			assert.NotContains(t, pids, app.PID())
		}))
		for _, pid := range pids {
			assert.False(t, exists(pid), "a child outlived its test")
		}
	})
}

func TestAChildThatFails(t *testing.T) {
	t.Parallel()
	program := life(t, 6)
	withChild := func(args string, steps func(app *qt.App)) error {
		return failure(t, func(t qt.T) {
			app := qt.Launch(t, program, qt.FollowChildren())
			spawn(app, program, args)
			steps(app)
		})
	}

	err := withChild("", func(app *qt.App) { app.Child(app.Window("Life")).GetByRole("button", "Segfault").Click() })
	assert.ErrorIs(t, err, qt.ErrCrashed)
	assert.ErrorContains(t, err, "ledger::corrupt")

	err = withChild("", func(app *qt.App) {
		child := app.Child(app.Window("Life"))
		inApp(app, fmt.Sprintf("kill -SEGV %d; while kill -0 %[1]d; do sleep 0.01; done", child.PID()))
	})
	assert.ErrorContains(t, err, "crashed with SIGSEGV (segmentation fault) after the last step")

	err = failure(t, func(t qt.T) {
		app := qt.Launch(t, program, qt.FollowChildren())
		inApp(app, fmt.Sprintf("'%s' --crash", program))
		app.Within(100 * time.Millisecond).Child(app.Window("Life"))
	})
	assert.ErrorIs(t, err, qt.ErrTimeout)
	assert.Regexp(t, `(?s)Child\(app.Window\("Life"\)\) timed out.*the Qt process \d+ crashed with SIGSEGV.*ledger::corrupt`, err.Error())

	err = failure(t, func(t qt.T) {
		app := qt.Launch(t, program)
		app.Child(app.Window("Life"))
	})
	assert.ErrorContains(t, err, "launched with the option FollowChildren()")
}

func TestAChildsPasswordIsHiddenInItsParent(t *testing.T) {
	t.Parallel()
	program := life(t, 6)
	err := failure(t, func(t qt.T) {
		app := qt.Launch(t, program, qt.FollowChildren())
		inApp(app, fmt.Sprintf("'%s' >/dev/null 2>/proc/%d/fd/2 &", program, app.PID()))
		child := app.Child(app.Window("Life"))
		child.GetByRole("button", "Tell").Click()
		child.GetByID("name").Fill("correct horse")
		app.GetByID("missing").Within(time.Millisecond).Click()
	})
	assert.ErrorContains(t, err, "got •••")
	assert.NotContains(t, err.Error(), "horse")
}
