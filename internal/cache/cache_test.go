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
