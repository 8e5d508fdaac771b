// Package tasks_test tests a Qt Quick to-do list, with page objects and a testify suite.
package tasks_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/suite"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

type TasksSuite struct {
	suite.Suite
	program string
	app     *qt.App
	page    mainPage
}

func TestTasks(t *testing.T) {
	suite.Run(t, &TasksSuite{program: fixture.Build(t, 6, "tasks")})
}

// Each test gets a new app in a new home, which both end with the test.
func (s *TasksSuite) SetupTest() { s.launch() }

func (s *TasksSuite) launch(options ...qt.Option) {
	s.app = qt.Launch(s.T(), s.program, options...)
	s.page = newMainPage(s.app)
}

func (s *TasksSuite) TestStartsEmpty() {
	qt.Expect(s.app.Window("Tasks")).ToMatchSnapshot(`
- window "Tasks":
  - textbox "What needs doing?" [focused]
  - button "Add" [disabled]
  - list "Tasks":
    - text "Nothing to do"
  - tablist:
    - tab "All" [selected]`)
}

func (s *TasksSuite) TestEnterAddsATask() {
	s.app.Type("Water the plants")
	s.app.Press("Enter")

	s.page.expectTitles("Water the plants")
	qt.Expect(s.page.draft).ToHaveValue("")
	s.Empty(s.app.Messages(), "no QML warnings")
}

func (s *TasksSuite) TestTabsFilterTheList() {
	s.page.addTasks("Pack", "Book the train", "Print tickets")
	s.page.task("Book the train").Check()
	qt.Expect(s.page.summary).ToHaveText("2 of 3 left")

	s.page.show("Open")
	s.page.expectTitles("Pack", "Print tickets")
	s.page.show("Finished")
	s.page.expectTitles("Book the train")
}

func (s *TasksSuite) TestClearFinished() {
	s.page.addTasks("Pack", "Book the train")
	clearFinished := s.app.Menu("More", "Clear finished")
	qt.Expect(clearFinished).ToBeDisabled()

	s.page.task("Pack").Check()
	clearFinished.Click()
	s.page.expectTitles("Book the train")
}

func (s *TasksSuite) TestEditing() {
	s.page.addTasks("Taxes")

	dialog := s.page.edit("Taxes")
	dialog.title.Fill("")
	qt.Expect(dialog.save).ToBeDisabled()
	dialog.title.Fill("File the tax return")
	dialog.priority.Select("High")
	dialog.hours.SetValue(6)
	dialog.save.Click()

	qt.Expect(s.page.task("File the tax return")).ToContainText("High 6 h")
}

func (s *TasksSuite) TestCancelKeepsTheTask() {
	s.page.addTasks("Taxes")

	dialog := s.page.edit("Taxes")
	dialog.title.Fill("Holiday")
	dialog.cancel.Click()

	s.page.expectTitles("Taxes")
}

func (s *TasksSuite) TestUndoIsOfferedForTenSeconds() {
	s.page.addTasks("Pack", "Book the train")
	s.page.remove("Pack")
	s.page.undo.Click()
	s.page.expectTitles("Pack", "Book the train")

	s.page.remove("Pack")
	s.app.Clock().Advance(5 * time.Second) // takes milliseconds
	qt.Expect(s.page.undo).ToBeVisible()
	s.app.Clock().Advance(5 * time.Second)
	qt.Expect(s.page.undo).ToBeHidden()
}

func (s *TasksSuite) TestTasksSurviveARestart() {
	s.page.addTasks("Pack")
	s.page.task("Pack").Check()

	s.app.Restart()

	qt.Expect(s.page.task("Pack")).ToBeChecked()
}

func (s *TasksSuite) TestALongList() {
	var tasks []map[string]any
	for i := range 500 {
		tasks = append(tasks, map[string]any{"title": fmt.Sprint("Chore ", i), "priority": "Normal", "hours": 1, "done": false})
	}
	saved, err := json.Marshal(tasks)
	s.Require().NoError(err)
	s.launch(qt.Home(fstest.MapFS{
		".config/qtpw/tasks.conf": {Data: []byte("tasks=" + strconv.Quote(string(saved)))},
	}))

	// The list has not created this row yet. It is found and scrolled to all the same.
	s.page.task("Chore 450").Check()

	qt.Expect(s.page.summary).ToHaveText("499 of 500 left")
}
