package steps_test

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/expect"
	"github.com/qtpw/qtpw/qt"
)

type check = func(expect.Assertion)

// Each assertion with a locator that it holds for, one that it does not hold for, and what it says then.
var assertions = []struct {
	check             check
	holds, fails, but string
}{
	{expect.Assertion.ToBeEnabled, "#saveButton", "#later", "it is disabled"},
	{expect.Assertion.ToBeDisabled, "#later", "#saveButton", "it is enabled"},
	{expect.Assertion.ToBeFocused, "label=User", "label=Copies", "it is not focused"},
	{expect.Assertion.ToBeEditable, "label=User", "#status", "it is not editable"},
	{expect.Assertion.ToBeSelected, "text=Banana", "text=Apple", "it is not selected"},
	{func(a expect.Assertion) { a.ToHaveText("Save  As") }, "text=Save As", "#saveButton", `its text is "Save"`},
	{func(a expect.Assertion) { a.ToHaveText("Ada  L:") }, "label=User", "#status", `its text is "Ready"`},
	{func(a expect.Assertion) { a.ToContainText("e\u00a0As") }, "text=Save As", "#saveButton", `its text is "Save"`},
	{func(a expect.Assertion) { a.ToMatchText(regexp.MustCompile(`^R.*y$`)) }, "#status", "#later", `its text is "Later"`},
	{func(a expect.Assertion) { a.ToHaveValue(0.0) }, "label=Copies", "label=User", `its value is "Ada  L:"`},
	{func(a expect.Assertion) { a.ToHaveTitle("Desk") }, "#desk", "role=group[name=Home]", `its title is "Home"`},
	{func(a expect.Assertion) { a.ToHaveProperty("enabled", true) }, "#status", "#later", "its enabled is false"},
	{func(a expect.Assertion) { a.ToHaveTexts("Twin", "Twin") }, "text=Twin", "text=Edit", `the texts are []string{"Edit", "Edit"}`},
	{func(a expect.Assertion) { a.ToMatchSnapshot("- text: Work address\n- button") }, "#desk", "role=list", "nothing matches line 1"},
}

func TestAssertionsHoldFailAndNegate(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		app.GetByLabel("Fruit").Select("Banana")
		app.GetByLabel("User").Fill("Ada  L:")
		for _, c := range assertions {
			c.check(qt.Expect(app.Locator(c.holds)))
			c.check(qt.Expect(app.Locator(c.fails)).Not())
			err := failure(t, app, func(app *qt.App) { c.check(qt.Expect(app.Locator(c.fails))) })
			assert.ErrorIs(t, err, qt.ErrTimeout)
			assert.ErrorContains(t, err, "\n    but       "+c.but)
			assert.ErrorIs(t, failure(t, app, func(app *qt.App) { c.check(qt.Expect(app.Locator(c.holds)).Not()) }), qt.ErrTimeout)
		}
		// A field's contents are compared as they are.
		qt.Expect(app.GetByLabel("User")).Not().ToHaveText("Ada L")
	})
}

func TestWithNoMatchOnlyAbsenceCanPass(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		nothing := qt.Expect(app.GetByID("nothing"))
		nothing.ToBeHidden()
		nothing.Not().ToBeVisible()
		nothing.ToHaveCount(0)
		nothing.Not().ToHaveCount(1)
		nothing.ToHaveTexts()

		checks := []check{expect.Assertion.ToBeChecked, expect.Assertion.ToBeExpanded, func(a expect.Assertion) { a.ToHaveRows(nil) }}
		for _, c := range assertions {
			checks = append(checks, c.check)
		}
		for _, c := range checks {
			assert.ErrorContains(t, failure(t, app, func(app *qt.App) { c(qt.Expect(app.GetByID("nothing"))) }), "found     nothing")
			assert.ErrorContains(t, failure(t, app, func(app *qt.App) { c(qt.Expect(app.GetByID("nothing")).Not()) }), "found     nothing")
		}
		assert.ErrorIs(t, failure(t, app, func(app *qt.App) { qt.Expect(app.GetByID("nothing")).Not().ToBeHidden() }), qt.ErrTimeout)
		assert.ErrorContains(t, failure(t, app, func(app *qt.App) { qt.Expect(app.GetByText("Twin")).ToBeHidden() }), "it is visible")
		assert.ErrorContains(t, failure(t, app, func(app *qt.App) { qt.Expect(app.GetByID("status")).Not().ToBeChecked() }), "not something that can be checked")
	})
}

func TestNothingPassesOnADeadApp(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		app.Window("Desk").Close()
		assert.Equal(t, 0, app.WaitForExit())
		err := failure(t, app, func(app *qt.App) { qt.Expect(app.GetByID("status")).ToBeHidden() })
		assert.ErrorIs(t, err, qt.ErrCrashed)
		assert.ErrorContains(t, err, "the app exited with status 0")
	})
}

func TestSoftAssertionsLetTheTestGoOn(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		var reached []string
		err := failure(t, app, func(app *qt.App) {
			qt.Expect(app.GetByID("status")).Soft().ToHaveText("first")
			reached = append(reached, "soft")
			qt.Expect(app.GetByID("status")).ToHaveText("second")
			reached = append(reached, "hard")
		})
		assert.Equal(t, []string{"soft"}, reached)
		assert.ErrorContains(t, err, `ToHaveText("first")`)
	})
}

func TestThroughout(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		start := time.Now()
		qt.Expect(app.GetByID("status")).Throughout(100 * time.Millisecond).ToHaveText("Ready")
		assert.GreaterOrEqual(t, time.Since(start), 100*time.Millisecond)

		app.GetByID("desk").Call("sayAfter", "Error", 100)
		err := failure(t, app, func(app *qt.App) { qt.Expect(app.GetByText("Error")).Throughout(time.Minute).ToBeHidden() })
		assert.Regexp(t, `Throughout\(time.Minute\).ToBeHidden\(\) failed after \S+s\n    found     text "Error" \(QLabel#status\)\n    but       it is visible`, err)
	})
}
