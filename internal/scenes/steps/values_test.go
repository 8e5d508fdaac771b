package steps_test

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestPropertiesAreGoValues(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		desk, status := app.GetByID("desk"), app.GetByID("status")
		assert.Equal(t, 0, desk.Property("clicks"))
		assert.Equal(t, 2.0, desk.Property("ratio"))
		assert.Equal(t, "#ff000080", desk.Property("tint"))
		assert.Equal(t, map[string]any{"sizes": []any{1, 2.5}}, desk.Property("extras"))
		assert.Equal(t, "AutoText", status.Property("textFormat"))
		assert.Equal(t, false, status.Property("font.bold"))
		assert.Equal(t, status.Bounds().Size(), status.Property("size"))
		assert.Equal(t, status.Bounds().Sub(desk.Bounds().Min), status.Property("geometry"))
		qt.Expect(desk).ToHaveProperty("due", time.Date(2030, 1, 2, 4, 4, 5, 0, time.FixedZone("", 3600)))
		qt.Expect(desk).ToHaveProperty("ratio", uint8(2))
		qt.Expect(desk).ToHaveProperty("extras", map[string][]float32{"sizes": {1, 2.5}})

		for name, value := range map[string]any{"textFormat": "RichText", "alignment": "AlignHCenter", "minimumSize": image.Pt(30, 20), "wordWrap": true} {
			status.SetProperty(name, value)
			assert.Equal(t, value, status.Property(name))
		}
		desk.SetProperty("tint", "#00ff0040")
		assert.Equal(t, "#00ff0040", desk.Property("tint"))
	})
}

func TestInfinityEqualsNoOtherNumber(t *testing.T) {
	atDesk(t, func(_ *testing.T, app *qt.App) {
		desk := app.GetByID("desk")
		desk.SetProperty("ratio", math.Inf(1))
		qt.Expect(desk).ToHaveProperty("ratio", math.Inf(1))
		qt.Expect(desk).Not().ToHaveProperty("ratio", 5)
	})
}

func TestCallPassesValuesBothWays(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		desk := app.GetByID("desk")
		assert.Equal(t, 5, desk.Call("add", 2, 3))
		for _, value := range []any{
			nil, true, 1 << 40, 0.5, "😀\x00é", []any{1, "a"}, map[string]any{"k": image.Pt(-1, 2)}, image.Rect(1, 2, 4, 8),
			time.Date(2030, 1, 2, 3, 4, 5, 6e6, time.UTC),
		} {
			assert.Equal(t, value, desk.Call("echo", value))
		}
	})
}

func TestMistakesWithObjectsFailAtOnce(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		for message, mistake := range map[string]func(qt.Locator){
			"it has no property \"windowTitel\"\n    near      windowTitle": func(l qt.Locator) { l.Property("windowTitel") },
			"it has no property \"click\"\n    near      clicks":            func(l qt.Locator) { qt.Expect(l).Not().ToHaveProperty("click", 1) },
			`it has no property "nope"`:                                     func(l qt.Locator) { l.SetProperty("nope", 1) },
			`its property "handled" is read-only`:                           func(l qt.Locator) { l.SetProperty("handled", 1) },
			`its property "clicks" is of type int`:                          func(l qt.Locator) { l.SetProperty("clicks", 1.5) },
			`its property "enabled" is of type bool`:                        func(l qt.Locator) { l.SetProperty("enabled", "no") },
			`its property "focusPolicy" does not take that value`:           func(l qt.Locator) { l.SetProperty("focusPolicy", "Sideways") },
			"it has no method \"ecko\"\n    near      echo":                 func(l qt.Locator) { l.Call("ecko") },
			"the arguments do not fit add(int,int)":                         func(l qt.Locator) { l.Call("add", 1, "two") },
			"a chan int cannot be passed to the app":                        func(l qt.Locator) { l.Call("echo", make(chan int)) },
			`it has no signal "clicked"`:                                    func(l qt.Locator) { l.Spy("clicked") },
			`there is no key named "Entr"`:                                  func(l qt.Locator) { l.GetByLabel("User").Press("Entr") },
			"it is not a field that takes text":                             func(l qt.Locator) { l.GetByID("status").Fill("x") },
			"it cannot be checked":                                          func(l qt.Locator) { l.GetByID("saveButton").Check() },
			"it is not a window":                                            func(l qt.Locator) { l.GetByID("status").Close() },
		} {
			err := failure(t, app, func(app *qt.App) { mistake(app.GetByID("desk").Within(time.Hour)) })
			assert.ErrorContains(t, err, message)
		}
	})
}

func TestSpyMissesNoEmission(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		box := app.GetByRole("checkbox")
		toggled := box.Spy("toggled")
		box.Check()
		box.Check()
		box.Uncheck()
		assert.Equal(t, 2, toggled.Count())
		assert.Equal(t, [][]any{{true}, {false}}, toggled.Calls())
		assert.Equal(t, []any{true}, toggled.Wait())
		assert.Equal(t, []any{false}, toggled.Wait())
		box.Call("animateClick")
		assert.Equal(t, []any{true}, toggled.Wait())

		err := failure(t, app, func(app *qt.App) { app.GetByRole("checkbox").Spy("toggled").Wait() })
		assert.ErrorContains(t, err, "the signal was emitted 0 times")
	})
}

func TestMessagesAlsoReachTheAppsOwnHandler(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		desk := app.GetByID("desk")
		desk.Call("warn", "before")
		desk.Call("handleMessages")
		desk.Call("warn", "after")
		assert.Subset(t, app.Messages(), []qt.Message{
			{Level: "warning", Category: "default", Text: "before"}, {Level: "warning", Category: "default", Text: "after"},
		})
		assert.Equal(t, 1, desk.Property("handled"))
	})
}

func TestLinksAreNotedAndNotOpened(t *testing.T) {
	atDesk(t, func(t *testing.T, app *qt.App) {
		assert.Empty(t, app.OpenedURLs())
		urls := []string{"https://example.invalid/a?b=c", "custom:thing", "file:///nowhere"}
		for _, url := range urls {
			app.GetByID("desk").Call("open", url)
		}
		assert.Equal(t, urls, app.OpenedURLs())
	})
}

func TestBareMouse(t *testing.T) {
	atDesk(t, func(_ *testing.T, app *qt.App) {
		mouse, copies := app.Mouse(), app.GetByLabel("Copies")
		box := app.GetByID("saveButton").Bounds()
		mouse.Move(box.Min.X+5, box.Min.Y+5)
		mouse.Down()
		qt.Expect(app.GetByID("saveButton")).ToHaveProperty("down", true)
		mouse.Up()
		qt.Expect(app.GetByID("desk")).ToHaveProperty("clicks", 1)

		mouse.Move(copies.Bounds().Min.X+5, copies.Bounds().Min.Y+5)
		mouse.Wheel(0, -120)
		qt.Expect(copies).ToHaveValue(2)
	})
}
