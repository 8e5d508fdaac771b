package widgets_test

import (
	"testing"

	"github.com/qtpw/qtpw/qt"
)

// partsToHit holds, for each scene, steps that only work when they hit a small part of a widget.
var partsToHit = map[string]func(app scene){
	"clicks": func(app scene) {
		app.GetByRole("checkbox", "Wide").Check()
		app.GetByText("Pad").Click()
		app.expectLog("press")
	},
	"menus": func(app scene) {
		app.Menu("File", "Recent", "b.txt").Click()
		app.button("Run").Menu("Debug").Click()
		app.expectLog("b.txt; Debug")
	},
	"editing": func(app scene) {
		row := app.GetByRole("table").Row("Order 40")
		row.Column("Paid").Check()
		row.GetByRole("button", "Ship").Click()
		app.expectLog("shipped Order 40")
	},
	"tabs": func(app scene) {
		app.GetByRole("tab", "Page 37").Click()
		app.button("Apply").Click()
		app.expectLog("applied 37")
	},
	"scrolling": func(app scene) {
		app.button("Deep").Click()
		app.expectLog("Deep")
	},
	"links": func(app scene) {
		app.GetByRole("link", "get help").Click()
		app.GetByRole("link", "index").Click()
		app.expectLog("help; index")
	},
	"values": func(app scene) {
		app.GetByLabel("Position").SetValue(654321)
		qt.Expect(app.GetByLabel("Position")).ToHaveValue(654321)
	},
}

func TestClicksLandAtAnyScaleAndDirection(t *testing.T) {
	t.Parallel()
	for look, option := range map[string]qt.Option{
		"scale 1.5": qt.Scale(1.5), "scale 2": qt.Scale(2), "right to left": qt.Env("SCENE_RIGHT_TO_LEFT", "1"),
	} {
		for name, steps := range partsToHit {
			t.Run(look+"/"+name, func(t *testing.T) { inScene(t, name, steps, option) })
		}
	}
}

func TestReadingOrderRightToLeft(t *testing.T) {
	inScene(t, "reading-order", func(app scene) {
		qt.Expect(app.GetByID("grid")).ToHaveProperty("layoutDirection", "RightToLeft")
		qt.Expect(app.GetByRole("button")).ToHaveTexts("Side", "A", "B", "C", "D")
	}, qt.Env("SCENE_RIGHT_TO_LEFT", "1"))
}
