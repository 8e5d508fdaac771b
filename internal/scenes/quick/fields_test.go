package quick_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestTextArrivesIntact(t *testing.T) {
	eachQt(t, "fields", func(t *testing.T, app *qt.App) {
		const text = "Привет 日本語 שלום 😀 e\u0301"
		for _, id := range []string{"first", "area", "bare"} {
			field := app.GetByID(id)
			field.Fill(text)
			assert.Equal(t, text, field.Property("text"))
			field.Fill("")
			field.Type(text)
			assert.Equal(t, text, field.Property("text"))
		}
		area := app.GetByID("area")
		long := strings.Repeat("one line of fifty characters, give or take a few.\n", 2000)
		area.Fill(long)
		assert.Equal(t, long, area.Value())
		area.Fill("")
		area.Type("two\nlines")
		qt.Expect(area).ToHaveValue("two\nlines")

		app.GetByID("composed").Compose("日本")
		qt.Expect(app.GetByID("composed")).ToHaveValue("日本")
		qt.Expect(app.GetByID("log")).ToContainText("preedit 日")
	})
}

func TestARejectedFillShowsWhatTheFieldHolds(t *testing.T) {
	eachQt(t, "fields", func(t *testing.T, app *qt.App) {
		fill := func(id, text string) string {
			return failure(t, app, func(app *qt.App) { app.GetByID(id).Fill(text) })
		}
		assert.Contains(t, fill("limited", "abcdef"), `"abc"`)
		assert.Contains(t, fill("digits", "12ab"), `holds ""`)
		assert.Contains(t, fill("masked", "12xy"), `"12-"`)
		expectTimeout(t, app, "read-only", func(app *qt.App) { app.GetByID("locked").Fill("new") })
		app.GetByID("masked").Fill("1234")
		qt.Expect(app.GetByID("masked")).ToHaveValue("12-34")
	})
}

func TestShortcutsFireOnceAndLeaveNoModifierDown(t *testing.T) {
	eachQt(t, "fields", func(_ *testing.T, app *qt.App) {
		app.Press("Ctrl+Up")
		app.Press("Ctrl+K")
		app.GetByID("probe").Click()
		expectLog(app, "shortcut, action, modifiers 0")
	})
}

func TestFocusFollowsClicksAndTab(t *testing.T) {
	eachQt(t, "fields", func(_ *testing.T, app *qt.App) {
		first, second, elsewhere := app.GetByID("first"), app.GetByID("second"), app.GetByID("elsewhere")
		first.Click()
		qt.Expect(first).ToBeFocused()
		app.Press("Tab")
		qt.Expect(second).ToBeFocused()

		button(app, "Other window").Click()
		elsewhere.Click()
		app.Type("there")
		qt.Expect(second).Not().ToBeFocused()
		first.Click()
		app.Type("here")
		qt.Expect(elsewhere).ToHaveValue("there")
		qt.Expect(first).ToHaveValue("here")

		app.Window("Other").Resize(400, 200)
		qt.Expect(app.Window("Other")).ToHaveProperty("width", 400)
		app.Window("Other").Close()
		qt.Expect(elsewhere).ToBeHidden()
	})
}
