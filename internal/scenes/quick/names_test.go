package quick_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestFoundByWhatAPersonReads(t *testing.T) {
	eachQt(t, "names", func(t *testing.T, app *qt.App) {
		for _, name := range []string{"Yes", "Fish & Chips", "Open...", "Print", "Zoom in", "Send", "Seen"} {
			qt.Expect(button(app, name)).ToHaveCount(1)
		}
		for _, text := range []string{"Total: 3", "Bold move", "<b>As typed</b>", "10 kg"} {
			qt.Expect(app.GetByText(text)).ToHaveCount(1)
		}
		for _, text := range []string{"Print", "unseen"} {
			qt.Expect(app.GetByText(text)).ToHaveCount(0)
		}
		assert.Equal(t, false, app.GetByText("Send").Property("checkable"), "a caption counts as its button")

		qt.Expect(app.GetByRole("slider", "Gain")).ToHaveValue(7)
		app.GetByRole("checkbox", "Mute").Check()
		qt.Expect(app.GetByID("custom")).ToHaveProperty("checked", true)

		qt.Expect(app.GetByLabel("Beside")).ToHaveProperty("objectName", "beside")
		qt.Expect(app.GetByLabel("Above")).ToHaveProperty("objectName", "above")
		qt.Expect(app.GetByPlaceholder("Search")).ToHaveProperty("objectName", "hinted")
		qt.Expect(app.GetByToolTip("Zoom in")).ToBeVisible()
	})
}

func TestIDsAndTypes(t *testing.T) {
	eachQt(t, "names", func(_ *testing.T, app *qt.App) {
		qt.Expect(app.GetByID("tile")).ToHaveText("Tile")
		qt.Expect(app.GetByID("tile").GetByID("label")).ToHaveText("Tile")
		qt.Expect(app.GetByID("saveAction")).ToHaveText("Save")
		qt.Expect(app.GetByID("background")).ToHaveCount(0) // a property's name is no id
		qt.Expect(app.GetByType("Tile")).ToHaveCount(1)
		qt.Expect(app.Locator("Tile > MouseArea")).ToHaveCount(1)
		qt.Expect(app.Locator("Rectangle#tile")).ToHaveCount(1)
		qt.Expect(app.GetByType("QQuickTextInput")).ToHaveCount(3)
		qt.Expect(app.GetByType("TextField")).ToHaveCount(3)
		qt.Expect(app.GetByID("label").Parent()).ToHaveProperty("width", 120)
	})
}

func TestEval(t *testing.T) {
	eachQt(t, "names", func(t *testing.T, app *qt.App) {
		tile := app.GetByID("tile")
		assert.EqualValues(t, 160, tile.Eval("width + height"))
		assert.Equal(t, []any{"Save", map[string]any{"on": false}}, tile.Eval("[saveAction.text, {on: custom.checked}]"))
		assert.Nil(t, tile.Eval("note('called')"))
		expectLog(app, "called")
		assert.Contains(t, failure(t, app, func(app *qt.App) { app.GetByID("tile").Eval("nothing.here") }),
			"ReferenceError: nothing is not defined")
		assert.Contains(t, failure(t, app, func(app *qt.App) { app.GetByID("tile").Eval("1 +") }), "SyntaxError")
	})
}

const formSnapshot = `- window "Scene":
  - menubar:
    - menuitem "File"
  - toolbar:
    - button "Back"
  - tablist:
    - tab "One" [selected]
    - tab "Two"
  - group "Account":
    - textbox "User": ada
    - textbox "Password" [password]
  - checkbox "Remember" [checked]
  - radio "Daily"
  - switch "Sync" [disabled]
  - combobox "Colour": Red
  - spinbutton "Copies": 3
  - slider "Volume": 0.5
  - progressbar "Upload": 0.25
  - list:
    - listitem "a" [selected]
    - listitem "b"
`

func TestSnapshotIsTheSameInEachStyle(t *testing.T) {
	t.Parallel()
	for _, style := range []string{"Fusion", "Material", "Universal", "Imagine"} {
		t.Run(style, func(t *testing.T) {
			eachQt(t, "form", func(t *testing.T, app *qt.App) {
				assert.Equal(t, formSnapshot, regexp.MustCompile(` \[ref=e\d+\]`).ReplaceAllString(app.Snapshot(), ""))
			}, qt.Env("QT_QUICK_CONTROLS_STYLE", style))
		})
	}
}
