package widgets_test

import (
	"path/filepath"
	"testing"

	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

func dragBetweenAndWithinLists(app scene) {
	todo, done, ranking := app.GetByID("todo"), app.GetByID("done"), app.GetByID("ranking")
	todo.Item("Plan").DragTo(done)
	qt.Expect(done.GetByRole("listitem")).ToHaveTexts("Plan")
	qt.Expect(todo.GetByRole("listitem")).ToHaveTexts("Build")
	app.expectLog("from todo")

	ranking.Item("Three").DragTo(ranking.Item("One"), locator.To(20, 1))
	qt.Expect(ranking.GetByRole("listitem")).ToHaveTexts("Three", "One", "Two")
}

func TestRealDragOffscreen(t *testing.T) { inScene(t, "dragging", dragBetweenAndWithinLists) }

func TestRealDragUnderXvfb(t *testing.T) {
	inScene(t, "dragging", dragBetweenAndWithinLists, qt.Display(qt.Xvfb))
}

func TestDragBetweenMDIChildren(t *testing.T) {
	inScene(t, "dragging-in-mdi", func(app scene) {
		right := app.Window("Right").GetByRole("list")
		app.GetByText("Left item").DragTo(right)
		qt.Expect(right.GetByRole("listitem")).ToHaveTexts("Right item", "Left item")
	})
}

func TestDropFiles(t *testing.T) {
	inScene(t, "dragging", func(app scene) {
		app.GetByText("Drop here").DropFiles(filepath.Join(folderWith(app.t, "a b.txt"), "a b.txt"))
		app.expectLog("a b.txt")
	})
}

func TestTouchAndComposedText(t *testing.T) {
	inScene(t, "gestures", func(app scene) {
		app.GetByID("field").Compose("日本語")
		qt.Expect(app.GetByID("field")).ToHaveText("日本語")
		qt.Expect(app.GetByID("field")).ToHaveProperty("sawPreedit", true)

		app.button("Tap me").Tap()
		app.GetByText("Photo").Pinch(2)
		app.GetByRole("list").Flick(0, -100)
		app.expectLog("Tap me; scale 2.0; coasting")
	})
}
