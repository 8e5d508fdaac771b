package main

import (
	"fmt"
	"net"
	"time"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/remote"
)

func init() { register(newRunCommand) }

func newRunCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "run [flags] -- APP [ARGS...]",
		Short: "Start an app with the agent, and print its endpoint",
		Long: `Start an app with the agent inside, and print its endpoint once it shows a window. The other commands and
qt.Connect can then reach it, with no need for ptrace.

The app appears on your desktop, or offscreen if there is none, and has your home and settings, so what you save in
it stays. Its output goes to standard error. qtpw ends when the app does, with the app's exit code; Ctrl+C ends both.

With --listen, other machines can reach the app over TCP, if they have the same QTPW_TOKEN.`,
		Example: `  qtpw run -- kcalc &
  qtpw snapshot
  qtpw run --private --display xvfb -- ./build/mail --demo
  QTPW_TOKEN=$(cat token) qtpw run --listen :7700 -- /opt/panel`,
		Args: noWords,
	}
	var spec launch.Spec
	addLaunchFlags(command, &spec)
	private := command.Flags().Bool("private", false, "give the app a test's private desktop, whose empty home is deleted afterwards")
	address := command.Flags().String("listen", "", "also serve TCP at this `address`, HOST:PORT or :PORT, to clients that have QTPW_TOKEN")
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
		if !command.Flags().Changed("listen") {
			return serve(command, spec, nil, out)
		}
		network, err := listen(command, *address)
		if err != nil {
			return err
		}
		defer network.Close()
		return serve(command, spec, network, out)
	}
	return command
}

func listen(command *cobra.Command, address string) (*remote.Server, error) {
	token, err := tokenFor(command, "listen")
	if err != nil {
		return nil, err
	}
	network, err := remote.Listen(address, token)
	if err != nil {
		return nil, usageError(command, "--listen: %w", err)
	}
	return network, nil
}

// serve runs the app until it or the command ends. network is nil without --listen.
func serve(command *cobra.Command, spec launch.Spec, network *remote.Server, out *printer) error {
	app, stop, err := apps.Serve(command.Context(), spec)
	if err != nil {
		return marked{errUnreachable, err}
	}
	defer stop()
	endpoint := app.Endpoint()
	if network != nil {
		endpoint = network.Endpoint()
		network.Serve(app, func(client net.Addr) {
			fmt.Fprintf(command.ErrOrStderr(), "qtpw: refused %v, which did not prove that it has QTPW_TOKEN\n", client)
		})
		defer network.Close() // clients learn how the app ended, which its desktop has the record of
		defer app.Stop()
	}
	link := app.Link()
	if spec.Display.Kind == "" && link.Conn.Platform == "offscreen" {
		fmt.Fprintln(command.ErrOrStderr(), "qtpw: there is no desktop, so the app runs offscreen; `qtpw screenshot` shows it")
	}
	if err := out.print(map[string]any{"pid": app.PID(), "endpoint": endpoint}, endpoint+"\n"); err != nil {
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
