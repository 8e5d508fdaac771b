package display

import (
	"net"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// A server in another network namespace shows only as a socket in the folder.
func TestXvfbLeavesAnotherServersSocketAlone(t *testing.T) {
	open := func() (*Display, string) {
		display, err := Open(t.Context(), Settings{Kind: Xvfb}, t.TempDir())
		require.NoError(t, err)
		return display, "/tmp/.X11-unix/X" + display.Env[1][len("DISPLAY=:"):]
	}
	first, socket := open()
	require.FileExists(t, socket)
	first.Close()
	other, err := net.Listen("unix", socket)
	require.NoError(t, err)
	defer func() { require.NoError(t, other.Close()) }()

	second, _ := open()
	second.Close()
	_, err = os.Stat(socket)
	require.NoError(t, err)
}
