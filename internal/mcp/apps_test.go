package mcp_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
)

func TestDefaultToolsAreFewAndTrue(t *testing.T) {
	t.Parallel()
	c := serve(t)
	list := c.answer(c.send("tools/list", nil))
	assert.Less(t, list.size, 12_000)
	var readOnly, others []string
	for _, tool := range decode[struct {
		Tools []struct {
			Name        string
			Annotations struct{ ReadOnlyHint bool }
		}
	}](t, list).Tools {
		if name := strings.TrimPrefix(tool.Name, "qt_"); tool.Annotations.ReadOnlyHint {
			readOnly = append(readOnly, name)
		} else {
			others = append(others, name)
		}
	}
	assert.Equal(t, strings.Fields("apps expect find inspect screenshot snapshot"), readOnly)
	assert.Equal(t, strings.Fields("attach batch click close do draft launch press save_test select type"), others)
	assert.Contains(t, c.fail("qt_snapshot", nil), "no app is open")
}

func TestSeveralApps(t *testing.T) {
	t.Parallel()
	c := serve(t)
	north := c.call("qt_launch", object{"program": desk(t), "args": []string{"North wing"}})
	south := c.call("qt_launch", object{"program": desk(t), "args": []string{"South wing"}})
	assert.Regexp(t, `(?s)several apps fit.*North wing.*South wing`, c.fail("qt_snapshot", nil))
	assert.Contains(t, c.fail("qt_snapshot", object{"app": "east"}), "no open app has")
	assert.Contains(t, c.call("qt_snapshot", object{"app": "south"}), "South wing")
	assert.Contains(t, c.call("qt_snapshot", object{"app": pidIn(t, north)}), "North wing")
	assert.Contains(t, c.call("qt_snapshot", object{"target": refOf(t, south, "window")}), "South wing")
	assert.Contains(t, c.fail("qt_click", object{"app": "north", "target": refOf(t, south, `button "Quit"`)}), "is of another app")

	found := c.call("qt_find", object{"query": "nickname"})
	assert.Contains(t, found, fmt.Sprintf("pid %d: %s", pidIn(t, north), refOf(t, north, `textbox "User"`)))
	assert.Contains(t, found, fmt.Sprintf("pid %d: %s", pidIn(t, south), refOf(t, south, `textbox "User"`)))

	c.start("qt_expect", object{"app": "south", "target": "#never", "that": "ToBeVisible", "timeout": 600_000})
	c.call("qt_attach", object{"app": pidIn(t, north), "default": true})
	assert.Contains(t, c.call("qt_snapshot", nil), "North wing", "a wait in one app holds up no other")
	assert.Contains(t, c.call("qt_apps", nil), `"North wing": open, default`)

	c.call("qt_close", nil)
	assert.False(t, fixture.Runs(pidIn(t, north)))
	c.end()
	assert.False(t, fixture.Runs(pidIn(t, south)), "its apps end with the server")
}

func TestAttachedAppGoesOnRunning(t *testing.T) {
	t.Parallel()
	running := fixture.Run(t, nil, desk(t), "Running")
	c := serve(t)
	assert.Contains(t, c.call("qt_attach", object{"app": running.PID}), "# desk, pid "+strconv.Itoa(running.PID))
	c.call("qt_type", object{"target": `label="User"`, "text": "ada"})
	assert.Contains(t, c.resource("qtpw://draft"), `qt.Args("Running")`)
	assert.Contains(t, c.call("qt_close", nil), "goes on running")

	other := fixture.Run(t, nil, desk(t), "Other")
	confined := serve(t, "--pid", strconv.Itoa(running.PID))
	confined.call("qt_expect", object{"target": `label="User"`, "that": "ToHaveValue", "value": "ada"})
	assert.Len(t, confined.use("qt_apps", nil).StructuredContent["apps"], 1)
	for tool, args := range map[string]object{"qt_attach": {"app": other.PID}, "qt_launch": {"program": desk(t)}} {
		assert.Contains(t, confined.fail(tool, args), "reaches no other")
	}
	assert.Contains(t, confined.fail("qt_attach", object{"endpoint": confined.dir + "/none"}), "reaches no other")
	assert.Contains(t, confined.fail("qt_snapshot", object{"app": other.PID}), "no open app has")
}

func TestAppThatRunStarted(t *testing.T) {
	t.Parallel()
	run := command(t.TempDir(), "run", "--", desk(t))
	pipe, err := run.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, run.Start())
	t.Cleanup(func() { _, _ = run.Process.Signal(os.Interrupt), run.Wait() })
	line, err := bufio.NewReader(pipe).ReadString('\n')
	require.NoError(t, err)
	endpoint := strings.TrimSpace(line)

	c := serve(t)
	first := c.call("qt_attach", object{"endpoint": endpoint})
	assert.Equal(t, first, c.call("qt_attach", object{"endpoint": endpoint}), "it is one app, with the same refs")
	assert.Contains(t, serve(t, "--endpoint", endpoint).call("qt_snapshot", nil), `window "Desk"`)

	found, err := command(t.TempDir(), "find", "--all", "nickname").Output()
	require.NoError(t, err)
	assert.Contains(t, string(found), fmt.Sprintf(`pid %d: textbox "User", by placeholder`, pidIn(t, first)))
}

func TestBadCommandLines(t *testing.T) {
	t.Parallel()
	for args, message := range map[string]string{
		"--tools gifs":       `unknown group of tools "gifs"; the groups are gif,`,
		"--http 127.0.0.1:0": "--http needs QTPW_TOKEN",
		"-- ./missing":       "does not exist",
	} {
		output, err := command(t.TempDir(), strings.Fields("mcp "+args)...).CombinedOutput()
		require.Error(t, err, args)
		assert.Contains(t, string(output), message)
	}
}

const token = "a-token-for-the-tests"

// serveHTTP starts a server on a free loopback port, and returns its URL.
func serveHTTP(t *testing.T, dir string) string {
	cmd := command(dir, "mcp", "--http", ":0")
	cmd.Env = append(cmd.Env, "QTPW_TOKEN="+token)
	pipe, err := cmd.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	log := bufio.NewReader(pipe)
	line, err := log.ReadString('\n')
	t.Cleanup(func() {
		assert.NoError(t, cmd.Process.Signal(os.Interrupt))
		rest, _ := log.ReadString(0)
		assert.NotContains(t, line+rest, token)
		assert.NoError(t, cmd.Wait())
	})
	require.NoError(t, err)
	url := strings.TrimSpace(strings.TrimPrefix(line, "qtpw: serving MCP at "))
	require.Regexp(t, `^http://127\.0\.0\.1:\d+/mcp$`, url)
	return url
}

func TestHTTPIsGuarded(t *testing.T) {
	t.Parallel()
	base := strings.TrimSuffix(serveHTTP(t, t.TempDir()), "/mcp")
	status := func(method, path, header, value string) int {
		request, err := http.NewRequestWithContext(t.Context(), method, base+path, strings.NewReader(
			`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}`))
		require.NoError(t, err)
		request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + token}}
		if request.Header.Set(header, value); header == "Host" {
			request.Host = value // only the header: the request still goes to our server
		}
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.StatusCode
	}
	assert.Equal(t, http.StatusOK, status("POST", "/mcp", "Origin", base))
	for path, method := range map[string]string{"/mcp": "POST", "/sse": "GET", "/message": "POST"} {
		assert.Equal(t, http.StatusUnauthorized, status(method, path, "Authorization", ""), path)
		assert.Equal(t, http.StatusUnauthorized, status(method, path, "Authorization", "Bearer wrong"), path)
		assert.Equal(t, http.StatusForbidden, status(method, path, "Origin", "http://page.invalid"), path)
		assert.Equal(t, http.StatusForbidden, status(method, path, "Host", "page.invalid"), path)
	}

	everywhere := command(t.TempDir(), "mcp", "--http", "0.0.0.0:0")
	everywhere.Env = append(everywhere.Env, "QTPW_TOKEN="+token)
	output, err := everywhere.CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(output), "is not a loopback address")
}
