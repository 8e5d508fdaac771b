package quick_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestClicksReachHandMadeButtons(t *testing.T) {
	eachQt(t, "clicks", func(_ *testing.T, app *qt.App) {
		for _, text := range []string{"Area", "Handler", "Rotated", "Scaled", "Clipped", "Raised", "Behind text"} {
			app.GetByText(text).Click()
		}
		app.GetByID("sizeless").Click()
		app.GetByID("onlyAnId").Click()
		app.GetByID("itsArea").Click()
		button(app, "Repeated 2").Click()
		expectLog(app, "Area, Handler, Rotated, Scaled, Clipped, Raised, Behind text, Sizeless, id, id, Repeated 2")
	})
}

func TestClicks(t *testing.T) {
	eachQt(t, "clicks", func(t *testing.T, app *qt.App) {
		// Two clicks are never a double click.
		app.GetByText("Twice").Click()
		app.GetByText("Twice").Click()
		expectLog(app, "click, click")
		app.GetByText("Twice").DoubleClick()
		expectLog(app, "click, click, click, double")
		app.Window("Scene").Eval("events = []")

		// A click uses the position after layout.
		button(app, "Reveal").Click()
		button(app, "Pushed down").Click()
		button(app, "Revealed").Click()
		app.GetByID("revealed").SetProperty("visible", false) // which takes no event
		button(app, "Pushed down").Click()
		app.GetByRole("link", "FAQ").Click()
		app.GetByText("manual").Click()
		button(app, "Vanish").Click()
		expectLog(app, "Pushed down, Revealed, Pushed down, help:faq, help:manual, Vanish")

		app.GetByRole("checkbox", "Stretched").Check()
		expectTimeout(t, app, "covered by", func(app *qt.App) { app.GetByText("Lowered").Click() })

		button(app, "Quit").Click()
		assert.Equal(t, 0, app.WaitForExit())
	})
}

func TestObstaclesAreNamedAndNothingElseIsClicked(t *testing.T) {
	eachQt(t, "obstacles", func(t *testing.T, app *qt.App) {
		for text, reason := range map[string]string{
			"Hidden":       "(Noting), hidden",
			"Faded":        "(Noting), hidden",
			"Folded":       "(Noting), hidden",
			"Disabled":     "it is disabled",
			"Covered":      "MouseArea#shield",
			"Covered tile": "MouseArea#shield",
			"Painted over": "Rectangle#paint",
			"Restless":     "it is still moving",
		} {
			expectTimeout(t, app, reason, func(app *qt.App) { app.GetByText(text).Click() })
		}

		button(app, "Ask").Click()
		expectTimeout(t, app, `blocked by the modal dialog "Really?"`, func(app *qt.App) { button(app, "Free").Click() })
		button(app, "OK").Click()
		button(app, "Free").Click() // while the dialog fades out
		expectLog(app, "Free")
	})
}

func TestAPressThatAMouseAreaKeepsIsNoClick(t *testing.T) {
	eachQt(t, "obstacles", func(t *testing.T, app *qt.App) {
		assert.Contains(t, failure(t, app, func(app *qt.App) { button(app, "Kept").Click() }), "something that lies over it took the press")
		button(app, "Declined").Click()
		expectLog(app, "Declined")
	})
}

// Qt Quick tells an item under a resting pointer of its hover with the next frame, which a trace has it draw.
func TestAPictureDoesNotComeBetweenTheChecksAndThePress(t *testing.T) {
	eachQt(t, "obstacles", func(t *testing.T, app *qt.App) {
		shy := button(app, "Shy")
		shy.Hover()
		shy.Eval("courage.start()")
		// Which comes first, the frame or the click, is up to the app.
		if err := qt.Run(t.Context(), func(inner qt.T) { shy.For(inner).Within(time.Second).Click() }); err != nil {
			assert.ErrorContains(t, err, "MouseArea#veil")
		}
		assert.NotContains(t, app.GetByID("log").Text(), "veil")
	})
}

func TestClicksWaitForMotionToEnd(t *testing.T) {
	eachQt(t, "obstacles", func(_ *testing.T, app *qt.App) {
		button(app, "Slide").Click()
		button(app, "Sliding").Click()
		button(app, "Glide").Click()
		button(app, "Gliding").Click()
		expectLog(app, "at 300, at 300")
	})
}

func TestPagesAndScrolling(t *testing.T) {
	eachQt(t, "pages", func(t *testing.T, app *qt.App) {
		for range 3 {
			button(app, "Next").Click()
			assert.Equal(t, 1, button(app, "Next").Count(), "the page that slides out is hidden")
		}
		app.GetByRole("tab", "Page 2").Click()
		button(app, "Apply").Click()
		qt.Expect(button(app, "Apply")).ToHaveCount(1)
		button(app, "Far corner").Click()
		button(app, "Top").Click()
		expectLog(app, "depth 1, depth 2, depth 3, page 2, Far corner, Top")
	})
}
