//go:build unix

package keeper

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func shell(t *testing.T, scratch, script string, filter func(string) bool) *Keeper {
	t.Helper()
	k, err := New(scratch, filter)
	require.NoError(t, err)
	t.Cleanup(k.Stop)
	require.NoError(t, k.Start(Command{Path: "/bin/sh", Args: []string{"sh", "-c", script}, Env: os.Environ()}))
	return k
}

const daemon = `(env -i setsid sleep 600 & echo $!)`

func TestKillEndsADaemonThatLeftNoTrail(t *testing.T) {
	t.Parallel()
	k := shell(t, "", daemon, nil)
	<-k.Ended()
	pid, err := strconv.Atoi(strings.TrimSpace(k.Tail()))
	require.NoError(t, err)
	require.Equal(t, []int{pid}, k.Processes())

	k.Kill()
	assert.ErrorIs(t, syscall.Kill(pid, 0), syscall.ESRCH)
}

func TestScratchGoesOnlyIfWeVanish(t *testing.T) {
	t.Parallel()
	scratch := filepath.Join(t.TempDir(), "scratch")
	require.NoError(t, os.MkdirAll(filepath.Join(scratch, "locked", "inner"), 0o700))
	require.NoError(t, os.Chmod(filepath.Join(scratch, "locked"), 0o500))

	shell(t, scratch, daemon, nil).Stop()
	assert.DirExists(t, scratch)

	k := shell(t, scratch, daemon, nil)
	k.Kill()
	require.NoError(t, k.pipe.Close())
	_, err := k.process.Wait()
	require.NoError(t, err)
	assert.NoDirExists(t, scratch)
}

func TestTailHasTheLastWordsOfAFlood(t *testing.T) {
	t.Parallel()
	lines := 0
	k := shell(t, "", `seq 200000; echo secret; printf 'last\r\nwords' >&2; exit 7`, func(line string) bool {
		lines++
		return line != "secret"
	})
	<-k.Ended()
	tail := k.Tail()
	assert.True(t, strings.HasSuffix(tail, "\n200000\nlast\nwords"), tail[len(tail)-40:])
	assert.InDelta(t, maxTail, len(tail), 16)
	status, _ := k.Status(k.PID())
	assert.Equal(t, 7, status.ExitStatus())
	k.Stop()
	assert.Equal(t, 200003, lines)
}

func TestStartReportsTheKernelsRefusal(t *testing.T) {
	t.Parallel()
	k, err := New("", nil)
	require.NoError(t, err)
	defer k.Stop()
	assert.ErrorIs(t, k.Start(Command{Path: filepath.Join(t.TempDir(), "missing")}), syscall.ENOENT)
}

func TestRunEndsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	err := Run(ctx, os.Environ(), func(string) { cancel() }, "sh", "-c", "echo started; sleep 600")
	assert.ErrorIs(t, err, context.Canceled)
}
