package bench

import (
	"bufio"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// A click and an assertion through `qtpw mcp`, over its standard input and output. Each reply says what has changed.
func BenchmarkMCPClickThenExpect(b *testing.B) {
	qtpw := filepath.Join(b.TempDir(), "qtpw")
	output, err := exec.Command("go", "build", "-o", qtpw, "../../cmd/qtpw").CombinedOutput()
	require.NoError(b, err, "%s", output)
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.clickFloor(b)
		server := exec.Command(qtpw, "mcp", "--", s.program, s.family, "form", "0")
		requests, err := server.StdinPipe()
		require.NoError(b, err)
		pipe, err := server.StdoutPipe()
		require.NoError(b, err)
		require.NoError(b, server.Start())
		replies, id := bufio.NewReader(pipe), 0
		ask := func(method, params, wanted string) {
			id++
			fmt.Fprintf(requests, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", id, method, params)
			reply, err := replies.ReadString('\n')
			require.NoError(b, err)
			require.Contains(b, reply, wanted)
		}
		ask("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"bench","version":"1"}}`, "qtpw")
		ask("tools/call", `{"name":"qt_snapshot"}`, "[ref=e1]")
		took := timed(b, func(i int) {
			ask("tools/call", `{"name":"qt_click","arguments":{"target":"#button"}}`, "structuredContent")
			ask("tools/call", fmt.Sprintf(`{"name":"qt_expect","arguments":{"target":"#label","that":"ToHaveText","value":"%d"}}`, i+1), "structuredContent")
		})
		require.NoError(b, requests.Close())
		require.NoError(b, server.Wait())
		reportRatio(b, took, floor, 30)
	})
}
