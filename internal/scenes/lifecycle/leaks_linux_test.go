package lifecycle_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

func TestNothingOutlivesATest(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		var pids []int
		var temp string
		t.Run("test", func(t *testing.T) {
			app := qt.Launch(t, program)
			pids = []int{
				app.PID(),
				pidIn(t, inApp(app, "env -i setsid sleep 600 >&- 2>&- & echo $!")),
				pidIn(t, inApp(app, "cut -d' ' -f4 /proc/$PPID/stat")), // the keeper
			}
			temp = inApp(app, "mktemp")
			require.FileExists(t, temp)
		})
		assert.Empty(t, slices.DeleteFunc(pids, func(pid int) bool { return !exists(pid) }))
		assert.NoDirExists(t, filepath.Dir(filepath.Dir(temp)))
	})
}

func TestNothingOutlivesATestBinaryThatDies(t *testing.T) {
	t.Parallel()
	binary := filepath.Join(t.TempDir(), "suite.test")
	output, err := exec.Command("go", "test", "-c", "-o", binary, "./testdata/suite").CombinedOutput()
	require.NoError(t, err, "%s", output)

	for death, major := range map[string]int{"SIGKILL": 6, "panic": 5} {
		t.Run(death, func(t *testing.T) {
			suite := exec.Command(binary, "-test.run=TestPanicsAtTheEndOfInput")
			suite.Env = append(os.Environ(), "PROGRAM="+life(t, major))
			suite.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			input, _ := suite.StdinPipe()
			printed, _ := suite.StdoutPipe()
			require.NoError(t, suite.Start())
			home, err := bufio.NewReader(printed).ReadString('\n')
			require.NoError(t, err)
			desktop := filepath.Dir(home)
			require.DirExists(t, desktop, home)

			processes := family(&process.Process{Pid: int32(suite.Process.Pid)})
			var names []string
			for _, p := range processes {
				name, _ := p.Name()
				names = append(names, name)
			}
			require.Subset(t, names, []string{"Xvfb", "sh", "sleep", "life"})

			if death == "SIGKILL" {
				require.NoError(t, syscall.Kill(-suite.Process.Pid, syscall.SIGKILL))
			} else {
				require.NoError(t, input.Close())
			}
			require.Error(t, suite.Wait())
			assert.EventuallyWithT(t, func(t *assert.CollectT) {
				assert.NoDirExists(t, desktop)
				for i, p := range processes {
					state, err := p.Status()
					assert.True(t, err != nil || state[0] == process.Zombie, "%s still runs", names[i])
				}
			}, 30*time.Second, 10*time.Millisecond)
		})
	}
}

func TestALaunchIsNeverAnsweredFromTheTestCache(t *testing.T) {
	t.Parallel()
	secondRun := func(pattern string) string {
		var output []byte
		for range 2 {
			run := exec.Command("go", "test", "-run", pattern, "./testdata/suite")
			run.Env = append(os.Environ(), "PROGRAM="+life(t, 6), "GOFLAGS=")
			var err error
			output, err = run.CombinedOutput()
			require.NoError(t, err, "%s", output)
		}
		return strings.TrimSpace(string(output))
	}
	assert.Contains(t, secondRun("LaunchesNothing"), "(cached)")
	assert.NotContains(t, secondRun("TestPasses"), "(cached)")
}

func pidIn(t *testing.T, text string) int {
	t.Helper()
	pid, err := strconv.Atoi(text)
	require.NoError(t, err)
	require.True(t, exists(pid))
	return pid
}
