package widgets_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

func TestNestedModalDialogs(t *testing.T) {
	inScene(t, "nested-dialogs", func(app scene) {
		app.button("Settings").Click()
		app.GetByRole("dialog", "Settings").GetByRole("button", "Reset").Click()
		question := app.GetByRole("dialog", "Reset")
		qt.Expect(question.GetByText("Reset all settings?")).ToBeVisible()
		question.GetByRole("button", "Yes").Click()
		app.expectLog("accepted")
	})
}

func TestModalDialogBlocksWhatIsBehindIt(t *testing.T) {
	inScene(t, "nested-dialogs", func(app scene) {
		app.button("Settings").Click()
		app.expectFailure(func(app scene) { app.button("Behind").Within(briefly).Click() },
			`button "Behind"`, `it is blocked by the modal dialog "Settings"`)
		app.Window("Settings").Close()
		app.button("Behind").Click()
		app.expectLog("rejected; Behind")
	})
}

func TestSplashAndLoginBeforeTheEventLoop(t *testing.T) {
	inScene(t, "login", func(app scene) {
		app.GetByText("Loading plugins").Click()
		app.GetByLabel("User").Fill("ada")
		app.button("OK").Click()
		app.expectLog("hello ada")
	})
}

func TestWizard(t *testing.T) {
	inScene(t, "wizard", func(app scene) {
		app.button("Set up").Click()
		wizard := app.GetByRole("dialog", "Setup")
		wizard.GetByLabel("Name").Fill("Ada")
		wizard.GetByRole("button", "Next >").Click()
		qt.Expect(wizard.GetByText("Summary")).ToBeVisible()
		qt.Expect(wizard.GetByLabel("Name")).ToBeHidden()
		wizard.GetByRole("button", "Finish").Click()
		app.expectLog("set up Ada")
	})
}

// folderWith makes a folder, with a space and an accent in its name, that holds these empty files.
func folderWith(t *testing.T, names ...string) string {
	folder := filepath.Join(t.TempDir(), "mes données")
	require.NoError(t, os.Mkdir(folder, 0o700))
	for _, name := range names {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	return folder
}

func TestFileDialogs(t *testing.T) {
	inScene(t, "standard-dialogs", func(app scene) {
		folder := folderWith(app.t, "a.txt", "a.txt.bak", "b c.txt")
		choose := func(title string, names ...string) {
			for i, name := range names {
				names[i] = filepath.Join(folder, name)
			}
			app.button(title).Click()
			app.GetByRole("dialog", title).ChooseFiles(names...)
		}
		choose("Save", "new.txt")
		choose("Open", "a.txt")
		choose("Import", "a.txt.bak", "b c.txt")
		choose("Folder", "")
		app.expectLog("new.txt; a.txt; a.txt.bak; b c.txt; mes données")
	})
}

func TestSavingOverAFileLeavesTheQuestionToTheTest(t *testing.T) {
	inScene(t, "standard-dialogs", func(app scene) {
		app.button("Save").Click()
		app.GetByRole("dialog", "Save").ChooseFiles(filepath.Join(folderWith(app.t, "a.txt"), "a.txt"))
		app.button("Yes").Click()
		app.expectLog("a.txt")
	})
}

func TestFileDialogRefusesWhatItCannotTake(t *testing.T) {
	inScene(t, "standard-dialogs", func(app scene) {
		folder := folderWith(app.t, "a.txt", "b.txt")
		a, b, missing := filepath.Join(folder, "a.txt"), filepath.Join(folder, "b.txt"), filepath.Join(folder, "c.txt")
		app.button("Open").Click()
		for reason, paths := range map[string][]string{
			"there is no file " + missing:                        {missing},
			"it asks for a file, and " + folder + " is a folder": {folder},
			"it takes one file, not 2":                           {a, b},
		} {
			app.expectFailure(func(app scene) { app.GetByRole("dialog", "Open").ChooseFiles(paths...) }, reason)
		}
		app.expectLog("")
	})
}

func TestColourAndFontDialogs(t *testing.T) {
	inScene(t, "standard-dialogs", func(app scene) {
		app.button("Colour").Click()
		app.GetByLabel("HTML").Fill("#336699")
		app.GetByLabel("Red").SetValue(255)
		app.button("OK").Click()

		app.button("Font").Click()
		app.GetByRole("dialog").GetByRole("listitem", "48").Click()
		app.button("OK").Click()
		app.expectLog("#ff6699; 48")
	})
}
