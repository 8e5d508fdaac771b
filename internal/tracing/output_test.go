package tracing_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/qt"
	"github.com/qtpw/qtpw/trace"
)

// childVariable holds the app for TestChild.
const childVariable = "TRACING_TEST_APP"

// TestChild is a user's test, which the others run in a process of its own and have end in some way.
func TestChild(t *testing.T) {
	program := os.Getenv(childVariable)
	if program == "" {
		return
	}
	app := qt.Launch(t, program, qt.Args("widgets"))
	app.GetByID("count").Click()
	switch os.Getenv("ENDING") {
	case "step":
		fail(app)
	case "testify":
		t.Error("something else is wrong")
	case "panic":
		panic("a bug in the test")
	case "kill":
		require.Eventually(t, func() bool {
			soFar, err := trace.Open("qtpw-results/TestChild/trace.qtpw")
			return err == nil && soFar.Close() == nil && len(soFar.Steps) == 1
		}, time.Minute, time.Millisecond)
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
	}
}

// runChild takes variables, as NAME=value, and flags.
func runChild(t *testing.T, dir string, settings ...string) string {
	self, err := os.Executable()
	require.NoError(t, err)
	child := exec.Command(self, "-test.run=^TestChild$", "-test.v")
	child.Dir, child.Env = dir, append(os.Environ(), childVariable+"="+canvas(t, 6), "QTPW_OUTPUT=")
	for _, setting := range settings {
		if strings.HasPrefix(setting, "-") {
			child.Args = append(child.Args, setting)
		} else {
			child.Env = append(child.Env, setting)
		}
	}
	output, _ := child.CombinedOutput() // most endings fail
	return string(output)
}

func onlyResult(t *testing.T, dir string) results.Found {
	t.Helper()
	found, err := results.Find(dir)
	require.NoError(t, err)
	require.Len(t, found, 1)
	return found[0]
}

func TestATraceIsKeptHoweverATestFails(t *testing.T) {
	t.Parallel()
	for ending, status := range map[string]results.Status{
		"step": results.Failed, "testify": results.Failed, "panic": results.Failed, "kill": results.Interrupted,
	} {
		dir := t.TempDir()
		output := runChild(t, dir, "ENDING="+ending)
		assert.Equal(t, status, onlyResult(t, dir).Summary.Status, ending)
		tr := open(t, filepath.Join(dir, "qtpw-results/TestChild/trace.qtpw"))
		assert.Equal(t, `app.GetByID("count").Click()`, tr.Steps[0].Title)
		if ending == "kill" {
			assert.Nil(t, tr.Result)
			continue
		}
		assert.Equal(t, 1, strings.Count(output, "qtpw show qtpw-results/TestChild/trace.qtpw\n"), output)
		assert.Equal(t, "1", labelIn(t, tr, tr.Steps[0].After), ending)

		runChild(t, dir)
		assert.Equal(t, results.Passed, onlyResult(t, dir).Summary.Status)
		assert.Empty(t, onlyResult(t, dir).Traces, "a pass clears the earlier failure")
	}
}

func TestAFailedLaunchIsInTheTrace(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	runChild(t, dir, childVariable+"=./absent")
	step := open(t, onlyResult(t, dir).Traces[0]).Steps[0]
	assert.Equal(t, `qt.Launch("./absent")`, step.Title)
	assert.True(t, step.Failed())
}

func TestTheSwitchesSayWhatIsKeptAndWhere(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	assert.NotContains(t, runChild(t, dir, "ENDING=step", "QTPW_TRACE=off"), "qtpw show")
	assert.NoDirExists(t, filepath.Join(dir, "qtpw-results"))

	assert.Contains(t, runChild(t, dir, "QTPW_TRACE=on", "QTPW_OUTPUT=my résults"), "qtpw show 'my résults/TestChild/trace.qtpw'")
	assert.False(t, open(t, onlyResult(t, dir).Traces[0]).Result.Failed)
	assert.Contains(t, runChild(t, dir, "QTPW_OUTPUT=my résults/TestChild/trace.qtpw"), "not a directory")

	dir = t.TempDir()
	runChild(t, dir, "ENDING=step", "-test.artifacts", "-test.outputdir="+dir)
	assert.Contains(t, onlyResult(t, dir).Traces[0], "_artifacts")

	dir = t.TempDir()
	runChild(t, dir, "ENDING=step", "-test.count=2")
	assert.Len(t, onlyResult(t, dir).Traces, 2)
}

func TestAFolderThatCannotBeWrittenFailsNoTest(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "qtpw-results"), nil, 0o600))
	assert.Contains(t, runChild(t, dir), "--- PASS")
	assert.Contains(t, runChild(t, dir, "ENDING=step"), "the trace is missing or incomplete")
}

func TestATestRunsInExactlyOneShard(t *testing.T) {
	t.Parallel()
	var all string
	for shard := 1; shard <= 3; shard++ {
		all += runChild(t, t.TempDir(), "QTPW_SHARD="+strconv.Itoa(shard)+"/3")
	}
	assert.Equal(t, 1, strings.Count(all, "--- PASS"))
	assert.Equal(t, 2, strings.Count(all, "--- SKIP"))
	for _, bad := range []string{"0/3", "4/3", "2", "a/b", "1/0"} {
		assert.Contains(t, runChild(t, t.TempDir(), "QTPW_SHARD="+bad), "such as 2/8")
	}
}

func TestAUsersTestDoesNotLinkTheViewer(t *testing.T) {
	t.Parallel()
	packages, err := exec.Command("go", "list", "-deps", "../../qt").Output()
	require.NoError(t, err)
	assert.Contains(t, string(packages), "qtpw/trace\n")
	assert.NotContains(t, string(packages), "viewer")
}
