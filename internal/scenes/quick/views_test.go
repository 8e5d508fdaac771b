package quick_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

func TestRowsWithoutADelegateAreFound(t *testing.T) {
	eachQt(t, "lists", func(_ *testing.T, app *qt.App) {
		reused := app.GetByID("reused")
		reused.Item("Person 900").Click()
		qt.Expect(reused.Item("Person 900")).ToBeSelected()
		// Pooled delegates still stand where these rows were.
		app.GetByText("Person 3").Click()
		app.GetByRole("listitem", "Person 899").Click()

		app.GetByText("g900").Click()
		app.GetByID("fetching").Item("r480c0").Click()
		expectLog(app, "Person 900, Person 3, Person 899, g900, r480c0")
	})
}

func TestAHugeListIsNotPagedWhole(t *testing.T) {
	eachQt(t, "many", func(_ *testing.T, app *qt.App) {
		list := app.GetByID("huge")
		list.Item("h49000").Click()
		expectLog(app, "h49000")
		qt.Expect(list.GetByRole("listitem")).ToHaveCount(50000)

		// One row in thousands that breaks the pattern.
		odd := app.GetByID("odd").Within(time.Minute)
		assert.Equal(t, 1, odd.Item("Overdue").Count())
		assert.Equal(t, 0, odd.Item("o1234").Count())
	})
}

func TestControlsInRows(t *testing.T) {
	eachQt(t, "lists", func(t *testing.T, app *qt.App) {
		cards := app.GetByID("cards")
		cards.Item("Card 901 (20)").GetByRole("button", "x").Click()
		cards.GetByRole("listitem").Filter(locator.HasText("Card 501 ")).GetByRole("button").Click()
		cards.Item("Card 12 (31)").Check()
		assert.Equal(t, true, cards.Eval("people.get(11).done"))
		cards.Item("Card 700 (69)").ScrollIntoView()
		qt.Expect(cards.Item("Card 12 (31)")).ToBeChecked()

		sections := app.GetByID("sections")
		qt.Expect(sections).ToHaveText("Fruit Apple Greens Leek The end")
		sections.GetByRole("button", "Leek").Click()
		app.GetByID("carousel").Item("s0").Click()
		expectLog(app, "remove 900, remove 500, Leek, slide 0")
	})
}

func TestLookingLeavesListsAlone(t *testing.T) {
	eachQt(t, "lists", func(t *testing.T, app *qt.App) {
		list := app.GetByID("computed")
		scrolls := list.Spy("contentYChanged")
		qt.Expect(app.GetByText("No such text")).ToBeHidden()
		qt.Expect(app.GetByRole("button", "No such button")).ToBeHidden()
		list.GetByRole("listitem").First().Click()
		assert.Contains(t, list.Snapshot(), "293 more")
		assert.Zero(t, scrolls.Count())

		// Scrolling this one would choose another row.
		qt.Expect(app.GetByText("s90")).ToBeHidden()
		qt.Expect(app.GetByID("carousel")).ToHaveProperty("currentIndex", 0)
	})
}

func TestAGuessNeverPasses(t *testing.T) {
	eachQt(t, "lists", func(t *testing.T, app *qt.App) {
		// The first rows suggest that row 200 reads "200 m".
		list := app.GetByID("surprising")
		list.SetProperty("contentY", 55)
		assert.Equal(t, 299, app.Locator(`text=/^\d+ m$/`).Count())
		assert.Contains(t, list.Text(), "199 m Surprise 201 m")
		assert.EqualValues(t, 55, list.Property("contentY"), "paging scrolls back")
		assert.False(t, app.GetByText("200 m").IsVisible())
		assert.True(t, app.GetByText("20 m").IsVisible(), "found while the odd row is among the delegates")
		assert.True(t, list.Item("Surprise").IsVisible())

		// What one step saw does not outlive a change that the model knows nothing of.
		app.Window("Scene").SetProperty("unit", "ft")
		assert.False(t, list.Item("20 m").IsVisible())

		// These texts do not follow from the model at all.
		app.GetByID("computed").Item("7d2 hex").Click()

		// From row 100 on, every other delegate hides itself.
		rows := app.GetByID("filtered").GetByRole("listitem")
		assert.Equal(t, 150, rows.Count())
		rows.Nth(120).Click()
		rows.Last().Click()
		expectLog(app, "7d2 hex, f140, f198")
	})
}

func TestListsFollowTheirModel(t *testing.T) {
	eachQt(t, "lists", func(_ *testing.T, app *qt.App) {
		reused := app.GetByID("reused")
		qt.Expect(reused.GetByRole("listitem")).ToHaveCount(1000)
		reused.Eval(`people.remove(3, 997); people.move(0, 2, 1); people.setProperty(0, "name", "Ada")`)
		qt.Expect(reused).ToHaveRows([][]string{{"Ada"}, {"Person 2"}, {"Person 0"}})
		qt.Expect(app.GetByText("Person 4")).ToBeHidden()
	})
}

func TestTables(t *testing.T) {
	eachQt(t, "tables", func(t *testing.T, app *qt.App) {
		big := app.GetByID("big")
		big.Row("r900c0").Column("Head 10").Click()
		big.Cell(3, 1).Click() // column 1 is hidden
		app.GetByText("r555c7").Click()
		big.Row("r20c11").Column("Head 0").Click()
		expectLog(app, "r900c10, r3c2, r555c7, r20c0")
		qt.Expect(big.Row("r7c0")).ToHaveText("r7c0 r7c2 r7c3 r7c4 r7c5 r7c6 r7c7 r7c8 r7c9 r7c10 r7c11")
		qt.Expect(app.GetByText("r70c1")).ToBeHidden()
		qt.Expect(app.GetByRole("columnheader", "Note")).ToBeVisible()

		big.Eval(`model.rows = 20; odd = "r5c9"`)
		assert.False(t, big.Row("r5c9").IsVisible(), "the model says so, but the cell off to the side does not")

		// The delegates of the rows that go stay in the pool, at their old places.
		small := app.GetByID("small")
		small.Eval("model.rows = 2")
		small.Row("r1c0").Column("Note").Fill("edited")
		qt.Expect(small).ToHaveRows([][]string{{"r0c0", "r0c1"}, {"r1c0", "edited"}})
		qt.Expect(small.GetByType("Text")).ToHaveCount(4)
	})
}

func TestTrees(t *testing.T) {
	t.Parallel()
	app := launch(t, 6, "trees") // Qt 5 has no TreeView

	names := app.GetByID("names")
	qt.Expect(names.GetByText("note 90.txt")).ToBeHidden()
	note := names.Item("Folder 90", "Notes", "note 90.txt")
	note.Click()
	qt.Expect(note).ToBeSelected()
	qt.Expect(names.Item("Folder 90")).ToBeExpanded()
	qt.Expect(names.Item("Folder 2")).Not().ToBeExpanded()
	qt.Expect(names.GetByRole("treeitem")).ToHaveCount(102)

	details := app.GetByID("details")
	details.Item("Folder 50", "Notes", "note 50.txt").Click()
	qt.Expect(details.Row("note 50.txt").Column("Size")).ToHaveText("50 kB")
	qt.Expect(details.Cell(52, 0)).ToHaveText("note 50.txt")
	qt.Expect(details).ToMatchSnapshot(`
- tree:
  - row /Folder 50/ [expanded]:
    - row /Notes/ [expanded]:
      - row "note 50.txt 50 kB"`)
}

func TestScrollingClearOfAStickyHeader(t *testing.T) {
	eachQt(t, "sticky", func(_ *testing.T, app *qt.App) {
		for _, row := range []string{"Row 90", "Row 88", "Row 85", "Row 84"} {
			app.GetByRole("list").Item(row).Click()
		}
		expectLog(app, "Row 90, Row 88, Row 85, Row 84")
	})
}
