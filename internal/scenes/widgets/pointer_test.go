package widgets_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

func TestClickSaysWhatIsInItsWay(t *testing.T) {
	inScene(t, "obstacles", func(app scene) {
		for name, reason := range map[string]string{
			"Hidden":   "hidden",
			"Disabled": "it is disabled",
			"Covered":  `it is covered by the text "Please wait"`,
		} {
			app.expectFailure(func(app scene) { app.button(name).Within(briefly).Click() }, reason)
		}
		app.expectFailure(func(app scene) { app.GetByRole("textbox").Within(briefly).Fill("x") }, "it is covered")
		app.button("Glazed").Click()
		app.expectLog("Glazed")
	})
}

func TestClickWaitsUntilTheWayIsClear(t *testing.T) {
	inScene(t, "obstacles", func(app scene) {
		app.button("Clear the way").Click()
		for _, name := range []string{"Hidden", "Disabled", "Covered"} {
			app.button(name).Click()
		}
		app.expectLog("Hidden; Disabled; Covered")
	})
}

func TestClickWaitsForASlidingButton(t *testing.T) {
	inScene(t, "sliding", func(app scene) {
		app.button("Slide").Click()
		app.button("Runner").Click()
		app.button("Slide forever").Click()
		app.expectFailure(func(app scene) { app.button("Runner").Within(briefly).Click() }, "moving")
		app.expectLog("still")
	})
}

func TestCheckHitsThePartThatReacts(t *testing.T) {
	inScene(t, "clicks", func(app scene) {
		wide := app.GetByRole("checkbox", "Wide")
		wide.Click()
		qt.Expect(wide).ToBeChecked()
		wide.Uncheck()
		qt.Expect(wide).Not().ToBeChecked()

		app.GetByRole("radio", "Coffee").Check()
		qt.Expect(app.GetByRole("radio", "Tea")).Not().ToBeChecked()

		partly := app.GetByRole("checkbox", "Some")
		qt.Expect(partly).Not().ToBeChecked()
		partly.Check()
		qt.Expect(partly).ToHaveProperty("checked", true)

		app.GetByRole("group", "Proxy").Uncheck()
		qt.Expect(app.GetByRole("group", "Proxy")).ToHaveProperty("checked", false)
	})
}

func TestTwoClicksAreNoDoubleClick(t *testing.T) {
	inScene(t, "clicks", func(app scene) {
		pad := app.GetByText("Pad")
		pad.Click()
		pad.Click()
		app.expectLog("press; press")
		pad.DoubleClick()
		app.expectLog("press; press; press; double")
	})
}

func TestClickAtAPoint(t *testing.T) {
	inScene(t, "clicks", func(app scene) {
		app.GetByText("Pad").Click(locator.At(0, 7))
		qt.Expect(app.GetByText("Pad")).ToHaveProperty("pressedAt", image.Pt(0, 7))
	})
}

func TestClickMayEndItsTargetOrTheApp(t *testing.T) {
	inScene(t, "clicks", func(app scene) {
		app.button("Vanish").Click()
		qt.Expect(app.button("Vanish").IncludeHidden()).ToHaveCount(0)
		app.button("Quit").Click()
		assert.Equal(app.t, 3, app.WaitForExit())
	})
}

func TestClickScrollsNestedAreas(t *testing.T) {
	inScene(t, "scrolling", func(app scene) {
		app.button("Deep").Click()
		app.expectLog("Deep")
		qt.Expect(app.button("Open")).ToBeVisible()
		qt.Expect(app.button("Collapsed")).ToBeHidden()
	})
}

func TestHoverBringsUpStylesAndToolTips(t *testing.T) {
	inScene(t, "hovering", func(app scene) {
		app.GetByID("pad").Hover()
		qt.Expect(app.GetByID("pad")).ToHaveText("Hot")
		app.button("Publish").Hover()
		qt.Expect(app.GetByID("pad")).ToHaveText("Cold")
		qt.Expect(app.GetByRole("tooltip")).ToHaveText("Sends it to everyone")
		app.button("Publish").Click()
		app.expectLog("Publish")
	})
}

func TestClockAdvancesToTheEndOfAToast(t *testing.T) {
	inScene(t, "toast", func(app scene) {
		app.button("Save").Click()
		app.Clock().Advance(20 * time.Second)
		qt.Expect(app.GetByText("Saved")).ToBeVisible()
		app.Clock().Advance(10 * time.Second)
		qt.Expect(app.GetByText("Saved")).ToBeHidden()
	})
}

func TestWorkerThreadsComeAndGo(t *testing.T) {
	inScene(t, "workers", func(app scene) {
		clicks := app.button("Work").Spy("clicked")
		for range 50 {
			app.button("Work").Click()
		}
		assert.Equal(app.t, 50, clicks.Count())
		app.button("Quit").Click()
		assert.Equal(app.t, 0, app.WaitForExit())
	})
}
