package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/recorder"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/trace"
)

func init() { register(newCodegenCommand) }

func newCodegenCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "codegen [flags] [-- APP ARGS...]",
		Short: "Record what you do in an app as a Go test",
		Long: `Use the app, and each step appears here as Go. Ctrl+C saves the test, as does the end of the app.
Keys: ` + recorder.Help + `.

` + targetHelp,
		Example: `  qtpw codegen -o add_test.go -- kcalc
  qtpw codegen --pid 4242
  qtpw codegen --trace qtpw-results/TestAdd/trace.qtpw`,
		Args:              noWords,
		ValidArgsFunction: completeOnlyProgram,
	}
	target, file := addTargetFlags(command), &testFile{command: command}
	flags := command.Flags()
	file.addFlags("", "write the test to this `file` (default: a new one, named after the app)")
	tracePath := flags.String("trace", "", "record nothing, and print the steps of this trace `file` as a test")
	_ = command.MarkFlagFilename("trace", "qtpw")
	command.RunE = func(command *cobra.Command, args []string) error {
		app, err := target.target(args)
		if err == nil && flags.Changed("output") {
			err = file.check()
		}
		switch {
		case err != nil:
			return err
		case !flags.Changed("trace"):
			return record(target, app, file)
		case app.PID != 0 || app.Name != "" || app.Endpoint != "" || app.Launch.Program != "":
			return usageError(command, "give a trace or an app, not both")
		}
		return convertTrace(*tracePath, file)
	}
	return command
}

func convertTrace(path string, file *testFile) error {
	recorded, err := trace.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = recorded.Close() }()
	test, err := codegen.FromTrace(recorded)
	if err != nil {
		return err
	}
	if file.path == "" {
		return file.print(test)
	}
	return file.save(test)
}

func record(flags *targetFlags, target apps.Target, file *testFile) (err error) {
	if target.Launch.Display.Kind == "" && target.Launch.Program != "" {
		if !display.HasDesktop() {
			return errors.New("there is no desktop to show the app on: neither DISPLAY nor WAYLAND_DISPLAY is set")
		}
		target.Launch.Display.Kind = display.Headed
	}
	app, err := flags.open(target)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, app.Close()) }()
	link := app.Session.Link()
	if link.Conn.Platform == "offscreen" {
		return errors.New("the app runs offscreen, where nobody can use it; start it on a desktop")
	}
	test := &codegen.Test{Launch: target.Launch}
	if app.Launched != nil {
		test.Home = app.Launched.HomeDir()
	} else if link.Elsewhere {
		test.Start = codegen.Connect
	} else if test.Launch, err = codegen.SpecOf(link.Conn.PID); err != nil {
		return err
	}
	if steps, err := watch(file.command.Context(), link, test); err != nil {
		return err
	} else if steps == 0 {
		fmt.Fprintln(file.command.ErrOrStderr(), "qtpw: nothing was recorded, so no test is saved")
		return nil
	}
	file.path = cmp.Or(file.path, test.NewFileName())
	return file.save(test)
}

// watch adds what a person does to the test, until they stop or the app ends, and returns the number of steps.
func watch(ctx context.Context, link step.Link, test *codegen.Test) (int, error) {
	// A terminal that is closed must not take the recording with it.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()
	terminal := recorder.OpenTerminal(stop)
	defer terminal.Close()
	recording, err := recorder.Start(ctx, link.Conn, terminal)
	if err != nil {
		return 0, err
	}
	terminal.Say("Recording. Keys: " + recorder.Help + ", Ctrl+C save and stop.")
	if err := recording.Run(terminal.Keys); err != nil {
		terminal.Say("qtpw: " + describeEnd(link, err))
	}
	return recording.AddTo(test), nil
}

func describeEnd(link step.Link, lost error) string {
	var exit *step.Exit
	if link.Process != nil {
		exit = link.Process.Exit(time.Second)
	}
	switch {
	case exit == nil:
		return fmt.Sprintf("the connection to the app was lost: %v", lost)
	case exit.Signal != "":
		return "the app crashed with " + exit.Signal
	}
	return "the app has ended"
}
