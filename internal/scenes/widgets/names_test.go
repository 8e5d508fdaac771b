package widgets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestNamesAreWhatAPersonReads(t *testing.T) {
	inScene(t, "names", func(app scene) {
		for _, name := range []string{"Yes", "Fish & Chips", "Open", "Open...", "Close…", "...", "Save", "Save As"} {
			qt.Expect(app.button(name)).ToHaveCount(1)
		}
		for _, text := range []string{"Total: 3", "10 kg", "R&D"} {
			qt.Expect(app.GetByText(text)).ToHaveCount(1)
		}
	})
}

func TestTitleShowsTheModifiedMark(t *testing.T) {
	inScene(t, "names", func(app scene) {
		qt.Expect(app.GetByRole("window")).ToHaveTitle("notes.txt")
		app.button("Yes").Click()
		qt.Expect(app.Window("notes.txt*")).ToBeVisible()
	})
}

func TestWidgetsWithoutTextHaveNames(t *testing.T) {
	inScene(t, "names", func(app scene) {
		qt.Expect(app.GetByRole("progressbar", "Fuel")).ToHaveValue("half")
		qt.Expect(app.GetByType("Gauge")).ToHaveText("half")
		qt.Expect(app.GetByType("Swatch")).ToHaveText("Ink colour")
		app.GetByLabel("Ink colour").Click()
		app.GetByType("Swatch").Click()
		app.button("Print").Click()
		app.expectLog("swatch; swatch; printed")
	})
}

func TestLabelsNameTheirFields(t *testing.T) {
	inScene(t, "labels", func(app scene) {
		for label, id := range map[string]string{
			"Buddy": "buddy", "Form row": "form", "Path": "path", "Beside": "beside", "Above": "above",
		} {
			qt.Expect(app.GetByLabel(label)).ToHaveProperty("objectName", id)
		}
	})
}

func TestWidgetsComeInReadingOrder(t *testing.T) {
	inScene(t, "reading-order", func(app scene) {
		qt.Expect(app.GetByRole("button")).ToHaveTexts("Side", "A", "B", "C", "D")
	})
}

func TestLinks(t *testing.T) {
	inScene(t, "links", func(app scene) {
		qt.Expect(app.GetByRole("link")).ToHaveTexts("terms of use", "get help", "Home page", "index")
		for _, name := range []string{"terms of use", "get help", "index", "Home page"} {
			app.GetByRole("link", name).Click()
		}
		app.expectLog("terms; help; index")
		assert.Equal(app.t, []string{"https://example.com/"}, app.OpenedURLs())
	})
}
