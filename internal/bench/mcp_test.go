package bench

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A caller calls a tool over stdio, checks for a text in its reply, and returns the reply.
type caller func(tool, arguments, wanted string) string

// serve starts `qtpw mcp` on a scene.
func (s subject) serve(b *testing.B, qtpw, scene string, size int) (call caller) {
	server := exec.Command(qtpw, "mcp", "--tools", "objects", "--", s.program, s.family, scene, strconv.Itoa(size))
	requests, err := server.StdinPipe()
	require.NoError(b, err)
	pipe, err := server.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, server.Start())
	b.Cleanup(func() { require.NoError(b, errors.Join(requests.Close(), server.Wait())) })
	replies, id := bufio.NewReader(pipe), 0
	ask := func(method, params, wanted string) string {
		id++
		_, _ = fmt.Fprintf(requests, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", id, method, params)
		reply, err := replies.ReadString('\n')
		if err != nil || !strings.Contains(reply, wanted) || strings.Contains(reply, `"isError":true`) {
			b.Fatalf("%s gave %q (%v), without %q", params, reply, err, wanted)
		}
		return reply
	}
	ask("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"bench","version":"1"}}`, "qtpw")
	call = func(tool, arguments, wanted string) string {
		return ask("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments), wanted)
	}
	call("qt_snapshot", "{}", "[ref=e1]")
	return call
}

// drive sends each step to the tool that an AI agent would choose for it. An action's reply says what has changed.
func (call caller) drive(orders ...order) (answer string) {
	for _, o := range orders {
		var value any = append([]string{}, o.values...)
		if len(o.values) == 1 {
			value = o.values[0]
		}
		values, _ := json.Marshal(value) // fails for no strings
		switch {
		case o.verb == "Click":
			answer = call("qt_click", fmt.Sprintf(`{"target":%q}`, o.target), "structuredContent")
		case o.verb == "Snapshot":
			answer = call("qt_snapshot", "{}", "Label 1")
		case o.verb == "Screenshot":
			answer = call("qt_screenshot", "{}", "image/png")
		case strings.HasPrefix(o.verb, "To"):
			answer = call("qt_expect", fmt.Sprintf(`{"that":%q,"target":%q,"value":%s}`, o.verb, o.target, values), "structuredContent")
		default:
			answer = call("qt_do", fmt.Sprintf(`{"verb":%q,"target":%q,"value":%s}`, o.verb, o.target, values), "structuredContent")
		}
	}
	return answer
}

func BenchmarkMCP(b *testing.B) {
	qtpw := goBuild(b, "cmd/qtpw", "build")
	eachLine(b, func(b *testing.B, s subject, l line) {
		floor, target := l.floor(b, s, l), float64(noTarget)
		if l.name == "ClickThenAssert" {
			target = 30
		}
		took := l.median(b, s.serve(b, qtpw, l.scene, l.size).drive)
		reportRatio(b, took, floor, target)
		if l.scene == "crowd" {
			small := s.serve(b, qtpw, l.scene, l.size/10).drive
			reportGrowth(b, took, briefly(func(i int) { l.sample(b, small, i) }))
		}
	})
	b.Run("Launch", func(b *testing.B) {
		eachSubject(b, func(b *testing.B, s subject) {
			floor, call := s.launchFloor(b), s.serve(b, qtpw, "form", 0)
			reportRatio(b, timed(b, func(int) { call("qt_launch", "{}", "[ref=") }), floor, noTarget)
		})
	})
}
