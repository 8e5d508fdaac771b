package widgets_test

import (
	"testing"

	"github.com/qtpw/qtpw/qt"
)

func TestSelectEndsWithItsChoiceOrFails(t *testing.T) {
	inScene(t, "selecting", func(app scene) {
		box := app.GetByID("box")
		box.Select("Colours") // the page that shows has such a button too
		qt.Expect(box).ToMatchSnapshot(`
			- button "Shapes" [selected=false]
			- button "Colours" [selected]
			- text: Red`)
		app.expectLog("")

		toggling := app.GetByID("toggling")
		toggling.Select("Wash")
		toggling.Select("Wash")
		qt.Expect(toggling.Item("Wash")).ToBeSelected()

		app.expectFailure(func(app scene) { app.GetByID("stubborn").Within(briefly).Select("Paid") }, "the click did not select it")
	})
}

func TestAStepOnTheWrongKindOfElementSaysWhatItNeeds(t *testing.T) {
	inScene(t, "selecting", func(app scene) {
		app.expectFailure(func(app scene) { app.GetByID("box").Eval("width") }, "no QML to evaluate in; on a widget, use Property or Call")
		app.expectFailure(func(app scene) { app.GetByID("box").SetValue(1) }, "it is not a slider")
		app.expectFailure(func(app scene) { app.GetByID("box").ChooseFiles("a") }, "it is not a file dialog")
		app.expectFailure(func(app scene) { app.GetByID("log").Select("a") }, "it is not a combo box")
	})
}
