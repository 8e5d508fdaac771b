package wire

import (
	"encoding/binary"
	"net"
	"path/filepath"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGreetingThatIsReadLateShortensNoDeadline(t *testing.T) {
	listener, err := net.Listen("unix", filepath.Join(t.TempDir(), "s"))
	require.NoError(t, err)
	defer func() { _ = listener.Close() }()
	socket, err := net.DialUnix("unix", nil, listener.Addr().(*net.UnixAddr))
	require.NoError(t, err)
	agent, err := listener.Accept()
	require.NoError(t, err)
	defer func() { _ = agent.Close() }()

	now := monotonicClock()
	hello, err := cbor.Marshal(Hello{Version: Version, Clock: now - time.Second.Microseconds()})
	require.NoError(t, err)
	_, err = agent.Write(append(binary.LittleEndian.AppendUint32(nil, uint32(len(hello))), hello...))
	require.NoError(t, err)
	conn, err := Open(socket, time.Now().Add(time.Minute))
	require.NoError(t, err)
	defer func() { _ = conn.Close() }()
	assert.GreaterOrEqual(t, conn.AgentTime(time.Now()), now)
}
