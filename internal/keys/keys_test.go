package keys

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestParse(t *testing.T) {
	for text, want := range map[string][]Chord{
		"Ctrl+Shift+S":      {{Ctrl | Shift, "S"}},
		"control + s":       {{Ctrl, "s"}},
		"ENTER":             {{0, "Return"}},
		"Ctrl++":            {{Ctrl, "+"}},
		"Ctrl+,":            {{Ctrl, ","}},
		",":                 {{0, ","}},
		"+":                 {{0, "+"}},
		" ":                 {{0, "Space"}},
		"Alt":               {{Alt, ""}},
		"shift+ArrowDown":   {{Shift, "Down"}},
		"Ctrl+K, Ctrl+C":    {{Ctrl, "K"}, {Ctrl, "C"}},
		"Ctrl+E,2":          {{Ctrl, "E"}, {0, "2"}},
		"ControlOrMeta+a":   {{Ctrl, "a"}},
		"Ctrl++, Ctrl+,, é": {{Ctrl, "+"}, {Ctrl, ","}, {0, "é"}},
	} {
		got, err := Parse(text)
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{"": "a key is missing", "Ctrl+": "a key is missing", "Strg+S": `"Strg" is not one of`} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, want, text)
	}
	_, err := Modifiers("Ctrl+S")
	assert.ErrorContains(t, err, `cannot hold "Ctrl+S"`)
}
