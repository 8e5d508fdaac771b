package cache

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPruneSparesWhatIsInUse(t *testing.T) {
	dir := t.TempDir()
	for name, age := range map[string]time.Duration{"forgotten": 2 * maxAge, "used": 2 * maxAge, "young": maxAge / 2} {
		path, then := filepath.Join(dir, name), time.Now().Add(-age)
		require.NoError(t, os.MkdirAll(filepath.Join(path, "inner"), 0o700))
		require.NoError(t, os.Chtimes(path, then, then))
	}
	assert.True(t, Use(filepath.Join(dir, "used")))
	assert.False(t, Use(filepath.Join(dir, "missing")))

	Prune(dir)
	left, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(t, err)
	assert.Equal(t, []string{filepath.Join(dir, "used"), filepath.Join(dir, "young")}, left)
}

func TestAFolderThatOthersCanWriteToIsRefused(t *testing.T) {
	for _, open := range []string{"qtpw", "qtpw/agents"} {
		root := t.TempDir()
		t.Setenv("XDG_CACHE_HOME", root)
		dir, err := Dir("agents")
		require.NoError(t, err)
		require.NoError(t, os.Mkdir(dir, 0o700))
		require.NoError(t, os.Chmod(filepath.Join(root, open), 0o777))
		_, err = Dir("agents")
		assert.ErrorContains(t, err, "another user can write to "+filepath.Join(root, open)+",")
	}
}

func TestACacheThatCannotBeMadeIsNamed(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", os.DevNull)
	_, err := Dir("agents")
	assert.ErrorContains(t, err, "set XDG_CACHE_HOME to one that can be written")
}
