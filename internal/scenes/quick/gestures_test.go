package quick_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

func TestDrags(t *testing.T) {
	eachQt(t, "gestures", func(t *testing.T, app *qt.App) {
		file := filepath.Join(t.TempDir(), "a.txt")
		require.NoError(t, os.WriteFile(file, nil, 0o600))
		bin := app.GetByType("DropArea")
		app.GetByText("System").DragTo(bin)
		bin.DropFiles(file)
		app.GetByText("Handled").DragTo(bin)
		app.GetByText("Dragged").DragTo(bin)
		expectLog(app, "payload, file://"+file+", handled, dragged")
	})
}

func TestTouch(t *testing.T) {
	eachQt(t, "gestures", func(t *testing.T, app *qt.App) {
		app.GetByText("Touch only").Tap()
		button(app, "Tap me").Tap()
		expectLog(app, "tapped, Tap me")

		app.GetByID("photo").Pinch(2)
		assert.InDelta(t, 2, app.GetByID("photo").Property("scale"), 0.05)
		app.GetByID("map").Pinch(0.5)
		assert.InDelta(t, 0.5, app.GetByID("map").Property("scale"), 0.05)
	})
}

func TestFlickAndWheel(t *testing.T) {
	eachQt(t, "gestures", func(t *testing.T, app *qt.App) {
		list := app.GetByID("list")
		list.Flick(0, -100)
		expectLog(app, "flicked")
		qt.Expect(list).ToHaveProperty("moving", false)
		assert.Greater(t, list.Property("contentY"), 100.0, "it runs on after the release")

		list.Item("Row 0").Click()
		list.Scroll(0, 120)
		qt.Expect(list).ToHaveProperty("atYBeginning", false)
		list.Item("Row 5").Click() // once the list has come to rest
		qt.Expect(app.GetByID("log")).ToContainText("Row 5")
	})
}
