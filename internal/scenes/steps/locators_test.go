package steps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

func TestWhatLocatorsFind(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		buttons, groups := app.GetByRole("button"), app.GetByRole("group")
		for _, c := range []struct {
			locator qt.Locator
			texts   []string
		}{
			{app.GetByRole("button", "Save"), []string{"Save"}},
			{app.GetByRole("button", "Save As"), []string{"Save As…"}},
			{app.GetByRole("button", "save"), nil},
			{app.GetByText("Save  As..."), []string{"Save As…"}},
			{app.GetByText("Banana"), []string{"Banana"}},
			{app.GetByText("Work Work address Edit"), []string{"Work Work address Edit"}},
			{app.GetByText("Publish"), nil},
			{app.GetByText("Publish").IncludeHidden(), []string{"Publish"}},
			{app.GetByToolTip("Save under a new name"), []string{"Save As…"}},
			{app.GetByPlaceholder("Your name"), []string{""}},
			{app.GetByLabel("Remember me"), []string{"Remember me"}},
			{app.GetByID("saveButton"), []string{"Save"}},
			{app.GetByType("QAbstractButton").First(), []string{"Remember me"}},
			{app.Window("Desk").GetByID("status"), []string{"Ready"}},
			{app.Window("Des").GetByID("status"), nil},
			{buttons.Nth(2), []string{"Save"}},
			{buttons.Nth(99), nil},
			{buttons.Last(), []string{"Twin"}},
			{buttons.Filter(locator.HasText("ave")), []string{"Save", "Save As…"}},
			{groups.Filter(locator.Has(app.GetByText("Work address"))).GetByRole("text"), []string{"Work address"}},
			{groups.Filter(locator.Has(groups)), nil},
			{app.GetByText("Home address").Parent().GetByRole("button"), []string{"Edit"}},
			{app.GetByText("Later").Or(app.GetByID("status")).Or(app.GetByID("later")), []string{"Ready", "Later"}},
			{app.Locator(`QWidget#desk > QPushButton[text="Save"]`), []string{"Save"}},
			{app.Locator(`#desk > QPushButton[text="Edit"]`), nil},
			{app.Locator(`QPushButton[enabled=false]`), []string{"Later"}},
			{app.Locator(`text=/^save/i >> nth=1`), []string{"Save As…"}},
			{app.Locator(`role=button[name=/^\pL{4}$/]`), []string{"Edit", "Edit", "Save", "Twin", "Twin"}},
		} {
			qt.Expect(c.locator).Soft().Within(briefly).ToHaveTexts(c.texts...)
			qt.Expect(app.Locator(c.locator.String())).Soft().Within(briefly).ToHaveTexts(c.texts...)
		}
		twins := app.GetByText("Twin").All()
		require.Len(t, twins, 2)
		assert.Less(t, twins[0].Bounds().Min.X, twins[1].Bounds().Min.X)
		assert.True(t, twins[1].IsVisible())
		assert.False(t, app.GetByText("Publish").IsVisible())
		assert.False(t, app.GetByText("Publish").IncludeHidden().IsVisible())
	})
}

func TestEveryElementGetsALocatorOfItsOwn(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		session := step.Target(app.Tray()).Session()
		tree, err := session.Query(wire.Request{Op: "tree", Args: []any{99, 999}, Fields: wire.WithHidden})
		require.NoError(t, err)
		var chosen []string
		for _, node := range tree.Nodes {
			best, err := choose.Best(session.Query, node.Ref)
			require.NoError(t, err, node)
			found, err := session.Query(wire.Request{Op: "readAll", Selector: best, Args: []any{2}})
			require.NoError(t, err)
			require.Len(t, found.Nodes, 1, best)
			assert.Equal(t, node.Ref, found.Nodes[0].Ref, best)
			chosen = append(chosen, best.Go("app"))
		}
		assert.Subset(t, chosen, []string{
			`GetByRole("window", "Desk")`,
			`GetByID("saveButton")`,
			`GetByRole("button", "Save As")`,
			`GetByRole("textbox", "User")`,
			`GetByRole("group", "Work").GetByRole("button", "Edit")`,
			`GetByRole("list", "Fruit").Item("Banana")`,
			`GetByRole("button", "Publish").IncludeHidden()`,
			`GetByRole("window", "Desk").GetByRole("button", "Twin").Nth(1)`,
		})
	})
}

func TestALocatorThatCouldNeverMatchFailsAtOnce(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		for problem, find := range map[string]func(*qt.App){
			`unknown role "buton"; the roles are window, dialog, button`: func(a *qt.App) { a.GetByRole("buton") },
			"at column 9: expected a whole number":                       func(a *qt.App) { a.Locator("#a>>nth=").Count() },
			"the text to look for is empty":                              func(a *qt.App) { a.GetByText(" ") },
			"the id is empty":                                            func(a *qt.App) { a.GetByID("") },
			"the menu path is empty":                                     func(a *qt.App) { a.Menu() },
			"not valid UTF-8":                                            func(a *qt.App) { a.GetByLabel("\xff") },
		} {
			assert.ErrorContains(t, failure(t, app, find), problem)
		}
	})
}

func TestAWindowThatDrawsForItselfIsAnElement(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		app.GetByID("desk").Call("showCanvas")
		app.Window("Canvas").Click(locator.At(30, 5))
		canvas := app.GetByID("canvas")
		qt.Expect(canvas).ToHaveTitle("Pressed at 30")
		canvas.Press("k")
		assert.Contains(t, app.Snapshot(), `- window "Key k" [focused]`)
		canvas.Close()
		qt.Expect(canvas).ToBeHidden()
	})
}
