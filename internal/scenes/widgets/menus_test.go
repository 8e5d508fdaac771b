package widgets_test

import (
	"testing"

	"github.com/qtpw/qtpw/qt"
)

func TestMenuPaths(t *testing.T) {
	inScene(t, "menus", func(app scene) {
		app.Menu("File", "Open").Click()
		app.Menu("File", "Recent", "b.txt").Click()
		app.Menu("File", "Recent", "a.txt").Click()
		app.Menu("Many", "Choice 89").Click()
		app.Menu("Extra 14", "Thing 14").Click() // past the end of the bar
		app.expectLog("Open…; b.txt; a.txt; Choice 89; Thing 14")
	})
}

func TestReadingAMenuLeavesNoTrace(t *testing.T) {
	inScene(t, "menus", func(app scene) {
		app.GetByID("field").Click()
		app.Menu("View", "Word Wrap").Check()
		qt.Expect(app.Menu("View", "Word Wrap")).ToBeChecked()
		qt.Expect(app.Menu("File", "Print")).ToBeDisabled()
		qt.Expect(app.Menu("File", "Recent", "a.txt")).ToBeEnabled()
		qt.Expect(app.GetByRole("menu")).ToHaveCount(0)
		app.Type("still here")
		qt.Expect(app.GetByID("field")).ToHaveText("still here")
	})
}

func TestLookingInsideAMenu(t *testing.T) {
	inScene(t, "menus", func(app scene) {
		qt.Expect(app.Menu("File").GetByRole("menuitem")).ToHaveTexts("Open", "Recent", "Print")
		app.expectFailure(func(app scene) { qt.Expect(app.Menu("File").GetByText("Print")).Within(briefly).ToBeHidden() }, "timed out")
		qt.Expect(app.Menu("File", "Recent").GetByRole("menuitem")).ToHaveTexts("a.txt", "b.txt")
		qt.Expect(app.GetByRole("menu")).ToHaveCount(0)
		app.Menu("File", "Recent").GetByRole("menuitem").Last().Click()
		app.expectLog("b.txt")
	})
}

func TestMenuFailures(t *testing.T) {
	inScene(t, "menus", func(app scene) {
		app.expectFailure(func(app scene) { app.Menu("File", "Print").Within(briefly).Click() }, "it is disabled")
		app.expectFailure(func(app scene) { app.Menu("File", "Opne").Within(briefly).Click() }, `menuitem "Open"`)
		app.button("Export").Click()
		app.expectFailure(func(app scene) { app.button("Run").Within(briefly).Click() }, "menu", "open")
		app.expectLog("")
	})
}

func TestButtonMenus(t *testing.T) {
	inScene(t, "menus", func(app scene) {
		app.button("Share").Click()
		qt.Expect(app.button("Share")).ToBeExpanded()
		app.Menu("By mail").Click()
		app.button("Run").Click()
		app.button("Run").Menu("Debug").Click()
		app.button("Export").Menu("As PDF").Click()
		app.button("Back").Menu("First page").Click()
		app.expectLog("By mail; Run; Debug; As PDF; First page")
	})
}

func TestToolBarOverflow(t *testing.T) {
	inScene(t, "toolbars", func(app scene) {
		app.button("Brush 19").Click()
		app.GetByID("Brush18").Click()
		app.button("Tool 19").Click()
		app.GetByID("Tool0").Click()
		app.button("Brush 0").Click()
		app.expectLog("Brush 19; Brush 18; Tool 19; Tool 0; Brush 0")
	})
}

func TestContextMenuOpensOnce(t *testing.T) {
	inScene(t, "context-menu", func(app scene) {
		app.GetByRole("cell", "Ada").RightClick()
		qt.Expect(app.GetByRole("menuitem")).ToHaveTexts("Delete", "Move to")
		app.Menu("Move to", "Archive").Click()
		app.expectLog("menu for row 1; Archive")
		qt.Expect(app.GetByRole("menu")).ToHaveCount(0)
	})
}

func TestTrayOnlyApp(t *testing.T) {
	inScene(t, "tray", func(app scene) {
		app.Tray().DoubleClick()
		app.Tray().Menu("Pause", "For an hour").Click()
		app.Tray().RightClick()
		app.GetByRole("menuitem", "Show").Click()
		app.expectLog("tray clicked; twice; For an hour")
	}, qt.Windowless())
}
