//go:build platforms

package platforms_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
)

// withoutTools runs a command in a mount namespace that has no compiler, no CMake and no development files.
const withoutTools = `set -e
for folder in /usr/include /usr/lib/gcc /usr/lib/*/cmake /usr/share/cmake*; do mount -t tmpfs none "$folder"; done
for tool in cmake ninja make cc c++ gcc g++ clang++; do
	while path=$(command -v $tool) && [ -f "$path" ]; do mount --bind /dev/null "$path"; hash -r; done
done
exec "$@"`

func TestReadyAgentsNeedNoCompiler(t *testing.T) {
	dir := t.TempDir()
	built, moved, suite := filepath.Join(dir, "built"), filepath.Join(dir, "ready é"), filepath.Join(dir, "suite")
	for _, args := range [][]string{
		{"run", "../../../cmd/qtpw", "agent", "build", "-o", built},
		{"test", "-c", "-o", suite, "./testdata/ready"},
	} {
		output, err := exec.Command("go", args...).CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	require.NoError(t, os.Rename(built, moved))
	cache := t.TempDir()
	run := func(agents string) (string, error) {
		command := exec.Command("unshare", "--map-root-user", "--mount", "sh", "-c", withoutTools, "sh", suite, "-test.v")
		command.Dir = "testdata/ready"
		command.Env = append(os.Environ(), "XDG_CACHE_HOME="+cache, "QTPW_OUTPUT="+dir, "QTPW_AGENT="+agents,
			"DESK_5="+fixture.Build(t, 5, "../steps/testdata/desk"), "DESK_6="+fixture.Build(t, 6, "../steps/testdata/desk"))
		output, err := command.CombinedOutput()
		return string(output), err
	}

	output, err := run("")
	require.Error(t, err, output)
	assert.Contains(t, output, "--- PASS: TestNothingCanBeCompiled")
	assert.Contains(t, output, "needs Qt's development files, and none were found")

	output, err = run(moved)
	require.NoError(t, err, output)
	for _, test := range []string{"TestNothingCanBeCompiled", "TestWidgets", "TestQuick", "TestPython", "TestPreview"} {
		assert.Contains(t, output, "--- PASS: "+test)
	}
	assert.NoDirExists(t, filepath.Join(cache, "qtpw", "agents"))
}
