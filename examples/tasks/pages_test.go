package tasks_test

import "github.com/qtpw/qtpw/qt"

// A page object is a struct of locators. They are lazy, so it can be made before its elements exist.
type mainPage struct {
	app     *qt.App
	draft   qt.Locator
	add     qt.Locator
	list    qt.Locator
	summary qt.Locator
	undo    qt.Locator
}

func newMainPage(app *qt.App) mainPage {
	return mainPage{
		app:     app,
		draft:   app.GetByPlaceholder("What needs doing?"),
		add:     app.GetByRole("button", "Add"),
		list:    app.GetByRole("list", "Tasks"),
		summary: app.GetByID("summary"),
		undo:    app.GetByRole("button", "Undo"),
	}
}

func (p mainPage) addTasks(titles ...string) {
	p.app.T().Helper()
	for _, title := range titles {
		p.draft.Fill(title)
		p.add.Click()
	}
}

func (p mainPage) task(title string) qt.Locator { return p.list.Item(title) }

func (p mainPage) remove(title string) {
	p.app.T().Helper()
	p.task(title).GetByRole("button", "Remove").Click()
}

func (p mainPage) show(tab string) {
	p.app.T().Helper()
	p.app.GetByRole("tablist").Select(tab)
}

func (p mainPage) expectTitles(titles ...string) {
	p.app.T().Helper()
	qt.Expect(p.list.GetByID("titleLabel")).ToHaveTexts(titles...)
}

func (p mainPage) edit(title string) editDialog {
	p.app.T().Helper()
	p.task(title).Click()
	dialog := p.app.GetByRole("dialog", "Edit task")
	return editDialog{
		title:    dialog.GetByLabel("Title"),
		priority: dialog.GetByLabel("Priority"),
		hours:    dialog.GetByLabel("Hours"),
		save:     dialog.GetByRole("button", "Save"),
		cancel:   dialog.GetByRole("button", "Cancel"),
	}
}

type editDialog struct {
	title, priority, hours, save, cancel qt.Locator
}
