package steps_test

import (
	"fmt"
	"regexp"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

var times = regexp.MustCompile(`\([\d. ms]+–[\d. ms]+\)`)

// worded returns a failure without what differs from run to run.
func worded(err error) string {
	text := regexp.MustCompile(`^\S+_test.go:\d+: |(?s)\n    (app said|trace) .*`).ReplaceAllString(err.Error(), "")
	return times.ReplaceAllString(text, "(…)")
}

func TestAFailureSaysWhereWhatAndWhy(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		app.GetByID("desk").Call("warn", "QSqlDatabase: driver not loaded")
		app.GetByID("desk").Call("askAfter", 1000, 1)
		_, _, line, _ := runtime.Caller(0)
		err := failure(t, app, func(app *qt.App) { app.GetByRole("button", "Later").Within(2 * time.Second).Click() })

		assert.ErrorIs(t, err, qt.ErrTimeout)
		assert.ErrorContains(t, err, fmt.Sprintf("failures_test.go:%d: GetByRole(", line+1))
		assert.Equal(t, `GetByRole("button", "Later").Click() timed out after 2s
    found     button "Later" (QPushButton#later)
    but       it is blocked by the modal dialog "Update available"
    log       disabled (…), blocked by a modal dialog (…)`, worded(err))
		assert.Regexp(t, `(?s)\n    app said  .*QSqlDatabase: driver not loaded`, err)
	})
}

func TestNothingFoundListsLookAlikes(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		assert.Equal(t, `GetByText("publish").Click() timed out after 50ms
    found     nothing
    similar   button "Publish" (QPushButton), hidden: GetByRole("button", "Publish").IncludeHidden()
    log       not found (…)`, worded(failure(t, app, func(app *qt.App) { app.GetByText("publish").Click() })))

		assert.Contains(t, worded(failure(t, app, func(app *qt.App) { app.Window("Desk").GetByRole("link", "Save as").Click() })), `
    found     nothing, though Window("Desk") matches
    similar   button "Save As" (QPushButton): GetByRole("button", "Save As")
              button "Save" (QPushButton#saveButton): GetByID("saveButton")`)

		assert.Contains(t, worded(failure(t, app, func(app *qt.App) { app.Window("Disk").GetByID("status").Text() })), `
    found     nothing for Window("Disk")
    similar   window "Desk" (Desk#desk): GetByRole("window", "Desk")`)
	})
}

func TestLookAlikesInTheScopeComeFirst(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		assert.ErrorContains(t, failure(t, app, func(app *qt.App) { app.GetByRole("group", "Work").GetByText("Home adress").Click() }),
			`similar   text "Work address"`)
		app.GetByRole("group", "Work").GetByRole("button").SetProperty("objectName", "change")
		assert.ErrorContains(t, failure(t, app, func(app *qt.App) { app.Locator(`role=group[name="Work"] >> #lately`).Click() }),
			`similar   button "Edit" (QPushButton#change)`)
		assert.ErrorContains(t, failure(t, app, func(app *qt.App) { app.Locator(`role=group[name="Work"] >> #later`).Click() }),
			`similar   button "Later" (QPushButton#later)`)
	})
}

func TestSeveralMatchesAreListedWithLocators(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		err := failure(t, app, func(app *qt.App) { app.GetByText("Edit").Within(time.Hour).Click() })
		assert.ErrorIs(t, err, qt.ErrAmbiguous)
		assert.Equal(t, `GetByText("Edit").Click() is ambiguous: 2 elements match, and it needs one
    found     button "Edit" (QPushButton): GetByRole("group", "Home").GetByRole("button", "Edit")
              button "Edit" (QPushButton): GetByRole("group", "Work").GetByRole("button", "Edit")
    log       several matches (…)`, worded(err))
		qt.Expect(app.GetByID("desk")).ToHaveProperty("clicks", 0)
		assert.ErrorIs(t, failure(t, app, func(app *qt.App) { app.GetByText("Edit").IsVisible() }), qt.ErrAmbiguous)
	})
}

func TestListsComeWithADiff(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		err := failure(t, app, func(app *qt.App) { qt.Expect(app.GetByRole("listitem")).ToHaveTexts("Apple", "Berry", "Cherry") })
		assert.Regexp(t, `(?s)diff      --- Expected.*\n +- .*"Berry".*\n +\+ .*"Banana"`, err)
	})
}

func TestAPasswordAppearsNowhere(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		app.GetByLabel("User").Type("ada\thunter2\n") // the app shows and logs it
		qt.Expect(app.GetByLabel("Password")).ToHaveValue("hunter2")
		qt.Expect(app.GetByID("status")).ToHaveText("Wrong password hunter2")

		shown := fmt.Sprint(app.Snapshot(), app.Messages())
		assert.Contains(t, shown, "Wrong password •••")
		for _, steps := range []func(*qt.App){
			func(a *qt.App) { qt.Expect(a.GetByLabel("Password")).ToHaveValue("hunter3") },
			func(a *qt.App) { qt.Expect(a.GetByLabel("Password")).ToHaveProperty("text", "hunter3") },
			func(a *qt.App) { qt.Expect(a.GetByRole("textbox")).ToHaveTexts("ada", "hunter3") },
			func(a *qt.App) { qt.Expect(a.GetByID("status")).ToHaveText("Welcome") },
			func(a *qt.App) { qt.Expect(a.GetByID("desk")).ToMatchSnapshot("- link") },
			func(a *qt.App) { a.GetByLabel("Pasword").Fill("hunter4") },
			func(a *qt.App) { a.GetByRole("textbox").Fill("hunter4") },
			func(a *qt.App) { a.GetByText("Password").Fill("hunter4") },
			func(a *qt.App) {
				a.GetByID("passwordBox").Fill("hunter5")
				qt.Expect(a.GetByLabel("Password")).ToHaveValue("hunter5")
				a.Press("Enter")
				qt.Expect(a.GetByID("status")).Not().ToHaveText("Wrong password hunter5")
			},
		} {
			shown += failure(t, app, steps).Error()
		}
		assert.NotContains(t, shown, "hunter")
	})
}
