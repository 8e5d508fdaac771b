//go:build amd64 || arm64

package inject

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Yama and seccomp are settings of the whole machine, so these are tested on the facts that the diagnosis reads.
func TestADenialNamesItsCause(t *testing.T) {
	t.Parallel()
	for cause, f := range map[string]facts{
		"only its own children (kernel.yama.ptrace_scope is 1); allow it": {dumpable: true, yama: 1},
		"only administrators trace (kernel.yama.ptrace_scope is 2)":       {dumpable: true, yama: 2},
		"(kernel.yama.ptrace_scope is 3); start the app with `qtpw run`":  {dumpable: true, yama: 3, mayTrace: true},
		"gdb (pid 7) already traces it":                                   {dumpable: true, yama: 1, tracer: 7, tracerName: "gdb"},
		"it is not dumpable":                                              {yama: 1},
		"set-user-ID":                                                     {privileged: true},
		"--cap-add=SYS_PTRACE":                                            {dumpable: true, filtered: true},
		"AppArmor or SELinux":                                             {dumpable: true, yama: 2, mayTrace: true},
	} {
		assert.ErrorContains(t, f.denial(), cause)
	}
}

func TestAnotherUsersProcessIsRefused(t *testing.T) {
	t.Parallel()
	assert.EqualError(t, facts{pid: 7, owner: 0, user: 1000}.obstacle(), "it belongs to another user, root; run qtpw as that user (sudo -u 'root')")
	if os.Geteuid() == 0 { // only root can start one
		v := startCommand(t, unprivileged(exec.Command(filepath.Join(built, "victim"), "idle")))
		assert.ErrorContains(t, Run(t.Context(), v.pid, enter("")), "it belongs to another user, nobody")
	}
}

// unprivileged runs a command as nobody where the tests run as root, who may trace anything.
func unprivileged(cmd *exec.Cmd) *exec.Cmd {
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	return cmd
}

func TestAnOrdinaryUserEntersAllButAProcessThatIsNotDumpable(t *testing.T) {
	t.Parallel()
	try := func(mode string) error {
		v := startCommand(t, unprivileged(exec.Command(filepath.Join(built, "victim"), mode)))
		job, err := json.Marshal(helperJob{PID: v.pid, Call: enter("")})
		require.NoError(t, err)
		reader, writer, err := os.Pipe()
		require.NoError(t, err)
		tracer := unprivileged(exec.Command("/proc/self/exe"))
		tracer.Env, tracer.ExtraFiles = []string{helperVariable + "=" + string(job)}, []*os.File{writer}
		require.NoError(t, tracer.Run())
		require.NoError(t, writer.Close())
		answer, err := io.ReadAll(reader)
		require.NoError(t, err)
		var result helperResult
		require.NoError(t, json.Unmarshal(answer, &result))
		return result.err()
	}
	assert.NoError(t, try("idle"))
	assert.ErrorContains(t, try("locked"), "it is not dumpable")
}

func TestAnotherTracerIsNamed(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	require.NoError(t, onOwnThread(func() (bool, error) {
		_, err := seize(t.Context(), v.pid)
		assert.ErrorContains(t, Run(t.Context(), v.pid, enter("")), "already traces it")
		return false, err
	}))
	assert.NoError(t, v.inject(enter("")), "the end of its thread lets go")
}

func TestAContainerIsNamed(t *testing.T) {
	t.Parallel()
	v := start(t, "contained", built)
	assert.ErrorContains(t, Run(t.Context(), v.pid, enter("")), "it runs in a container")
}

func TestAProcessThatIsNotThere(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	require.NoError(t, v.input.Close())
	require.NoError(t, v.cmd.Wait())
	for _, pid := range []int{v.pid, 0, -1} {
		assert.ErrorIs(t, Run(t.Context(), pid, enter("")), ErrGone)
	}
	assert.ErrorContains(t, Check(os.Getpid()), "this process itself")
}
