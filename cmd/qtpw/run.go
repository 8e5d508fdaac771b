package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
)

func init() { register(newRunCommand) }

func newRunCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "run [flags] -- APP [ARGS...]",
		Short: "Start an app with the agent, and print its endpoint",
		Long: `Start an app with the agent inside, and print its endpoint once it shows a window. The other commands and
qt.Connect can then reach it, with no need for ptrace.

The app appears on your desktop, or offscreen if there is none, and has your home and settings, so what you save in
it stays. Its output goes to standard error. qtpw ends when the app does, with the app's exit code; Ctrl+C ends both.`,
		Example: `  qtpw run -- kcalc &
  qtpw snapshot
  qtpw run --private --display xvfb -- ./build/mail --demo`,
		Args: noWords,
	}
	var spec launch.Spec
	addLaunchFlags(command, &spec)
	private := command.Flags().Bool("private", false, "give the app a test's private desktop, whose empty home is deleted afterwards")
	out := addJSONFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := finishSpec(command, &spec, args); err != nil {
			return err
		}
		if spec.Display.Kind == "" && display.HasDesktop() {
			spec.Display.Kind = display.Headed
		}
		if !*private && spec.HomeAt == "" {
			spec = apps.AsUser(spec)
		}
		spec.Output = func(line string) { fmt.Fprintln(command.ErrOrStderr(), line) }
		return serve(command, spec, out)
	}
	return command
}

func serve(command *cobra.Command, spec launch.Spec, out *printer) error {
	app, stop, err := apps.Serve(command.Context(), spec)
	if err != nil {
		return marked{errUnreachable, err}
	}
	defer stop()
	link := app.Link()
	if spec.Display.Kind == "" && link.Conn.Platform == "offscreen" {
		fmt.Fprintln(command.ErrOrStderr(), "qtpw: there is no desktop, so the app runs offscreen; `qtpw screenshot` shows it")
	}
	if err := out.print(map[string]any{"pid": app.PID(), "endpoint": app.Endpoint()}, app.Endpoint()+"\n"); err != nil {
		return err
	}
	select {
	case <-command.Context().Done():
		return nil
	case <-app.Ended():
	}
	switch exit := link.Process.Exit(time.Second); {
	case exit.Signal != "":
		return exitStatus{exit.Code, fmt.Errorf("the app crashed with %s\n%s", exit.Signal, link.Process.Backtrace())}
	case exit.Code != 0:
		return exitStatus{exit.Code, fmt.Errorf("the app exited with code %d", exit.Code)}
	}
	return nil
}
