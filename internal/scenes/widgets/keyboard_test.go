package widgets_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

func TestTextArrivesIntact(t *testing.T) {
	inScene(t, "fields", func(app scene) {
		for _, id := range []string{"line", "plain", "rich"} {
			text := "Привет 日本語 שלום 😀 e\u0301 10\u00a0kg  <b>&amp;"
			if id != "line" {
				text += "\nsecond line"
			}
			field := app.GetByID(id)
			field.Fill(text)
			assert.Equal(app.t, text, field.Value())
			field.Fill("")
			field.Type(text)
			assert.Equal(app.t, text, field.Value())
		}
	})
}

func TestLongTextArrivesIntact(t *testing.T) {
	inScene(t, "fields", func(app scene) {
		text := strings.Repeat(strings.Repeat("word ", 19)+"end.\n", 1000)
		field := app.GetByID("plain")
		field.Fill(text)
		assert.Equal(app.t, text, field.Text())
		field.Fill("")
		field.Type(text)
		assert.Equal(app.t, text, field.Text())
	})
}

func TestRejectedFillShowsWhatTheFieldHolds(t *testing.T) {
	inScene(t, "fields", func(app scene) {
		app.GetByID("digits").Fill("12")
		app.GetByID("masked").Fill("1234")
		qt.Expect(app.GetByID("masked")).ToHaveText("12-34")
		for _, c := range []struct{ id, text, reason string }{
			{"digits", "12ab", `"12"`},
			{"masked", "56x", `"56-"`},
			{"short", "abcdef", `"abc"`},
			{"readOnly", "new", "read-only"},
		} {
			app.expectFailure(func(app scene) { app.GetByID(c.id).Within(briefly).Fill(c.text) }, c.reason)
		}
		qt.Expect(app.GetByID("readOnly")).ToHaveText("fixed")
	})
}

func TestPasswordStaysOutOfSnapshots(t *testing.T) {
	inScene(t, "fields", func(app scene) {
		app.GetByID("line").Fill("in plain sight")
		app.GetByID("password").Fill("hunter2")
		assert.Contains(app.t, app.Snapshot(), "in plain sight")
		assert.NotContains(app.t, app.Snapshot(), "hunter2")
	})
}

func TestShortcutsFireOnceAndLetGo(t *testing.T) {
	inScene(t, "shortcuts", func(app scene) {
		app.Press("Ctrl+Up")
		app.Press("Ctrl+Down")
		app.Type("77")
		app.button("Modifiers").Click()
		app.expectLog("Raise; Lower; Seven; Seven; modifiers 0")
	})
}

func TestFocusFollowsClicksAndTab(t *testing.T) {
	inScene(t, "two-windows", func(app scene) {
		app.GetByID("third").Click()
		app.Type("c")
		app.GetByID("first").Click()
		app.Type("a")
		app.Press("Tab")
		qt.Expect(app.GetByID("second")).ToBeFocused()
		qt.Expect(app.GetByID("third")).Not().ToBeFocused()
		app.Type("b")
		for id, text := range map[string]string{"first": "a", "second": "b", "third": "c"} {
			qt.Expect(app.GetByID(id)).ToHaveText(text)
		}
	})
}

func TestClipboard(t *testing.T) {
	inScene(t, "fields", func(app scene) {
		app.Clipboard().SetText("pasted")
		app.GetByID("password").Press("Ctrl+V")
		qt.Expect(app.GetByID("password")).ToHaveValue("pasted")
		app.GetByID("plain").Press("Ctrl+A")
		app.Press("Ctrl+C")
		assert.Equal(app.t, "old", app.Clipboard().Text())
	})
}
