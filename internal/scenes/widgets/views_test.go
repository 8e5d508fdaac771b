package widgets_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

func TestRowAmongAMillion(t *testing.T) {
	inScene(t, "million-rows", func(app scene) {
		table := app.GetByRole("table")
		table.Row("a900000").Column("2").Click()
		table.Cell(999999, 0).Click()
		app.expectLog("b900000; a999999")
		snapshot := table.Snapshot()
		assert.Contains(app.t, snapshot, "a999999")
		assert.Less(app.t, strings.Count(snapshot, "\n"), 150)
	}, qt.Timeout(time.Minute))
}

func TestLongViewsScrollAndListOnlyWhatShows(t *testing.T) {
	inScene(t, "long-views", func(app scene) {
		for _, id := range []string{"list", "tree", "grid"} {
			view := app.GetByID(id)
			view.Item("a3000").Click()
			snapshot := view.Snapshot()
			assert.Contains(app.t, snapshot, `"a3000" [`)
			assert.NotContains(app.t, snapshot, `"a2800"`)
			assert.NotContains(app.t, snapshot, `"a3200"`)
		}
		app.GetByID("wide").GetByRole("cell", "z2").Click()
		app.GetByID("wide").GetByRole("columnheader", "2").Click()
		qt.Expect(app.GetByID("wide").Cell(0, 1)).ToBeSelected()
		app.expectLog("a3000; a3000; a3000; z2")
	})
}

func TestRowsThatAreNotFetchedYet(t *testing.T) {
	inScene(t, "fetching", func(app scene) {
		app.GetByRole("list").Cell(220, 0).Click()
		app.GetByRole("list").Item("a777").Click()
		app.expectLog("a220; a777")
	})
}

func TestItemPathExpandsATree(t *testing.T) {
	inScene(t, "trees", func(app scene) {
		names, details := app.GetByID("names"), app.GetByID("details")
		qt.Expect(names.GetByRole("treeitem")).ToHaveTexts("src", "README")
		qt.Expect(names.GetByRole("treeitem").IncludeHidden()).ToHaveTexts("src", "core", "main.cpp", "README")
		names.Item("src", "core", "main.cpp").Click()
		qt.Expect(names.Item("src")).ToBeExpanded()

		qt.Expect(details).ToHaveRows([][]string{{"src", "3"}, {"README", "6"}})
		details.Item("src", "core").Click()
		details.Row("core").Column("Size").Click()
		qt.Expect(details).ToHaveRows([][]string{{"src", "3"}, {"core", "4"}, {"README", "6"}})
		qt.Expect(details.Cell(2, 0)).ToHaveText("README")
		app.expectLog("main.cpp; core; 4")
	})
}

func TestTreeWithoutEnd(t *testing.T) {
	inScene(t, "endless", func(app scene) {
		app.GetByRole("tree").Item("3", "1", "4").Click()
		app.expectLog("4")
		qt.Expect(app.GetByText("missing").IncludeHidden()).ToHaveCount(0)
		app.expectFailure(func(app scene) { app.GetByText("missing").Within(briefly).Click() }, "timed out")
	}, qt.Timeout(time.Minute))
}

func TestRowsAndColumnsComeInTheOrderSeen(t *testing.T) {
	inScene(t, "arranged", func(app scene) {
		table := app.GetByRole("table")
		qt.Expect(table.GetByRole("columnheader")).ToHaveTexts("Age", "Name")
		qt.Expect(table).ToHaveRows([][]string{{"36", "Ada"}, {"1200", "Bo"}, {"41", "Cy"}})
		table.GetByRole("columnheader", "Age").Click()
		qt.Expect(table).ToHaveRows([][]string{{"36", "Ada"}, {"41", "Cy"}, {"1200", "Bo"}})
		qt.Expect(table.Cell(2, 1)).ToHaveText("Bo")
		qt.Expect(table.Row("Bo").Column("Age")).ToHaveValue(1200)
		qt.Expect(table.Row("Hid")).ToBeHidden()

		table.Row("Cy").Click()
		qt.Expect(table.Row("Cy")).ToBeSelected()
		qt.Expect(table.Row("Ada")).Not().ToBeSelected()
	})
}

func TestFillEditsACell(t *testing.T) {
	inScene(t, "editing", func(app scene) {
		table := app.GetByRole("table")
		table.Row("Order 50").Column("Item").Fill("Tea")
		tea := table.Row("Tea")
		tea.Column("Amount").Fill("12")
		tea.Column("Gift").Fill("True")
		qt.Expect(tea.Column("Amount")).ToHaveValue(12)
		qt.Expect(tea.Column("Gift")).ToHaveValue(true)
		qt.Expect(table.GetByRole("textbox")).ToHaveCount(0)

		table.Cell(0, 0).DoubleClick()
		qt.Expect(table.Cell(0, 0).GetByRole("textbox")).ToBeFocused()
		table.Cell(0, 0).Fill("Milk")
		qt.Expect(table.Cell(0, 0)).ToHaveValue("Milk")
	})
}

func TestRejectedEditFailsAndChangesNothing(t *testing.T) {
	inScene(t, "editing", func(app scene) {
		fill := func(column, text string) func(scene) {
			return func(app scene) { app.GetByRole("table").Row("Order 1").Column(column).Within(time.Second).Fill(text) }
		}
		app.expectFailure(fill("Code", "x"), "read-only")
		app.expectFailure(fill("Amount", "-4"), `"1"`)
		app.expectFailure(fill("Amount", "many"), `"1"`)
		qt.Expect(app.GetByRole("table").Cell(1, 1)).ToHaveValue(1)
	})
}

func TestFillOnAnEditorThatStaysOpen(t *testing.T) {
	inScene(t, "editing", func(app scene) {
		amount := app.GetByRole("table").Cell(2, 1)
		amount.Fill("7")
		qt.Expect(amount).ToHaveValue(7)
		app.expectFailure(func(app scene) { app.GetByRole("table").Cell(2, 1).Fill("-4") }, `holds "7"`)
	})
}

func TestSnapshotShowsOnlyWhatADelegateDraws(t *testing.T) {
	inScene(t, "passwords", func(app scene) {
		assert.NotContains(app.t, app.Snapshot(), "swordfish")
		app.GetByRole("cell").Fill("hunter2")
		app.expectLog("9; 7")
		assert.Contains(app.t, app.Snapshot(), "***")
		assert.NotContains(app.t, app.Snapshot(), "hunter2")
	})
}

func TestControlsInCells(t *testing.T) {
	inScene(t, "editing", func(app scene) {
		row := app.GetByRole("table").Row("Order 40")
		row.Column("Paid").Check()
		qt.Expect(row).ToBeChecked()
		row.Uncheck()
		qt.Expect(row.Column("Paid")).Not().ToBeChecked()

		row.GetByRole("button", "Ship").Click()
		app.button("Ship").Nth(3).Click()
		app.GetByRole("row").Filter(locator.HasText("Order 59")).GetByText("Ship").Click()
		app.expectLog("shipped Order 40; shipped Order 3; shipped Order 59")
	})
}

func TestControlsInATree(t *testing.T) {
	inScene(t, "tree-controls", func(app scene) {
		tree := app.GetByRole("tree")
		qt.Expect(tree.GetByRole("combobox")).ToHaveCount(0)
		task := tree.Item("Work", "Task 35")
		task.Check()
		task.GetByRole("combobox").Select("High")
		task.Column("Note").Fill("soon")
		tree.Item("Work", "Task 2").Column("Priority").Fill("High")
		tree.Item("Work", "Task 2").Column("Task").Fill("Renamed")

		qt.Expect(task).ToHaveText("Task 35 High soon")
		qt.Expect(tree.Row("Renamed")).ToHaveText("Renamed High")
		qt.Expect(tree.Item("Work").GetByRole("combobox")).ToHaveCount(40)
		qt.Expect(tree.Item("Home").GetByRole("combobox")).ToHaveCount(0)
		qt.Expect(tree.GetByRole("combobox").Nth(35).Parent().Parent()).ToBeChecked()
	})
}

func TestSelectingListItems(t *testing.T) {
	inScene(t, "editing", func(app scene) {
		list := app.GetByRole("list")
		list.Item("Cook").Click()
		qt.Expect(list.Item("Cook")).Not().ToBeChecked()
		list.Select("Wash", "Shop")
		qt.Expect(list.Item("Wash")).ToBeSelected()
		qt.Expect(list.Item("Cook")).Not().ToBeSelected()
		qt.Expect(list.Item("Shop")).ToBeSelected()
	})
}

func TestScrollingClearOfAFrozenColumn(t *testing.T) {
	for name, options := range map[string][]qt.Option{"by item": nil, "by pixel": {qt.Env("PER_PIXEL", "1")}} {
		t.Run(name, func(t *testing.T) {
			inScene(t, "frozen", func(app scene) {
				table := app.GetByID("table")
				table.Cell(1, 50).Click()
				table.Cell(1, 30).Click()
				table.GetByRole("columnheader", "11").First().Click()
				app.expectLog("cell 50; cell 30; header 10")
				app.expectFailure(func(app scene) { app.GetByID("table").Cell(1, 0).Within(briefly).Click() }, "it is covered")
			}, options...)
		})
	}
}

func TestClicksWithKeysHeld(t *testing.T) {
	inScene(t, "editing", func(app scene) {
		chores := app.GetByRole("list")
		chores.Item("Wash").Click()
		chores.Item("Shop").Click(locator.Holding("Shift"))
		chores.Item("Wash").Click(locator.Holding("Ctrl"))
		qt.Expect(chores.Item("Wash")).Not().ToBeSelected()
		qt.Expect(chores.Item("Cook")).ToBeSelected()
	})
}
