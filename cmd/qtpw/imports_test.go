package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/qtpw/qtpw/"

// layers is the table in docs/architecture.md, from the top.
var layers = [][]string{
	{"cmd/qtpw"},
	{"internal/mcp"},
	{"internal/codegen", "internal/recorder", "trace/viewer"},
	{"qt"},
	{"expect"},
	{"locator"},
	{"internal/verb"},
	{"internal/step"},
	{"internal/choose", "internal/snapshot", "internal/selector", "internal/wire", "trace"},
	{"agent"},
}

func TestImportsOnlyGoDown(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	require.NoError(t, err)
	links := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(listing), module, "")) {
		words := strings.Fields(line)
		links[words[0]] = words[1:]
	}
	for i, layer := range layers {
		for _, name := range layer {
			require.Contains(t, links, name)
			for _, above := range slices.Concat(layers[:i]...) {
				assert.NotContains(t, links[name], above, "%s links %s", name, above)
			}
		}
	}
	for _, linked := range links["qt"] {
		assert.NotRegexp(t, "cobra|mcp-go|chromedp", linked, "a user's test binary would link it")
	}
}
