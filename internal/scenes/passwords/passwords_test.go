// Package passwords_test tries the ways into and out of a password field other than Fill and Text.
package passwords_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/sight"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
	"github.com/qtpw/qtpw/trace"
)

func vault(t qt.T, major int) *qt.App { return qt.Preview(t, "testdata/Vault.qml", qt.Major(major)) }

// printed runs a step as the shell and the MCP server do, and returns what they would print.
func printed(t *testing.T, on step.Target, v *step.Verb, args ...any) string {
	result, record := on.Record(step.Step{Verb: v, Args: args})
	require.Nil(t, record.Failure)
	text, err := json.Marshal(verb.Printable(on.Session(), record, result))
	require.NoError(t, err)
	return string(text)
}

func TestAPasswordThatNoStepTypedIsNotPrinted(t *testing.T) {
	t.Parallel()
	ways := map[string]func(t *testing.T, form step.Target) string{
		"Property": func(t *testing.T, form step.Target) string { return printed(t, form, verb.Property, "credentials") },
		"Eval":     func(t *testing.T, form step.Target) string { return printed(t, form, verb.Eval, "[stored.text]") },
		"Members":  func(_ *testing.T, form step.Target) string { return fmt.Sprint(qt.Locator(form).Members()) },
		"Inspect": func(t *testing.T, form step.Target) string {
			_, record := form.Record(step.Step{Verb: verb.Bounds})
			ask := sight.Scrubbed(form.Session(), form.Session().Query)
			text, err := sight.Inspect(ask, record.Target.Ref, []string{"*"}, func(n wire.Node) int { return n.Ref })
			require.NoError(t, err)
			return text
		},
	}
	fixture.EachQt(t, func(t *testing.T, major int) {
		for name, read := range ways { // each in a session that has learnt nothing yet
			text := read(t, step.Target(vault(t, major).Component()))
			assert.Contains(t, text, step.Hidden, name)
			assert.NotContains(t, text, "sesame", name)
		}
	})
}

func TestASpyDoesNotSpellAPasswordOut(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := vault(t, major)
		entry := step.Target(app.GetByID("entry"))
		var spy string
		require.NoError(t, json.Unmarshal([]byte(printed(t, entry, verb.Spy, "changed")), &spy))
		own := app.GetByID("entry").Spy("changed")
		app.GetByID("entry").Type("hunter")
		app.GetByText("Send").Click()

		assert.JSONEq(t, `[["•••"],["•••"],["•••"],["•••"],["•••"],["•••"]]`, printed(t, entry.App(), verb.SpyCalls, spy))
		assert.JSONEq(t, `["mailto:•••"]`, printed(t, entry.App(), verb.OpenedURLs))
		assert.Equal(t, []any{"hunter"}, own.Calls()[5], "a test gets the real thing")
	})
}

func TestAPasswordThatCameByAnotherWayStaysOutOfTheTrace(t *testing.T) {
	t.Setenv("QTPW_OUTPUT", t.TempDir())
	secret := "hun" + "ter2"
	for name, enter := range map[string]func(*qt.App, qt.Locator){
		"pasted": func(app *qt.App, field qt.Locator) {
			app.Clipboard().SetText(secret)
			field.Press("Ctrl+V")
		},
		"pasted by a click": func(app *qt.App, _ qt.Locator) {
			app.Clipboard().SetText(secret)
			app.GetByText("Paste").Click()
		},
		"called":    func(_ *qt.App, field qt.Locator) { field.Call("insert", 0, secret) },
		"evaluated": func(_ *qt.App, field qt.Locator) { field.Eval("text = '" + secret + "'") },
		"set":       func(_ *qt.App, field qt.Locator) { field.SetProperty("text", secret) },
	} {
		err := qt.Run(t.Context(), func(run qt.T) {
			app := vault(run, 6)
			enter(app, app.GetByID("entry"))
			assert.Equal(t, secret, app.GetByID("entry").Text())
			app.GetByText("Clear").Click()
			app.GetByText(secret).Within(0).Click()
		})
		require.ErrorIs(t, err, qt.ErrTimeout, name)
		recorded, unread := trace.Open(regexp.MustCompile(`qtpw show (\S+)$`).FindStringSubmatch(err.Error())[1])
		require.NoError(t, unread)
		assert.NotContains(t, fmt.Sprint(err, recorded.Steps, recorded.Sources, recorded.Messages), secret, name)
		require.NoError(t, recorded.Close())
	}
}
