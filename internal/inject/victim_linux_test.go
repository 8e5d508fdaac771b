//go:build amd64 || arm64

package inject

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var built string // holds victim and library.so

func TestMain(m *testing.M) {
	var err error
	if built, err = os.MkdirTemp("", "inject é "); err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(built) }()
	if err := os.Chmod(built, 0o755); err != nil { // for the tests that run as another user
		log.Panic(err)
	}
	for _, args := range [][]string{
		{"testdata/victim.c", "-rdynamic", "-pthread", "-ldl", "-o", filepath.Join(built, "victim")},
		{"testdata/library.c", "-shared", "-fPIC", "-o", injected()},
	} {
		if output, err := exec.Command("cc", append(args, "-Wall", "-Wextra", "-Werror")...).CombinedOutput(); err != nil {
			log.Panicf("%v\n%s", err, output)
		}
	}
	m.Run()
}

func injected() string { return filepath.Join(built, "library.so") }

func enter(argument string) Call { return Call{injected(), "enter", argument} }

func within(t *testing.T, d time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), d)
	t.Cleanup(cancel)
	return ctx
}

const patience = 30 * time.Second

type victim struct {
	t      *testing.T
	cmd    *exec.Cmd
	pid    int
	input  io.WriteCloser
	output *bufio.Reader
}

type counts struct{ calls, signals, interruptions, rounds int }

func start(t *testing.T, args ...string) *victim {
	return startCommand(t, exec.Command(filepath.Join(built, "victim"), args...))
}

func startCommand(t *testing.T, cmd *exec.Cmd) *victim {
	input, err := cmd.StdinPipe()
	require.NoError(t, err)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	v := &victim{t, cmd, cmd.Process.Pid, input, bufio.NewReader(output)}
	require.Equal(t, "ready\n", v.line())
	return v
}

func (v *victim) line() string {
	line, _ := v.output.ReadString('\n')
	return line
}

func (v *victim) counts() (c counts) {
	v.t.Helper()
	_, _ = io.WriteString(v.input, "\n") // a victim that has aborted says why below
	line := v.line()
	for line == "timeout\n" {
		line = v.line()
	}
	_, err := fmt.Sscan(line, &c.calls, &c.signals, &c.interruptions, &c.rounds)
	require.NoError(v.t, err, "the victim said %q", line)
	return c
}

// inject traces from this process, as Run does for a process that is not its child.
func (v *victim) inject(call Call) error { return runHere(within(v.t, patience), v.pid, call) }
