package quick_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func TestMenus(t *testing.T) {
	eachQt(t, "popups", func(_ *testing.T, app *qt.App) {
		app.Menu("File", "Recent", "notes.txt").Click()
		app.Menu("File", "Open").Click()
		qt.Expect(app.Menu("File", "Print")).ToBeDisabled()
		app.Menu("View", "Wrap").Check()
		qt.Expect(app.Menu("View", "Wrap")).ToBeChecked()
		app.Menu("Long", "Line 70").Click()
		app.Menu("More", "Share").Click()
		app.GetByText("Canvas").RightClick()
		app.Menu("Paste").Click()
		expectLog(app, "notes.txt, Open, Line 70, Share, opened, Paste")
		qt.Expect(app.GetByRole("menu")).ToHaveCount(0)
	})
}

func TestPopups(t *testing.T) {
	eachQt(t, "popups", func(t *testing.T, app *qt.App) {
		dialog := app.GetByRole("dialog", "Rename file")
		qt.Expect(dialog).ToBeHidden()
		button(app, "Rename").Click()
		dialog.GetByPlaceholder("Name").Fill("plan")
		dialog.GetByRole("combobox").Select(".md")
		dialog.GetByRole("button", "Advanced").Click()
		expectTimeout(t, app, `"Advanced options"`, func(app *qt.App) { button(app, "OK").Click() })
		app.Press("Escape")
		dialog.GetByRole("button", "OK").Click()

		button(app, "Rename").Click()
		dialog.Close()
		qt.Expect(app.GetByID("rename").IncludeHidden()).ToHaveProperty("visible", false)

		// A popup that is not modal leaves the window usable.
		button(app, "Hint").Click()
		qt.Expect(app.GetByText("Settings")).ToBeHidden()
		button(app, "Navigate").Click()
		app.GetByID("drawer").GetByText("Settings").Click()
		button(app, "Got it").Click()
		expectLog(app, "renamed plan, rejected, Settings, Got it")
	})
}

func TestHoverBringsUpATooltip(t *testing.T) {
	eachQt(t, "popups", func(_ *testing.T, app *qt.App) {
		app.GetByID("help").Hover()
		qt.Expect(app.GetByID("help")).ToHaveText("Hovered")
		qt.Expect(app.GetByRole("tooltip")).ToHaveText("Shows the manual")
		button(app, "Under").Click() // where the tooltip is
		expectLog(app, "Under")
		qt.Expect(app.GetByRole("tooltip")).ToBeHidden()
	})
}

func TestChooseFiles(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		folder := filepath.Join(t.TempDir(), "my café")
		old, fresh := filepath.Join(folder, "old.txt"), filepath.Join(folder, "new.txt")
		require.NoError(t, os.Mkdir(folder, 0o700))
		require.NoError(t, os.WriteFile(old, nil, 0o600))
		app := launch(t, major, fmt.Sprint("files", major))

		button(app, "Open file").Click()
		assert.Contains(t, failure(t, app, func(app *qt.App) { app.GetByRole("dialog").ChooseFiles(fresh) }),
			"new.txt does not exist")
		app.GetByRole("dialog", "Open a file").ChooseFiles(old)
		button(app, "Save file").Click()
		app.GetByRole("dialog", "Save a file").ChooseFiles(fresh)
		button(app, "Pick folder").Click()
		app.GetByRole("dialog", "Pick a folder").ChooseFiles(folder)
		expectLog(app, fmt.Sprintf("file://%s, file://%s, file://%s", old, fresh, folder))
		assert.Empty(t, app.Messages())
	})
}

func TestColourDialog(t *testing.T) {
	t.Parallel()
	app := launch(t, 6, "files6")
	button(app, "Pick colour").Click()
	dialog := app.GetByRole("dialog", "Pick a colour")
	dialog.GetByRole("textbox").Fill("#336699")
	app.Press("Enter")
	dialog.GetByRole("button", "OK").Click()
	expectLog(app, "#336699")
}
