package quick_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

func TestClock(t *testing.T) {
	eachQt(t, "time", func(t *testing.T, app *qt.App) {
		button(app, "Save").Click()
		button(app, "Count").Click()
		app.Clock().Advance(20 * time.Second)
		assert.True(t, app.GetByText("Saved").IsVisible())
		app.Clock().Advance(11 * time.Second)
		qt.Expect(app.GetByText("Saved")).ToBeHidden()
		qt.Expect(app.Window("Scene")).ToHaveProperty("ticks", 3)
		app.Clock().Advance(30 * time.Second)
		qt.Expect(app.GetByID("bar")).ToHaveProperty("width", 600)
	})
}

func TestMessagesIncludeQMLWarnings(t *testing.T) {
	eachQt(t, "time", func(t *testing.T, app *qt.App) {
		app.Snapshot()
		assert.Empty(t, app.Messages(), "looking makes Qt say nothing")
		clicks := button(app, "Warn").Spy("clicked")
		button(app, "Warn").Click()
		messages := app.Messages()
		require.Len(t, messages, 2)
		assert.Equal(t, "disk is full", messages[0].Text)
		assert.Contains(t, messages[0].Source, "time.qml")
		assert.Contains(t, messages[1].Text, "ReferenceError: missing is not defined")
		assert.Equal(t, 1, clicks.Count())
	})
}
