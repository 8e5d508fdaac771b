//go:build unix

package mcp_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// A client takes a server that leaves a ping unanswered for dead, and the first start of an app may take a minute.
func TestAPingIsAnsweredWhileACallWaitsForTheApp(t *testing.T) {
	t.Parallel()
	gate := filepath.Join(t.TempDir(), "gate")
	require.NoError(t, unix.Mkfifo(gate, 0o600))
	c := serve(t, "--start-timeout", "5m", "--", "sh", "-c", `read line <"$0"; exec "$1"`, gate, desk(t))
	waiting := c.start("qt_snapshot", nil)
	c.request("ping", nil)
	require.NoError(t, os.WriteFile(gate, []byte("\n"), 0o600))
	assert.Contains(t, c.resultOf(waiting).text(), `window "Desk"`)
}
