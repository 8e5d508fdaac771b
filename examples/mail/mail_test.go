// Package mail_test is the suite of a small Qt Widgets app, whose source is in the folder mail.
package mail_test

import (
	"testing"
	"time"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// launch gives each test an app of its own, with a private home. Your suite would name the program that your build
// made, as in qt.Launch(t, "./build/mail"); this one has CMake build it first.
func launch(t *testing.T) *qt.App {
	t.Parallel()
	return qt.Launch(t, fixture.Build(t, 6, "mail"))
}

func TestSignIn(t *testing.T) {
	app := launch(t)

	app.Menu("Account", "Sign In").Click()
	dialog := app.GetByRole("dialog", "Sign In")
	qt.Expect(dialog.GetByRole("button", "OK")).ToBeDisabled()
	dialog.GetByLabel("User").Fill("ada")
	dialog.GetByLabel("Password").Fill("correct horse")
	dialog.GetByRole("button", "OK").Click()

	// The server answers a moment later. The assertion waits for that, and no longer.
	qt.Expect(app.GetByID("status")).ToHaveText("Signed in as ada")

	// The home folder outlasts a restart, and so does the account.
	app.Restart()
	qt.Expect(app.GetByID("status")).ToHaveText("Signed in as ada")
}

func TestReadAndDelete(t *testing.T) {
	app := launch(t)
	letters := app.GetByRole("table")

	// An assertion on a menu entry opens the menu, and closes it again.
	qt.Expect(app.Menu("Message", "Delete")).ToBeDisabled()

	letters.Row("Invoice for March").Click()
	qt.Expect(app.GetByLabel("Letter")).ToHaveText("Your invoice is attached.")
	app.Press("Delete")
	qt.Expect(letters.Row("Invoice for March")).ToBeHidden()

	app.GetByLabel("Folders").Select("Trash")
	qt.Expect(letters).ToHaveRows([][]string{{"billing@example.com", "Invoice for March"}})
}

func TestSearch(t *testing.T) {
	app := launch(t)

	app.GetByPlaceholder("Search").Type("build")

	qt.Expect(app.GetByRole("table").Column("Subject")).ToHaveTexts("Nightly build passed", "Release build failed")
}

func TestSend(t *testing.T) {
	app := launch(t)

	app.Step("Write a message", func() {
		app.Press("Ctrl+N")
		draft := app.Window("New Message")
		draft.GetByLabel("To").Fill("team@example.com")
		draft.GetByLabel("Subject").Fill("Grüße 👋")
		draft.GetByRole("button", "Send").Click()
	})

	// The notice stays for half a minute, which passes here in a moment.
	qt.Expect(app.GetByText("Message sent")).ToBeVisible()
	app.Clock().Advance(32 * time.Second)
	qt.Expect(app.GetByText("Message sent")).ToBeHidden()

	app.GetByLabel("Folders").Select("Sent")
	qt.Expect(app.GetByRole("table").Row("Grüße 👋").Column("Address")).ToHaveText("team@example.com")
}

func TestCancelAsksFirst(t *testing.T) {
	app := launch(t)
	draft, question := app.Window("New Message"), app.Window("Discard")

	app.GetByRole("button", "New").Click()
	draft.GetByLabel("Message").Fill("Half a thought")
	draft.GetByRole("button", "Cancel").Click()

	qt.Expect(question).ToMatchSnapshot(`
		- dialog "Discard":
		  - text: Discard this message?
		  - button "Yes"
	`)
	question.GetByRole("button", "No").Click()
	qt.Expect(draft.GetByLabel("Message")).ToHaveValue("Half a thought")
}
