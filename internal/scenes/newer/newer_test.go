//go:build platforms

// Package newer_test drives what Qt Quick has gained since the system's Qt. `make test-platforms` runs it on each kit that has it.
package newer_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// since shows a scene that needs this minor version of Qt 6.
func since(t *testing.T, minor int, scene string) *qt.App {
	t.Helper()
	t.Parallel()
	var have int
	_, err := fmt.Sscanf(fixture.Chosen().Name, "qt6.%d", &have)
	require.NoError(t, err, "set FIXTURE_KIT to a kit of Qt 6")
	if have < minor {
		t.Skipf("new in Qt 6.%d", minor)
	}
	path, err := filepath.Abs(filepath.Join("testdata", scene+".qml"))
	require.NoError(t, err)
	return qt.Launch(t, fixture.Build(t, 6, "../quick/testdata/host"), qt.Args(path))
}

func expectLog(app *qt.App, events string) {
	app.T().Helper()
	qt.Expect(app.GetByID("log")).ToHaveText(events)
}

func TestNativeMenusGiveWayToQtsOwn(t *testing.T) {
	app := since(t, 8, "controls")
	app.Menu("File", "Open").Click()
	app.GetByRole("button", "More").Click()
	app.Menu("Share").Click()
	expectLog(app, "Open, Share")
	assert.Equal(t, true, app.GetByID("more").IncludeHidden().Eval("popupType === Popup.Native"))
}

func TestDialWithItsOwnAngles(t *testing.T) {
	app := since(t, 6, "controls")
	app.GetByID("dial").SetValue(8)
	qt.Expect(app.GetByID("dial")).ToHaveValue(8)
}

func TestFillOpensAnEditDelegate(t *testing.T) {
	app := since(t, 5, "controls")
	cell := app.GetByRole("table").Cell(40, 1)
	cell.Fill("Ada")
	qt.Expect(cell).ToHaveText("Ada")
	expectLog(app, "committed Ada")
}

func TestWindowContainer(t *testing.T) {
	app := since(t, 8, "controls")
	qt.Expect(app.GetByRole("window")).ToHaveCount(1)
	inner := app.GetByID("container")
	inner.GetByPlaceholder("Inside").Type("Ada")
	app.GetByPlaceholder("Outside").Type("Grace")
	inner.GetByRole("button", "Send").Click()
	expectLog(app, "sent Ada")
	qt.Expect(app.GetByPlaceholder("Outside")).ToHaveValue("Grace")
}

func TestMessageDialog(t *testing.T) {
	app := since(t, 8, "controls")
	app.GetByRole("button", "Ask").Click()
	app.GetByRole("dialog", "Unsaved").GetByRole("button", "Yes").Click()
	expectLog(app, "accepted")
	qt.Expect(app.GetByRole("dialog")).ToBeHidden()
}

func TestContextMenus(t *testing.T) {
	app := since(t, 9, "menus")
	app.GetByText("Canvas").RightClick()
	app.Menu("Duplicate").Click()
	expectLog(app, "Duplicate")

	field := app.GetByRole("textbox")
	app.Clipboard().SetText("pasted")
	field.RightClick()
	app.Menu("Paste").Click()
	qt.Expect(field).ToHaveValue("pasted")
}

func TestSearchField(t *testing.T) {
	app := since(t, 12, "fields")
	field := app.GetByID("search")
	field.Fill("an")
	qt.Expect(field).ToHaveValue("an")
	qt.Expect(field.GetByRole("option")).ToHaveTexts("Banana", "Mango")
	field.Select("Mango")
	qt.Expect(field).ToHaveValue("Mango")
	expectLog(app, "activated 1")
	qt.Expect(app.GetByPlaceholder("Fruit")).ToHaveValue("Mango")
}

func TestDoubleSpinBox(t *testing.T) {
	app := since(t, 11, "fields")
	boxes := app.GetByRole("spinbutton")
	qt.Expect(boxes).ToHaveCount(2)
	boxes.First().SetValue(2.75)
	qt.Expect(boxes.First()).ToHaveValue(2.75)
	expectLog(app, "typed 2.75")
	boxes.Last().SetValue(0.5)
	expectLog(app, "typed 2.75, stepped 0.25, stepped 0.5")
}
