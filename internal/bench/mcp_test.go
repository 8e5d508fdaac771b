package bench

import (
	"bufio"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// serve starts `qtpw mcp` on a scene, and returns a way to call a tool over stdio and to check for a text in its reply.
func (s subject) serve(b *testing.B, qtpw, scene string, size int) (call func(tool, arguments, wanted string)) {
	server := exec.Command(qtpw, "mcp", "--", s.program, s.family, scene, strconv.Itoa(size))
	requests, err := server.StdinPipe()
	require.NoError(b, err)
	pipe, err := server.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, server.Start())
	b.Cleanup(func() { require.NoError(b, errors.Join(requests.Close(), server.Wait())) })
	replies, id := bufio.NewReader(pipe), 0
	ask := func(method, params, wanted string) {
		id++
		_, _ = fmt.Fprintf(requests, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", id, method, params)
		if reply, err := replies.ReadString('\n'); err != nil || !strings.Contains(reply, wanted) {
			b.Fatalf("%s gave %q (%v), without %q", params, reply, err, wanted)
		}
	}
	ask("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"bench","version":"1"}}`, "qtpw")
	call = func(tool, arguments, wanted string) {
		ask("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments), wanted)
	}
	call("qt_snapshot", "{}", "[ref=e1]")
	return call
}

// Each reply says what has changed.
func BenchmarkMCPClickThenExpect(b *testing.B) {
	qtpw := goBuild(b, "cmd/qtpw", "build")
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.clickFloor(b)
		call := s.serve(b, qtpw, "form", 0)
		reportRatio(b, timed(b, func(i int) {
			call("qt_click", `{"target":"#button"}`, "structuredContent")
			call("qt_expect", fmt.Sprintf(`{"target":"#label","that":"ToHaveText","value":"%d"}`, i+1), "structuredContent")
		}), floor, 30)
	})
}

// Unlike Snapshot, the tool also finds out what is covered or out of view.
func BenchmarkMCPSnapshot(b *testing.B) {
	qtpw := goBuild(b, "cmd/qtpw", "build")
	eachSubject(b, func(b *testing.B, s subject) {
		s.scale(b, "crowd", crowdSize, noTarget, func(size int) func(int) {
			call := s.serve(b, qtpw, "crowd", size)
			return func(int) { call("qt_snapshot", "{}", "Label 1") }
		})
	})
}
