package widgets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestGraphicsItemsAreClicked(t *testing.T) {
	inScene(t, "graphics", func(app scene) {
		for _, name := range []string{"Far", "Ring"} {
			app.GetByRole("img", name).Click()
			qt.Expect(app.GetByRole("img", name)).ToBeSelected()
		}
		app.GetByText("Start").Click()
		qt.Expect(app.GetByToolTip("Box")).ToBeSelected()
		qt.Expect(app.GetByType("QAbstractGraphicsShapeItem")).ToHaveCount(7)
		app.expectFailure(func(app scene) { app.GetByToolTip("Buried").Within(briefly).Click() }, `covered by the img "Lid"`)

		app.GetByID("caption").Fill("Légende")
		qt.Expect(app.GetByID("caption")).ToHaveText("Légende")
	})
}

func TestGraphicsItemIsDragged(t *testing.T) {
	inScene(t, "graphics", func(app scene) {
		box := app.GetByToolTip("Box")
		box.DragTo(app.GetByToolTip("Goal"))
		assert.InDelta(app.t, 220, box.Property("x"), 1)
		assert.InDelta(app.t, 120, box.Property("y"), 1)
	})
}

func TestWidgetsInsideAScene(t *testing.T) {
	inScene(t, "graphics", func(app scene) {
		view := app.GetByType("QGraphicsView")
		view.GetByLabel("Name").Fill("Ada")
		view.GetByLabel("Size").Select("Large")
		view.GetByRole("button", "Inside").Click()
		qt.Expect(view.GetByLabel("Name")).ToHaveText("Ada")
		qt.Expect(view.GetByLabel("Size")).ToHaveValue("Large")
		app.expectLog("Inside")
	})
}
