//go:build unix

package wire

import (
	"bytes"
	"io"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func connected(t *testing.T) (near Socket, far *net.UnixConn) {
	address := &net.UnixAddr{Net: "unix", Name: filepath.Join(t.TempDir(), "s")}
	listener, err := net.ListenUnix("unix", address)
	require.NoError(t, err)
	far, err = net.DialUnix("unix", nil, address)
	require.NoError(t, err)
	accepted, err := listener.AcceptUnix()
	require.NoError(t, err)
	near = NewSocket(accepted)
	t.Cleanup(func() { _, _, _ = near.Close(), far.Close(), listener.Close() })
	return near, far
}

func TestSocketWorksAfterATimeout(t *testing.T) {
	near, far := connected(t)
	large := bytes.Repeat([]byte("0123456789"), 400_000)

	require.NoError(t, near.SetDeadline(time.Now().Add(10*time.Millisecond)))
	_, err := near.Read(make([]byte, 1))
	require.ErrorIs(t, err, os.ErrDeadlineExceeded)
	sent, err := near.Write(large)
	require.ErrorIs(t, err, os.ErrDeadlineExceeded)

	require.NoError(t, near.SetDeadline(time.Time{}))
	go func() {
		_, err := near.Write(large[sent:])
		assert.NoError(t, err)
		assert.NoError(t, near.Close())
	}()
	got, err := io.ReadAll(far)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(large, got))
}

func TestSocketCloseEndsARead(t *testing.T) {
	near, _ := connected(t)
	time.AfterFunc(10*time.Millisecond, func() { _ = near.Close() })
	_, err := near.Read(make([]byte, 1))
	require.Error(t, err)
	_, err = near.Write([]byte("late"))
	assert.Error(t, err)
}

func TestSocketCloseReadKeepsData(t *testing.T) {
	near, far := connected(t)
	_, err := far.Write([]byte("last words"))
	require.NoError(t, err)
	require.NoError(t, near.CloseRead())
	got, err := io.ReadAll(near)
	require.NoError(t, err)
	assert.Equal(t, "last words", string(got))
}
