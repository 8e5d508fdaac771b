package main

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

const targetHelp = `Name a running app with --pid, --app or --endpoint; it goes on running afterwards. Or give a command after --,
which is started with an empty home and closed afterwards. With none of these, the app is the one that ` + "`qtpw run`" + ` started.`

// targetFlags are the flags, and the words after --, by which a command is told which app to work on.
type targetFlags struct {
	command *cobra.Command
	given   apps.Target
}

// addTargetFlags gives a command --pid, --app and --endpoint, and the flags for an app that it starts.
func addTargetFlags(command *cobra.Command) *targetFlags {
	f := &targetFlags{command: command}
	flags := command.Flags()
	flags.IntVar(&f.given.PID, "pid", 0, "the running app with this process `id`")
	flags.StringVar(&f.given.Name, "app", "", "the running app with this `name`, or with this in a window's title")
	flags.StringVar(&f.given.Endpoint, "endpoint", "", "the app whose agent listens at this `endpoint`: a path, or tcp://HOST:PORT")
	completeWithApps(command, "pid", func(a apps.App) string { return strconv.Itoa(a.PID) })
	completeWithApps(command, "app", func(a apps.App) string { return a.Name })
	completeWithApps(command, "endpoint", func(a apps.App) string { return a.Endpoint })
	addLaunchFlags(command, &f.given.Launch)
	return f
}

func addLaunchFlags(command *cobra.Command, spec *launch.Spec) {
	flags := command.Flags()
	flags.StringVar((*string)(&spec.Display.Kind), "display", "", "start the app on this `kind` of display: offscreen, xvfb, wayland or headed")
	flags.StringVar(&spec.HomeAt, "home", "", "start the app with this `folder` as its home")
	flags.BoolVar(&spec.Windowless, "windowless", false, "the app to start shows no window")
	flags.DurationVar(&spec.StartTimeout, "start-timeout", 0, "how long the app gets to start, or to answer at first (default 30s)")
	kinds := []string{string(display.Offscreen), string(display.Xvfb), string(display.Wayland), string(display.Headed)}
	_ = command.RegisterFlagCompletionFunc("display", cobra.FixedCompletions(kinds, cobra.ShellCompDirectiveNoFileComp))
	_ = command.MarkFlagDirname("home")
}

// finishSpec completes what addLaunchFlags has filled in with the words after --.
func finishSpec(command *cobra.Command, spec *launch.Spec, program []string) error {
	if len(program) == 0 || program[0] == "" {
		return usageError(command, "give the app's command after --")
	}
	spec.Program, spec.Args = program[0], program[1:]
	spec.Display.Kind = display.Kind(strings.ToLower(string(spec.Display.Kind)))
	if err := spec.Display.Check(); err != nil {
		return usageError(command, "%w", err)
	}
	return nil
}

func completeWithApps(command *cobra.Command, flag string, word func(apps.App) string) {
	_ = command.RegisterFlagCompletionFunc(flag, func(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
		var choices []string
		running, _ := apps.List(command.Context())
		for _, app := range running {
			if word(app) != "" {
				choices = append(choices, cobra.CompletionWithDesc(word(app), app.String()))
			}
		}
		return choices, cobra.ShellCompDirectiveNoFileComp
	})
}

// splitAtDash returns the command's own words, and those after --.
func splitAtDash(command *cobra.Command, args []string) (words, program []string) {
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	return args, nil
}

// noWords is the Args of a command that takes nothing but flags and an app's command after --.
func noWords(command *cobra.Command, args []string) error {
	if words, _ := splitAtDash(command, args); len(words) > 0 {
		return usageError(command, "unexpected %q; an app to start goes after --", words[0])
	}
	return nil
}

// target returns the app that the command line names. It is the zero Target, but for the timeout, if it names none.
func (f *targetFlags) target(args []string) (apps.Target, error) {
	t, flags := f.given, f.command.Flags()
	named := slices.DeleteFunc([]string{"pid", "app", "endpoint"}, func(name string) bool { return !flags.Changed(name) })
	_, program := splitAtDash(f.command, args)
	starts := f.command.ArgsLenAtDash() >= 0
	switch {
	case len(named) > 1 || len(named) > 0 && starts:
		return t, usageError(f.command, "name one app: by --pid, --app or --endpoint, or by a command after --")
	case len(named) > 0 && t.PID <= 0 && strings.TrimSpace(t.Name) == "" && t.Endpoint == "":
		// An empty shell variable must not send the command to another app.
		return t, usageError(f.command, "--%s %q names no app", named[0], flags.Lookup(named[0]).Value)
	case t.Launch.StartTimeout < 0:
		return t, usageError(f.command, "--start-timeout is negative")
	case starts:
		err := finishSpec(f.command, &t.Launch, program)
		return t, err
	}
	for _, name := range []string{"display", "home", "windowless"} {
		if flags.Changed(name) {
			return t, usageError(f.command, "--%s is for an app that qtpw starts, by a command after --", name)
		}
	}
	return t, nil
}

// open connects to a target. Its error has the exit code of an app that cannot be reached.
func (f *targetFlags) open(target apps.Target) (*apps.Opened, error) {
	app, err := target.Open(f.command.Context())
	if errors.Is(err, apps.ErrNoTarget) {
		return nil, usageError(f.command, "%w: give --pid, --app or --endpoint, or a command after --", err)
	} else if err != nil {
		return nil, marked{errUnreachable, err}
	}
	return app, nil
}

// with runs work on the app that the command line names, and then closes it or lets it go. Ctrl+C ends a step.
func (f *targetFlags) with(args []string, work func(app step.Target) error) error {
	target, err := f.target(args)
	if err != nil {
		return err
	}
	app, err := f.open(target)
	if err != nil {
		return err
	}
	ctx := f.command.Context()
	defer context.AfterFunc(ctx, app.Session.Close)()
	if err = work(app.Session.Root(nil)); err != nil && ctx.Err() != nil {
		err = marked{context.Canceled, errors.New("interrupted")}
	}
	return errors.Join(err, app.Close())
}
