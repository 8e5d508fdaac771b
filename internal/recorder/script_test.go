package recorder

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/verb"
)

func TestAPasswordIsHiddenWhereverItShows(t *testing.T) {
	t.Parallel()
	by := func(kind selector.Kind, text string) selector.Selector {
		return selector.Selector{selector.ByText(kind, text)}
	}
	var r Recorder
	r.add(verb.Select, by(selector.Label, "User"), 1, "admin")
	r.add(verb.Fill, by(selector.Label, "Password"), 2, "admin").secret = true
	r.add(verb.Click, by(selector.Label, "Sign in as admin"), 3)
	r.add(verb.Click, by(selector.Text, "Your password is admin"), 4)
	r.add(verb.Fill, by(selector.Label, "Bullets"), 5, "•••")
	var test codegen.Test
	r.AddTo(&test)
	source, err := test.Source("")
	require.NoError(t, err)
	assert.Contains(t, string(source), `
	app.GetByLabel("User").Select(userPassword)
	app.GetByLabel("Password").Fill(userPassword)
	app.GetByLabel("Sign in as admin").Click()
	app.GetByText("Your password is •••").Click()
	app.GetByLabel("Bullets").Fill("\u2022\u2022\u2022")
`)
}
