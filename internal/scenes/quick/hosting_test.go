package quick_test

import (
	"testing"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func TestRightToLeftAtEachScale(t *testing.T) {
	t.Parallel()
	for name, scale := range map[string]float64{"1.5": 1.5, "2": 2} {
		t.Run(name, func(t *testing.T) {
			eachQt(t, "mirrored", func(_ *testing.T, app *qt.App) {
				app.GetByText("שני").Click()
				app.GetByText("Item 150").Click()
				expectLog(app, "שני, Item 150")
				app.GetByID("slider").SetValue(20)
				app.GetByID("combo").Select("ירוק")
				qt.Expect(app.GetByID("combo")).ToHaveValue("ירוק")
			}, qt.Scale(scale))
		})
	}
}

func TestQuickInsideWidgetsIsOneTree(t *testing.T) {
	t.Parallel()
	for _, how := range []string{"widget", "container"} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			fixture.EachQt(t, func(t *testing.T, major int) {
				app := launch(t, major, "embedded", qt.Args(how))
				window := app.Window("Outer")
				qt.Expect(app.GetByRole("window")).ToHaveCount(1)
				inside, outside := window.GetByID("embedded").GetByPlaceholder("Inside"), window.GetByPlaceholder("Outside")

				outside.Fill("widgets")
				inside.Type("Ada")
				qt.Expect(outside).Not().ToBeFocused()
				outside.Type("!")
				qt.Expect(inside).Not().ToBeFocused()
				qt.Expect(outside).ToHaveValue("widgets!")

				window.GetByRole("button", "Greet").Click()
				window.GetByRole("dialog", "Hello Ada").GetByRole("button", "OK").Click()
				window.GetByID("colour").Select("Green")
				window.GetByText("Row 400").Click()
				qt.Expect(inside).ToHaveValue("Row 400")
				inside.Fill("filled")

				window.GetByID("embedded").SetProperty("visible", false)
				qt.Expect(app.GetByPlaceholder("Inside")).ToBeHidden()
			})
		})
	}
}
