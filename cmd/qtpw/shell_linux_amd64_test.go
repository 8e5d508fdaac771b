package main

import (
	"crypto/rand"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// A script has $COUNTER, an app; $UNIQUE, for names that nothing else on the machine has; and `$EXITS CODE COMMAND...`,
// which fails unless the command exits with that code.
func TestShellScripts(t *testing.T) {
	t.Parallel()
	exits, err := filepath.Abs("testdata/exits")
	require.NoError(t, err)
	runScripts(t, "testdata/shell", "EXITS="+exits, "UNIQUE="+rand.Text()[:8], "QT_QPA_PLATFORM=offscreen", "LANG=C.UTF-8",
		"COUNTER="+fixture.Build(t, 6, "../../internal/attach/testdata/counter"))
}

func TestDoHasEveryVerb(t *testing.T) {
	t.Parallel()
	samples := map[step.Type]string{
		step.Text: "-a b", step.Int: "-3", step.Float: "1.5", step.Value: "[1]", step.Duration: "2s",
		step.Pattern: "^a", step.Locator: "#there", step.Rows: `[["a"]]`,
	}
	help := newDoCommand().Long
	completions, _ := completeVerb(nil, nil, "")
	require.Len(t, completions, len(verb.All()))
	for _, v := range verb.All() {
		words := []string{shellName(v)}
		if v.On&step.OnElement != 0 {
			words = append(words, "#here")
		}
		for _, param := range v.Params {
			require.Contains(t, samples, param.Type, "a shell has no form for %s of %s", param.Name, v.Name)
			words = append(words, samples[param.Type])
		}
		command := newDoCommand()
		command.ResetFlags()
		steps, err := addStepFlags(command).parse(append([]string{"spy", "#here", samples[step.Text], thenFlag}, words...))
		require.NoError(t, err, "%q", words)
		assert.Same(t, v, steps[1].Verb)
		assert.Len(t, steps[1].Args, len(v.Params))
		assert.Equal(t, v.On&step.OnElement != 0, len(steps[1].Selector) > 0, v.Name)
		assert.Contains(t, help, "\n  "+shellName(v)+" ")
	}
}
