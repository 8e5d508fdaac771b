package results

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	assert.Equal(t, "TestSignIn.größe_2", FileName("TestSignIn/größe_2"))
	seen := map[string]bool{}
	for _, name := range []string{"", "..", "a/b", "a.b", "a b", "a/../b", "-a", "a/", `a"<:*`, strings.Repeat("é", 300), strings.Repeat("é", 301)} {
		file := FileName(name)
		assert.Regexp(t, `^[\pL\pN_][\pL\pN_.-]*$`, file)
		assert.Less(t, len(file), 120)
		assert.False(t, seen[file], name)
		seen[file] = true
	}
}

func TestAFolderOfAnotherOwnerIsLeftAlone(t *testing.T) {
	root := t.TempDir()
	theirs := filepath.Join(root, "TestIt", "trace.qtpw")
	require.NoError(t, os.Mkdir(filepath.Dir(theirs), 0o700))
	require.NoError(t, os.WriteFile(theirs, nil, 0o600))
	require.NoError(t, (&Folder{Path: filepath.Dir(theirs), summary: Summary{Test: "TestIt", Package: "other", Status: Failed}}).save())

	folder, err := Claim(root, Summary{Test: "TestIt", Package: "ours"})
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(root, "TestIt-2"), folder.Path)
	assert.FileExists(t, theirs)
}

func TestARepeatThatPassesKeepsTheFailure(t *testing.T) {
	root := t.TempDir()
	for _, failed := range []bool{false, true, false} {
		folder, err := Claim(root, Summary{Test: "TestIt"})
		require.NoError(t, err)
		require.NoError(t, folder.Release(failed))
	}
	summary, err := readSummary(filepath.Join(root, "TestIt"))
	require.NoError(t, err)
	assert.Equal(t, Failed, summary.Status)
}

func TestAScriptThatPassesLeavesNothing(t *testing.T) {
	root := filepath.Join(t.TempDir(), "results")
	for range 2 {
		folder, err := Claim(root, Summary{Test: "Run"})
		require.NoError(t, err)
		require.NoError(t, folder.Discard())
		assert.NoDirExists(t, root)
	}
}
