package registry

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
)

func isolate(t *testing.T) string {
	dir := fixture.ShortTempDir(t, "é ")
	t.Setenv("XDG_RUNTIME_DIR", dir)
	return filepath.Join(dir, "qtpw")
}

func endpoints(t *testing.T) map[int]string {
	endpoints, err := Endpoints()
	require.NoError(t, err)
	return endpoints
}

func TestAnAgentIsListedUntilItIsRemoved(t *testing.T) {
	isolate(t)
	listener, err := Listen()
	require.NoError(t, err)
	defer func() { _ = listener.Close() }()

	remove, err := Add(os.Getpid(), listener.Address())
	require.NoError(t, err)
	assert.Equal(t, map[int]string{os.Getpid(): listener.Address()}, endpoints(t))
	assert.FileExists(t, listener.Address())
	remove()
	assert.Empty(t, endpoints(t))
}

func TestWhatTheDeadLeftIsCleared(t *testing.T) {
	dir := isolate(t)
	dead := exec.Command("true")
	require.NoError(t, dead.Run())
	listener, err := Listen()
	require.NoError(t, err)
	endpoint := listener.Address()

	_, err = Add(dead.Process.Pid, endpoint)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, fmt.Sprintf(socketName, dead.Process.Pid, "x")), nil, 0o600))
	assert.Empty(t, endpoints(t))

	// A pid that has passed to another process.
	_, err = Add(os.Getpid(), endpoint)
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	assert.Empty(t, endpoints(t))

	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestAFolderThatOthersCanEnterIsRefused(t *testing.T) {
	dir := isolate(t)
	require.NoError(t, os.Mkdir(dir, 0o700))
	require.NoError(t, os.Chmod(dir, 0o755))
	_, err := Listen()
	assert.ErrorContains(t, err, "only you can enter")

	require.NoError(t, os.Remove(dir))
	require.NoError(t, os.Symlink(filepath.Dir(dir), dir))
	_, err = Endpoints()
	assert.ErrorContains(t, err, "only you can enter")
}

func TestALongFolderIsNamedAsTheCause(t *testing.T) {
	long := filepath.Join(t.TempDir(), strings.Repeat("x", 90))
	require.NoError(t, os.Mkdir(long, 0o700))
	t.Setenv("XDG_RUNTIME_DIR", long)
	_, err := Listen()
	assert.ErrorContains(t, err, "too long for the path of a socket")
}
