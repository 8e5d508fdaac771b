// These tests of KeePassXC fail on purpose, but for one. The viewer's tests look at what they leave.
package vault_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/qtpw/qtpw/qt"
)

const password = "correct horse battery staple"

func TestAddEntries(t *testing.T) {
	app := qt.Launch(t, "keepassxc", qt.Timeout(30*time.Second))

	app.Step("Create a database", func() {
		app.GetByRole("button", "Create new database").Click()
		wizard := app.GetByRole("dialog")
		wizard.GetByLabel("Database Name").Fill("Vault")
		wizard.GetByRole("button", "Continue").Click()
		wizard.GetByRole("slider").SetValue(1)
		wizard.GetByRole("button", "Continue").Click()
		wizard.GetByLabel("Enter password").Fill(password)
		wizard.GetByLabel("Confirm password").Fill(password)
		wizard.GetByRole("button", "Done").Click()
		app.GetByRole("dialog", "Save database as").ChooseFiles(filepath.Join(app.HomeDir(), "vault.kdbx"))
	})

	app.Step("Add an entry", func() {
		app.Menu("Entries", "New Entry").Click()
		app.GetByLabel("Title").Fill("Mail")
		app.GetByLabel("Username").Fill("ada")
		app.GetByRole("button", "OK").Click()
		qt.Expect(app.GetByID("entryView").Row("Mail").Column("Username")).ToHaveText("ada")
	})

	app.Step("Edit it, cancel and lock", func() {
		app.GetByID("entryView").Row("Mail").Column("Title").DoubleClick()
		app.GetByLabel("URL").Fill("https://mail.example.org")
		app.GetByRole("button", "Cancel").Click()
		app.GetByRole("button", "Lock Database").Within(time.Second).Click()
	})
}

func TestWizardLooksTheSame(t *testing.T) {
	t.Chdir(t.TempDir())
	app := qt.Launch(t, "keepassxc", qt.Timeout(30*time.Second))
	app.GetByRole("button", "Create new database").Click()
	wizard := app.GetByRole("dialog")

	t.Setenv("QTPW_UPDATE", "1")
	qt.Expect(wizard).ToHaveScreenshot("wizard")
	t.Setenv("QTPW_UPDATE", "0")

	wizard.GetByLabel("Database Name").Fill(`</script><img src=x onerror="document.title='ran'"><!--`)
	qt.Expect(wizard).Within(300 * time.Millisecond).ToHaveScreenshot("wizard")
}

func TestWelcomeScreen(t *testing.T) {
	app := qt.Launch(t, "keepassxc", qt.Timeout(30*time.Second))
	qt.Expect(app.GetByRole("button", "Create new database")).ToBeEnabled()
}
