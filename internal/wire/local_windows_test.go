package wire

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/windows"
)

func listening(t *testing.T) *Listener {
	listener, err := Listen(Address(t.Name(), strconv.Itoa(os.Getpid())))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, listener.Close()) })
	return listener
}

func connected(t *testing.T) (near, far Socket) {
	listener := listening(t)
	far, server, err := Dial(t.Context(), listener.Address())
	require.NoError(t, err)
	near, client, err := listener.Accept()
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	assert.Equal(t, []int{os.Getpid(), os.Getpid()}, []int{server, client})
	return near, far
}

func TestPipeWorksAfterATimeout(t *testing.T) {
	near, far := connected(t)
	require.NoError(t, near.SetDeadline(time.Now().Add(10*time.Millisecond)))
	_, err := near.Read(make([]byte, 1))
	require.ErrorIs(t, err, os.ErrDeadlineExceeded)

	require.NoError(t, near.SetDeadline(time.Time{}))
	large := bytes.Repeat([]byte("0123456789"), 400_000)
	go func() {
		_, err := far.Write(large)
		assert.NoError(t, errors.Join(err, far.Close()))
	}()
	got, err := io.ReadAll(near)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(large, got))
	_, err = near.Write([]byte("late"))
	assert.ErrorIs(t, err, syscall.EPIPE)
}

func TestCloseEndsAReadAndAnAccept(t *testing.T) {
	near, _ := connected(t)
	time.AfterFunc(10*time.Millisecond, func() { _ = near.Close() })
	_, err := near.Read(make([]byte, 1))
	require.Error(t, err)

	t.Run("accept", func(t *testing.T) {
		listener := listening(t)
		time.AfterFunc(10*time.Millisecond, func() { _ = listener.Close() })
		_, _, err = listener.Accept()
		require.Error(t, err)
	})
}

func TestANameThatIsTakenIsRefused(t *testing.T) {
	_, err := Listen(listening(t).Address())
	assert.ErrorIs(t, err, windows.ERROR_ACCESS_DENIED)
}

func TestOnlyAPipeIsDialled(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for _, address := range []string{"", file, pipes + `..\` + file, Address("qtpw", "nobody")} {
		_, _, err := Dial(t.Context(), address)
		assert.ErrorIs(t, err, fs.ErrNotExist, address)
	}
}

func TestAnotherUsersPipeIsRefused(t *testing.T) {
	other := &Listener{address: Address(t.Name(), strconv.Itoa(os.Getpid()))}
	var err error
	other.security, err = windows.SecurityDescriptorFromString("O:BAD:(A;;GA;;;WD)") // the administrators', and open to all
	require.NoError(t, err)
	handle, err := other.newInstance(0)
	require.NoError(t, err)
	defer func() { _ = windows.CloseHandle(handle) }()
	_, _, err = Dial(t.Context(), other.address)
	assert.ErrorContains(t, err, "belongs to another user")
}
