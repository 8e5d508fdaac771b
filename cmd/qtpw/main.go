// Command qtpw looks at, drives and records Qt apps from a shell, and shows traces. See `qtpw help`.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/switches"
)

// commands makes the subcommands. Each has a file of its own, which registers it in init.
var commands []func() *cobra.Command

func register(command func() *cobra.Command) { commands = append(commands, command) }

func main() {
	// The first signal ends a command's context, so that it tidies up. The second ends the process.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	if command, err := execute(ctx); err != nil {
		os.Exit(report(command, err))
	}
}

func execute(ctx context.Context) (*cobra.Command, error) {
	root, understood := newRootCommand(), false
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		understood = true
		_, err := switches.Read()
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	if err != nil && !understood && !errors.Is(err, errUsage) { // an unknown command or flag, or a wrong number of words
		err = usageError(command, "%s", strings.TrimSpace(err.Error()))
	}
	return command, err
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "qtpw",
		Short: "Test and drive unmodified Qt apps",
		Example: `  qtpw doctor                 check this machine
  qtpw init -- ./build/mail   write a first test
  qtpw snapshot -- kcalc      start an app and print what it shows`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
