package steps_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
)

func TestEventuallyRetriesStepsAndTestify(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		items, file := app.GetByRole("listitem"), filepath.Join(t.TempDir(), "done")
		attempts := 0
		app.Eventually(func(t qt.T) {
			switch attempts++; attempts {
			case 1:
				app.GetByID("desk").Call("addAfter", "Date", 20)
				qt.Expect(app.GetByText("never")).ToBeVisible()
			case 2: // something outside the app, which no event tells of
				time.AfterFunc(20*time.Millisecond, func() { _ = os.WriteFile(file, nil, 0o600) })
			}
			require.FileExists(t, file)
			assert.Equal(t, 4, items.Count())
		})
		assert.Greater(t, attempts, 1)

		err := failure(t, app, func(app *qt.App) {
			app.Eventually(func(t qt.T) { assert.Equal(t, 5, app.GetByRole("listitem").Count()) })
		})
		assert.ErrorIs(t, err, qt.ErrTimeout)
		assert.Regexp(t, `(?s)^waiting_test.go:\d+: Eventually timed out after 50ms.*expected: 5.*actual  : 4`, err)
	})
}

// stall is a tap that pauses the test's process once, as a reply comes in.
type stall struct{ left time.Duration }

func (*stall) Sending(*wire.Conn, *wire.Request) {}

func (s *stall) Received(*wire.Reply) {
	time.Sleep(s.left)
	s.left = 0
}

func TestAPauseOfTheTestItselfIsNoTimeout(t *testing.T) {
	atDesk(t, func(_ *testing.T, app *qt.App) {
		const timeout = 2 * time.Second
		item := app.GetByRole("listitem", "Date")
		app.GetByID("desk").Call("addAfter", "Date", 300)
		step.Target(item).Session().SetTap(&stall{timeout})
		qt.Expect(item).Within(timeout).ToBeVisible()
	})
}

func TestEventuallyLetsAPanicThrough(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		assert.PanicsWithValue(t, "boom", func() { app.Eventually(func(qt.T) { panic("boom") }) })
	})
}

func TestWhenAnswersStrayDialogs(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		dialog, answered := app.Window("Update available"), 0
		app.When(dialog, func() {
			answered++
			dialog.GetByRole("button", "No").Click()
		})
		app.GetByID("desk").Call("askAfter", 30, 3)
		app.GetByID("later").Click()
		assert.Equal(t, 3, answered)
		qt.Expect(app.GetByID("desk")).ToHaveProperty("clicks", 1)
	})
}

func TestASlowHandlerDoesNotUseUpTheStepsTime(t *testing.T) {
	atDesk(t, func(_ *testing.T, app *qt.App) {
		const timeout = 2 * time.Second
		desk, dialog := app.GetByID("desk"), app.Window("Update available")
		app.When(dialog, func() {
			qt.Expect(dialog).Throughout(timeout).ToBeVisible()
			dialog.GetByRole("button", "No").Click()
			desk.Call("sayAfter", "Done", 300)
		})
		desk.Call("askAfter", 30, 1)
		qt.Expect(app.GetByID("status")).Within(timeout).ToHaveText("Done")
	})
}

func TestWhenThatDoesNotHelpIsNamed(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		err := failure(t, app, func(app *qt.App) {
			app.When(app.GetByID("status"), func() {})
			app.GetByID("later").Click()
		})
		assert.ErrorContains(t, err, `the locator of a When handler still matches: GetByID("status")`)
		app.GetByID("saveButton").Click() // the handler ended with its T
	})
}

func TestAStepThatTimedOutNeverActsLater(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		desk := app.GetByID("desk")
		desk.Call("freezeSoon", 3000)
		err := failure(t, app, func(app *qt.App) { app.GetByID("saveButton").Click() })
		assert.ErrorIs(t, err, qt.ErrFrozen)
		qt.Expect(desk).Throughout(briefly).ToHaveProperty("clicks", 0)
	})
}

func TestParallelSubtestsShareAnApp(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		t.Cleanup(func() { qt.Expect(app.GetByID("desk")).ToHaveProperty("clicks", 40) })
		for _, name := range []string{"Save", "Save As"} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				for range 20 {
					app.For(t).GetByRole("button", name).Click()
				}
			})
		}
	})
}

func TestRunEndsWithItsContext(t *testing.T) {
	t.Parallel()
	program := fixture.Build(t, 6, "testdata/desk")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := qt.Run(ctx, func(t qt.T) {
		app := qt.Launch(t, program)
		time.AfterFunc(briefly, cancel)
		app.GetByID("later").Within(time.Hour).Click()
	})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestClockFiresEachTimerAsOftenAsItWouldHave(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		desk, status := app.GetByID("desk"), app.GetByID("status")
		desk.Call("tickEvery", 60_000)
		desk.Call("sayAfter", "Late", 3_600_000)
		app.Clock().Advance(10*time.Minute + 30*time.Second)
		assert.Equal(t, 10, desk.Property("ticks"))
		app.Clock().Advance(45 * time.Minute)
		assert.Equal(t, 55, desk.Property("ticks"))
		assert.Equal(t, "Ready", status.Text())
		app.Clock().Advance(5 * time.Minute)
		assert.Equal(t, "Late", status.Text())

		// What is left of a timer then passes in real time, once. A coarse one may be a second early, and leave nothing.
		desk.Call("tickPrecisely")
		desk.Call("tickEvery", 60_000)
		app.Clock().Advance(time.Minute - 100*time.Millisecond)
		qt.Expect(desk).ToHaveProperty("ticks", 61)
		qt.Expect(desk).Throughout(250*time.Millisecond).ToHaveProperty("ticks", 61)
	})
}
