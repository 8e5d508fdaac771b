package mcp_test

import (
	"fmt"
	"image/gif"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/verb"
)

func TestObjectsGroup(t *testing.T) {
	t.Parallel()
	c := serveDesk(t, "--tools", "objects")
	assert.Equal(t, `QString greet(QString name, int times) {"items":false,"minItems":2,`+
		`"prefixItems":[{"title":"name","type":"string"},{"title":"times","type":"integer"}],"type":"array"}`,
		c.call("qt_methods", object{"target": "#desk", "name": "Greet"}))
	assert.Equal(t, "1212", c.use("qt_call", object{"target": "#desk", "method": "greet", "args": []any{"12", 2}}).StructuredContent["result"])
	assert.Contains(t, c.call("qt_set_property", object{"target": `text="Late"`, "name": "enabled", "value": true}), `button "Late" [enabled]`)
	assert.Equal(t, "changed:\n- group \"Account\" [disabled]", withoutRefs(
		c.use("qt_set_property", object{"target": "role=group", "name": "enabled", "value": false}).StructuredContent["changes"].(string)))

	c = serve(t, append([]string{"--tools", "objects", "--"}, notes(t, 6)...)...)
	assert.Contains(t, c.call("qt_eval", object{"target": "#total", "expression": "notes.count + 7"}), "result: 7")
}

func TestPointerGroup(t *testing.T) {
	t.Parallel()
	c := serveDesk(t, "--tools", "pointer")
	var x, y int
	box := regexp.MustCompile(`box=.*`).FindString(c.call("qt_inspect", object{"target": `text="Enable"`}))
	_, err := fmt.Sscanf(box, "box=%d,%d", &x, &y)
	require.NoError(t, err)
	assert.Contains(t, c.call("qt_mouse", object{"action": "click", "at": []int{x + 5, y + 5}}), `button "Late" [enabled]`)
	assert.Contains(t, c.call("qt_touch", object{"gesture": "tap", "target": `text="Late"`}), "Clicked late")
}

func TestRecordingGroups(t *testing.T) {
	t.Parallel()
	c := serveDesk(t, "--tools", "GIF, traces")
	frames := func(name string) int {
		file, err := os.Open(filepath.Join(c.dir, name))
		require.NoError(t, err)
		defer func() { _ = file.Close() }()
		film, err := gif.DecodeAll(file)
		require.NoError(t, err)
		return len(film.Image)
	}
	c.call("qt_gif", object{"path": "timed.gif", "seconds": 0.05})
	assert.Positive(t, frames("timed.gif"))
	assert.Contains(t, c.fail("qt_gif_start", object{"path": "timed.gif"}), "never writes over")
	assert.Contains(t, c.fail("qt_gif_stop", nil), "no GIF is being recorded")

	c.call("qt_gif_start", object{"path": "films/a.gif"})
	c.call("qt_trace_start", object{"path": "a run.qtpw"})
	assert.Contains(t, c.fail("qt_gif_start", object{"path": "b.gif"}), "stop that first")
	c.click(refOf(t, c.call("qt_snapshot", nil), `tab "Depths"`))
	c.call("qt_trace_stop", nil)
	assert.Contains(t, c.call("qt_trace_read", object{"path": c.call("qt_trace_read", nil)}), `GetByRole("tab", "Depths").Click()`)
	c.end()
	assert.Greater(t, frames("films/a.gif"), 1, "the server's end completes a recording")
}

func TestKitsGroup(t *testing.T) {
	t.Parallel()
	c := serve(t, "--tools", "kits")
	assert.Contains(t, c.call("qt_kits", nil), "ok: Qt 6")
	assert.Contains(t, c.call("qt_build_agent", object{"qt": 6}), "Qt 6: /")
}

func TestGuideAndPrompt(t *testing.T) {
	t.Parallel()
	c := serve(t)
	guide := c.resource("qtpw://guide")
	for _, v := range verb.All() {
		assert.Contains(t, guide, "- `"+v.Name)
	}
	assert.Contains(t, fmt.Sprint(c.request("prompts/get", object{"name": "write_test", "arguments": object{"goal": "100% sign-in"}})), "100% sign-in")
}
