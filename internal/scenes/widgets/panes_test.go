package widgets_test

import (
	"image"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestTabsBeyondTheEndOfTheBar(t *testing.T) {
	inScene(t, "tabs", func(app scene) {
		app.GetByRole("tab", "Page 37").Click()
		app.button("Apply").Click()
		app.GetByRole("tablist").Select("Page 2")
		qt.Expect(app.GetByRole("tab", "Page 2")).ToBeSelected()
		app.button("Apply").Click()
		app.expectLog("applied 37; applied 2")

		qt.Expect(app.GetByRole("tab", "Page 1")).ToBeDisabled()
		app.GetByRole("tab", "Page 30").GetByRole("button").Click()
		qt.Expect(app.GetByRole("tab")).ToHaveCount(39)
		qt.Expect(app.GetByRole("tab", "Page 30")).ToBeHidden()
	})
}

func TestTabsDownTheSide(t *testing.T) {
	inScene(t, "side-tabs", func(app scene) {
		for _, number := range []string{"29", "3", "16"} {
			app.GetByRole("tab", "Page "+number).Click()
			qt.Expect(app.GetByText("Side " + number)).ToBeVisible()
		}
	})
}

func TestSelectOnATabWidget(t *testing.T) {
	inScene(t, "changing-tabs", func(app scene) {
		app.GetByID("outer").Select("Notes") // the page that shows has such a tab too
		qt.Expect(app.GetByText("Outer notes")).ToBeVisible()

		app.GetByID("outer").Select("Embedded")
		qt.Expect(app.GetByType("QDialog")).ToBeVisible()
		qt.Expect(app.GetByRole("dialog")).ToHaveCount(0) // it is a page
	})
}

func TestARefDoesNotPassToTheNextInLine(t *testing.T) {
	inScene(t, "changing-tabs", func(app scene) {
		pin := func(l qt.Locator) qt.Locator {
			return app.Locator(regexp.MustCompile(`ref=e\d+`).FindString(l.Snapshot()))
		}
		untitled := app.GetByRole("tab", "Untitled")
		removed := []qt.Locator{pin(untitled.First()), pin(app.GetByRole("tab", "Red")), pin(app.GetByRole("columnheader", "Name"))}
		second, green := pin(untitled.Last()), pin(app.GetByRole("tab", "Green"))
		app.button("Remove").Click()
		for _, gone := range removed {
			qt.Expect(gone).ToHaveCount(0)
		}
		qt.Expect(green).ToHaveText("Green")
		second.Click()
		qt.Expect(app.GetByText("Second draft")).ToBeVisible()
	})
}

func TestDocks(t *testing.T) {
	inScene(t, "docks", func(app scene) {
		dock := func(title string) qt.Locator { return app.GetByRole("group", title) }
		dock("Palette").GetByRole("button", "Refresh").Click()
		app.GetByRole("tab", "Files").Click()
		qt.Expect(dock("Outline")).ToBeHidden()
		app.Window("Scene").GetByRole("button", "Refresh").Click()
		app.expectLog("Palette; Files")

		app.Window("Palette").Close()
		dock("Files").Close()
		qt.Expect(app.GetByRole("group")).ToHaveCount(1)
		qt.Expect(dock("Outline")).ToBeVisible()
	})
}

func TestMDIChildren(t *testing.T) {
	inScene(t, "mdi", func(app scene) {
		back, front := app.Window("Back"), app.Window("Front")
		back.GetByRole("button", "Save").Click()
		front.GetByRole("button", "Save").Click()
		app.expectLog("Back; Front")

		front.Resize(300, 200)
		assert.Equal(app.t, image.Pt(300, 200), front.Bounds().Size())
		front.Close()
		qt.Expect(front).ToBeHidden()
		qt.Expect(back).ToBeVisible()
	})
}
