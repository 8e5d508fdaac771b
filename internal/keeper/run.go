package keeper

import (
	"context"
	"fmt"
	"os/exec"
)

// Run runs a tool to its end, and gives each line of its output to onLine.
func Run(ctx context.Context, env []string, onLine func(string), name string, args ...string) error {
	path, err := exec.LookPath(name)
	if err != nil {
		return err
	}
	k, err := New("", func(line string) bool {
		onLine(line)
		return false
	})
	if err != nil {
		return err
	}
	defer k.Stop()
	if err := k.Start(Command{Path: path, Args: append([]string{name}, args...), Env: env}); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-k.Ended():
	}
	if status, _ := k.Status(k.PID()); status.ExitStatus() != 0 {
		return fmt.Errorf("%s failed", name)
	}
	return nil
}
