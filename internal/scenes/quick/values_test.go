package quick_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestSetValue(t *testing.T) {
	eachQt(t, "values", func(t *testing.T, app *qt.App) {
		for id, values := range map[string][]any{
			"stepped": {-4, 10, -10},
			"upright": {0.3, 1},
			"range":   {[]any{60, 90}, []any{5, 6}},
			"dial":    {97, 2},
			"smooth":  {33.5},
			"typed":   {4321},
			"minutes": {"45", "07"},
			"sizes":   {"L", "S"},
		} {
			for _, value := range values {
				app.GetByID(id).SetValue(value)
				qt.Expect(app.GetByID(id)).ToHaveValue(value)
			}
		}
		app.GetByID("fine").SetValue(12345)
		app.GetByID("arrows").SetValue(10)
		expectLog(app, "moved, modified, modified")

		app.GetByID("typed").Fill("77")
		qt.Expect(app.GetByID("typed")).ToHaveValue(77)

		set := func(id string, value any) string {
			return failure(t, app, func(app *qt.App) { app.GetByID(id).SetValue(value) })
		}
		assert.Contains(t, set("stepped", 11), "outside its range, 10 to -10")
		assert.Contains(t, set("arrows", 12), "10")
		assert.Contains(t, set("dial", "loud"), "its value is a number")
		assert.Contains(t, set("sizes", "XL"), `none of its entries reads "XL"`)
		assert.Contains(t, set("range", 5), "a list of two numbers")
	})
}

func TestCheck(t *testing.T) {
	eachQt(t, "values", func(_ *testing.T, app *qt.App) {
		partly := app.GetByRole("checkbox", "Partly")
		partly.Check()
		qt.Expect(partly).ToBeChecked()
		partly.Uncheck()
		qt.Expect(partly).Not().ToBeChecked()
		app.GetByRole("switch", "Dark").Check()
		qt.Expect(app.GetByRole("switch", "Dark")).ToHaveValue(true)
		app.GetByRole("radio", "Coffee").Check()
		qt.Expect(app.GetByRole("radio", "Tea")).Not().ToBeChecked()
	})
}

func TestSelect(t *testing.T) {
	t.Parallel()
	for _, style := range []string{"Fusion", "Material"} {
		t.Run(style, func(t *testing.T) {
			eachQt(t, "values", func(t *testing.T, app *qt.App) {
				many := app.GetByID("many")
				many.Select("Entry 300")
				qt.Expect(many).ToHaveValue("Entry 300")
				many.Select("Entry 2")
				expectLog(app, "activated 300, activated 2")

				keyed := app.GetByID("keyed")
				keyed.Select("Elm")
				qt.Expect(keyed).ToHaveProperty("currentIndex", 1)
				keyed.Fill("Yew")
				qt.Expect(keyed).ToHaveValue("Yew")

				app.GetByID("tabs").Select("Tab 27")
				qt.Expect(app.GetByRole("tab", "Tab 27")).ToBeSelected()
				qt.Expect(app.GetByID("tabs")).ToHaveProperty("currentIndex", 27)

				expectTimeout(t, app, `nothing for GetByRole("option", "Ash")`, func(app *qt.App) { app.GetByID("keyed").Select("Ash") })
			}, qt.Env("QT_QUICK_CONTROLS_STYLE", style))
		})
	}
}
