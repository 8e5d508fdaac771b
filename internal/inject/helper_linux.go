//go:build amd64 || arm64

package inject

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// The kernel reports a tracee's stops to every thread of the tracer that waits for it, so exec.Cmd.Wait would take a
// stop of our own child for its end. A child is therefore traced by a copy of this program, which init turns into a
// helper. Yama lets only an ancestor trace, so under Yama a child that nothing waits for is traced from here.
const helperVariable = "QTPW_INJECT_HELPER"

type helperJob struct {
	PID      int
	Call     Call
	Deadline time.Time
}

type helperResult struct {
	Message   string
	IsFailure bool
}

func init() {
	var job helperJob
	if json.Unmarshal([]byte(os.Getenv(helperVariable)), &job) != nil {
		return
	}
	ctx, cancel := context.Background(), func() {}
	if !job.Deadline.IsZero() {
		ctx, cancel = context.WithDeadline(ctx, job.Deadline)
	}
	var result helperResult
	if err := runHere(ctx, job.PID, job.Call); err != nil {
		result = helperResult{Message: err.Error(), IsFailure: errors.As(err, new(Failure))}
	}
	cancel()
	_ = json.NewEncoder(os.NewFile(3, "result")).Encode(result) // the parent reports a missing result
	unix.Exit(0)                                                // os.Exit would linger for a second under -race
}

func runInHelper(ctx context.Context, pid int, call Call) error {
	deadline, _ := ctx.Deadline()
	job, err := json.Marshal(helperJob{pid, call, deadline})
	if err != nil {
		return err
	}
	// The result has a pipe of its own, as another package's init may print.
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer func() { _, _ = reader.Close(), writer.Close() }()

	var output bytes.Buffer
	helper := exec.Command("/proc/self/exe")
	helper.Env = append(os.Environ(), helperVariable+"="+string(job))
	helper.ExtraFiles = []*os.File{writer}
	helper.Stderr = &output
	if err := helper.Start(); err != nil {
		return fmt.Errorf("starting the tracer: %w", err)
	}
	_ = writer.Close()
	defer context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.Canceled) { // it keeps a deadline by itself, and says how far it came
			_ = helper.Process.Kill()
		}
	})()

	var result helperResult
	decodeErr := json.NewDecoder(reader).Decode(&result)
	if err := helper.Wait(); decodeErr != nil {
		return errors.Join(ctx.Err(), fmt.Errorf("the tracer ended early: %w %s", err, &output))
	}
	return result.err()
}

func (r helperResult) err() error {
	switch {
	case r.Message == "":
		return nil
	case r.IsFailure:
		return Failure(r.Message)
	case r.Message == ErrGone.Error():
		return ErrGone
	case r.Message == ErrNoSafePoint.Error():
		return ErrNoSafePoint
	}
	return errors.New(r.Message)
}

// awaited reports whether a thread of this process waits for the child to end.
func awaited(child int) bool {
	for _, call := range blockedCalls(os.Getpid()) {
		switch {
		case call.number == unix.SYS_WAITID && call.first == unix.P_PIDFD:
			info, _ := os.ReadFile(procPath(os.Getpid(), "fdinfo", strconv.FormatUint(call.second, 10)))
			if strings.Contains(string(info), fmt.Sprintf("\nPid:\t%d\n", child)) {
				return true
			}
		case call.number == unix.SYS_WAITID && call.second == uint64(child),
			call.number == unix.SYS_WAIT4 && call.first == uint64(child):
			return true
		}
	}
	return false
}
