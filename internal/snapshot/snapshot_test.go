package snapshot

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

var signIn = []wire.Node{
	{Ref: 1, Role: "dialog", Name: "Sign In"},
	{Ref: 2, Depth: 1, Role: "textbox", Name: "User", States: wire.IsFocused | wire.IsField, Value: "ada"},
	{Ref: 3, Depth: 1, Role: "list", Name: "Note: recent", Omitted: 98},
	{Ref: 4, Depth: 2, Role: "listitem", Name: "One"},
	{Ref: 5, Depth: 2, Role: "listitem", Name: "Two", States: wire.IsSelected},
	{Ref: 6, Depth: 1, Role: "text", Name: "Total: 3"},
	{Ref: 7, Depth: 1, Role: "button", Name: "OK", States: wire.IsDisabled},
}

func same(a, b string) bool { return a == b }

func TestFormat(t *testing.T) {
	assert.Equal(t, `- dialog "Sign In" [ref=e1]:
  - textbox "User" [focused] [ref=e2]: ada
  - 'list "Note: recent" [ref=e3]':
    - listitem "One" [ref=e4]
    - listitem "Two" [selected] [ref=e5]
    # 98 more rows, not on screen
  - text [ref=e6]: "Total: 3"
  - button "OK" [disabled] [ref=e7]
`, Format(signIn, Options{Refs: true}))
}

func TestMatch(t *testing.T) {
	for source, lacks := range map[string]string{
		`- button "OK"`: "",
		"- dialog:\n  - textbox: ada\n  - listitem /^T/ [selected]\n  - button [disabled]": "",
		"\ufeff\r\n\t\t- dialog \"Sign In\":\r\n\r\n\t\t\t- text: /Total.*/\r\n\t":         "",
		"---\r- dialog: # it asks\r    - textbox: ada   # the user\r":                      "",
		`- button "OK" [checked=false]`:                                                    "line 1",
		`- listitem: One`:                                                                  "",
		`- button "OK" [disabled=false]`:                                                   `line 1 of the snapshot, in its place: button "OK" [disabled=false]`,
		`- textbox: ad`:                                                                    "textbox: ad",
		`- textbox: ""`:                                                                    "textbox: ",
		`- textbox: "/a/"`:                                                                 "textbox: /a/",
		"- button\n- textbox":                                                              "line 2",
		"- listitem\n- listitem\n- listitem":                                               "line 3",
		"- list:\n  - button":                                                              "line 2",
		"- dialog\n- button":                                                               "line 2",
		"- dialog:\n  - list:\n    - listitem \"X\"":                                       "line 3",
	} {
		pattern, err := ParsePattern(source)
		require.NoError(t, err, source)
		if got := pattern.Match(signIn, same); lacks == "" {
			assert.Empty(t, got, source)
		} else {
			assert.Contains(t, got, lacks, source)
		}
	}
}

func TestAPartlyCheckedBoxIsNotUnchecked(t *testing.T) {
	pattern, err := ParsePattern("- checkbox [checked=false]")
	require.NoError(t, err)
	assert.Empty(t, pattern.Match([]wire.Node{{Role: "checkbox", States: wire.IsCheckable}}, same))
	assert.NotEmpty(t, pattern.Match([]wire.Node{{Role: "checkbox", States: wire.IsCheckable | wire.IsMixed}}, same))
}

func TestAPatternThatCouldNotFailOrNotPassIsRefused(t *testing.T) {
	for source, problem := range map[string]string{
		"":                                "empty",
		"[]":                              "empty",
		"# only a comment":                "empty",
		`button "OK"`:                     "line 1: expected a list",
		"- dialog\n- buton":               `line 2: unknown role "buton"`,
		"- button [presed]":               "unknown state [presed]",
		"- button /(/":                    "missing closing )",
		"- button OK":                     `write it as role "name" [state]`,
		"- &a dialog:\n  - *a":            "expected one element",
		"- text: &Save":                   "YAML does not take &Save for a text",
		"- text: #1 fan":                  "YAML does not take #1 fan for a text",
		"- text: Issue #3":                "YAML does not take #3 for a text",
		"- text: !important":              "YAML does not take !important for a text",
		"- dialog:\n\t- button\n  - link": "a tab counts as four spaces",
		"- button\n---\n- link":           "more than one YAML document",
		strings.Repeat("a", maxPattern+1): "the limit is",
	} {
		_, err := ParsePattern(source)
		assert.ErrorContains(t, err, problem, Cut(source, 40))
	}
}

func TestAnyTreeMatchesItsOwnSnapshot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var nodes []wire.Node
		for depth, i := -1, 0; i < 8; i++ {
			depth = rapid.IntRange(0, depth+1).Draw(t, "depth")
			nodes = append(nodes, wire.Node{
				Depth: depth, Role: rapid.SampledFrom(selector.Roles).Draw(t, "role"), Name: rapid.String().Draw(t, "name"),
				Value: rapid.String().Draw(t, "value"), States: wire.States(rapid.Uint32().Draw(t, "states")) &^ wire.IsSecret,
			})
		}
		text := Format(nodes, Options{Refs: true})
		pattern, err := ParsePattern(text)
		require.NoError(t, err, text)
		require.Empty(t, pattern.Match(nodes, same), text)
	})
}

func FuzzPattern(f *testing.F) {
	f.Add(Format(signIn, Options{Refs: true}))
	f.Fuzz(func(t *testing.T, source string) {
		if pattern, err := ParsePattern(source); err == nil {
			pattern.Match(signIn, same)
			require.NotEmpty(t, pattern.Match(nil, same), "a pattern that an empty tree matches")
		}
	})
}
