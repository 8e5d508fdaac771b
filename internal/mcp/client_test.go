package mcp_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/testcache"
)

// patience covers a first build of the agent on a busy machine.
const patience = 5 * time.Minute

var qtpw string // the command, built for these tests

func TestMain(m *testing.M) {
	fixture.WithOwnRegistry(func() {
		var err error
		if qtpw, err = fixture.Command(os.Getenv("XDG_RUNTIME_DIR")); err == nil {
			err = testcache.Defeat()
		}
		if err != nil {
			panic(err)
		}
		m.Run()
	})
}

type object = map[string]any

// client talks to a server over its standard input and output, in plain JSON-RPC.
type client struct {
	t       *testing.T
	dir     string // the server's working folder
	command *exec.Cmd
	input   io.WriteCloser
	notices chan message
	ended   chan struct{}

	mu       sync.Mutex
	answers  []chan message // by ID, from 1
	received strings.Builder
}

type message struct {
	JSONRPC string
	ID      int
	Method  string
	Params  object
	Result  json.RawMessage
	Error   *struct{ Message string }
	size    int
}

type result struct {
	Content           []struct{ Text, Data string }
	StructuredContent object
	IsError           bool
	size              int
}

func (r result) text() string { return r.Content[0].Text }

// serve starts a server in an empty folder.
func serve(t *testing.T, args ...string) *client { return serveIn(t, t.TempDir(), args...) }

// serveDesk starts a server that is confined to the widgets fixture.
func serveDesk(t *testing.T, flags ...string) *client {
	return serve(t, append(flags, "--", desk(t))...)
}

func desk(t *testing.T) string { return fixture.Build(t, 6, "testdata/desk") }

func notes(t *testing.T, major int) []string {
	file, err := filepath.Abs("testdata/notes.qml")
	require.NoError(t, err)
	return []string{fmt.Sprintf("/usr/lib/qt%d/bin/qml", major), file}
}

func command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(qtpw, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "DISPLAY=", "QTPW_TOKEN=", "QTPW_OUTPUT=")
	return cmd
}

func serveIn(t *testing.T, dir string, args ...string) *client {
	c := &client{t: t, dir: dir, command: command(dir, append([]string{"mcp"}, args...)...), notices: make(chan message, 1000), ended: make(chan struct{})}
	var err error
	c.input, err = c.command.StdinPipe()
	require.NoError(t, err)
	output, err := c.command.StdoutPipe()
	require.NoError(t, err)
	c.command.Stderr = t.Output()
	require.NoError(t, c.command.Start())
	go c.read(output)
	t.Cleanup(c.end)
	c.request("initialize", object{"protocolVersion": "2025-11-25", "capabilities": object{}, "clientInfo": object{"name": "test", "version": "1"}})
	return c
}

func (c *client) read(output io.Reader) {
	defer close(c.ended)
	for lines := bufio.NewReader(output); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			assert.Empty(c.t, line)
			return
		}
		m := message{size: len(line)}
		if json.Unmarshal(line, &m) != nil || m.JSONRPC != "2.0" {
			c.t.Errorf("the server wrote what is not protocol: %s", line)
		}
		c.mu.Lock()
		if c.received.Write(line); m.ID == 0 {
			c.notices <- m
		} else {
			c.answers[m.ID-1] <- m
		}
		c.mu.Unlock()
	}
}

// end closes the server's input, as a client that leaves does.
func (c *client) end() {
	if c.input.Close() == nil {
		<-c.ended
		assert.NoError(c.t, c.command.Wait())
	}
}

func (c *client) transcript() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.received.String()
}

func (c *client) write(m object) {
	m["jsonrpc"] = "2.0"
	require.NoError(c.t, json.NewEncoder(c.input).Encode(m))
}

// send makes a request, and returns its ID without waiting.
func (c *client) send(method string, params object) int {
	c.mu.Lock()
	c.answers = append(c.answers, make(chan message, 1))
	id := len(c.answers)
	c.mu.Unlock()
	c.write(object{"id": id, "method": method, "params": params})
	return id
}

func (c *client) next(from chan message) message {
	c.t.Helper()
	select {
	case m := <-from:
		return m
	case <-c.ended:
		c.t.Fatal("the server has ended")
	case <-time.After(patience):
		c.t.Fatal("the server is silent")
	}
	return message{}
}

func (c *client) answer(id int) message {
	c.t.Helper()
	c.mu.Lock()
	answer := c.answers[id-1]
	c.mu.Unlock()
	return c.next(answer)
}

func (c *client) notice(method string) message {
	for {
		if m := c.next(c.notices); m.Method == method {
			return m
		}
	}
}

func decode[V any](t *testing.T, m message) (value V) {
	t.Helper()
	require.Nil(t, m.Error)
	require.NoError(t, json.Unmarshal(m.Result, &value))
	return value
}

func (c *client) request(method string, params object) object {
	c.t.Helper()
	return decode[object](c.t, c.answer(c.send(method, params)))
}

func (c *client) start(tool string, args object) int {
	return c.send("tools/call", object{"name": tool, "arguments": args})
}

func (c *client) resultOf(id int) result {
	c.t.Helper()
	m := c.answer(id)
	r := decode[result](c.t, m)
	r.size = m.size
	return r
}

// use calls a tool, which must succeed.
func (c *client) use(tool string, args object) result {
	c.t.Helper()
	r := c.resultOf(c.start(tool, args))
	require.False(c.t, r.IsError, r.text())
	return r
}

// call is use, for the text of the reply.
func (c *client) call(tool string, args object) string {
	c.t.Helper()
	return c.use(tool, args).text()
}

// fail calls a tool, which must fail, and returns why.
func (c *client) fail(tool string, args object) string {
	c.t.Helper()
	r := c.resultOf(c.start(tool, args))
	require.True(c.t, r.IsError, r.text())
	return r.text()
}

func (c *client) click(target string) string {
	c.t.Helper()
	return c.call("qt_click", object{"target": target})
}

func (c *client) resource(uri string) string {
	c.t.Helper()
	return decode[struct{ Contents []struct{ Text string } }](c.t, c.answer(c.send("resources/read", object{"uri": uri}))).Contents[0].Text
}

// refOf returns the ref on the line of a snapshot that holds some text.
func refOf(t *testing.T, snapshot, text string) string {
	t.Helper()
	match := regexp.MustCompile(regexp.QuoteMeta(text) + `.*\[ref=(e\d+)\]`).FindStringSubmatch(snapshot)
	require.NotNil(t, match, "no %s in:\n%s", text, snapshot)
	return match[1]
}

func withoutRefs(text string) string {
	return regexp.MustCompile(` \[ref=e\d+\]`).ReplaceAllString(text, "")
}

func pidIn(t *testing.T, text string) int {
	t.Helper()
	match := regexp.MustCompile(`pid (\d+)`).FindStringSubmatch(text)
	require.NotNil(t, match, text)
	pid, _ := strconv.Atoi(match[1])
	return pid
}

// userModule makes a Go module that requires this checkout of qtpw.
func userModule(t *testing.T) string {
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	dir := filepath.Join(t.TempDir(), "my projét")
	require.NoError(t, os.Mkdir(dir, 0o700))
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join(root, name))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	const module = "github.com/qtpw/qtpw"
	edit := exec.Command("go", "mod", "edit", "-module=example.com/user", "-require="+module+"@v0.0.0", "-replace="+module+"="+root)
	edit.Dir = dir
	require.NoError(t, edit.Run())
	return dir
}
