package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

func init() { register(newInspectCommand) }

func newInspectCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "inspect",
		Short: "Look behind an app's elements: objects, members, actions, scenes, Python",
		Example: `  qtpw inspect actions -- featherpad
  qtpw inspect members '#display' -- kcalc`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(
		newInspection("objects [SELECTOR]", verb.Objects, "objects -- kcalc"),
		newInspection("members SELECTOR", verb.Members, "members ref=e12 --app mail"),
		newInspection("actions", verb.Actions, "actions -- featherpad"),
		newInspection("popup", verb.ActivePopup, "popup --app mail"),
		newInspection("scene [SELECTOR]", verb.SceneItems, "scene QGraphicsView --app diagrams"),
		newInspection("vtk", verb.VTKViews, "vtk --display xvfb -- python3 viewer.py"),
		newPythonCommand(),
	)
	return command
}

func inspectionCommand(use string, v *step.Verb, example string) *cobra.Command {
	return &cobra.Command{
		Use: use + " [flags] [-- APP ARGS...]", Short: v.Doc, Long: v.Doc + ".\n\n" + targetHelp,
		Example: "  qtpw inspect " + example, ValidArgsFunction: completeOnlyProgram,
	}
}

// newInspection makes the command for a verb whose result prints itself.
func newInspection(use string, v *step.Verb, example string) *cobra.Command {
	command := inspectionCommand(use, v, example)
	target, out := addTargetFlags(command), addJSONFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		root, err := optionalSelector(command, args)
		if err != nil {
			return err
		}
		s := step.Step{Verb: v, Selector: root}
		if err := s.Check(); err != nil {
			return usageError(command, "%w", err)
		}
		return target.with(args, func(app step.Target) error {
			result, err := app.Try(s)
			if err != nil {
				return err
			}
			return out.print(result, fmt.Sprint(result))
		})
	}
	return command
}

func newPythonCommand() *cobra.Command {
	command := inspectionCommand("python CODE", verb.EvalPython, "python 'window.windowTitle()' --app viewer.py\n  qtpw inspect python - --pid 4242 < probe.py")
	target, out := addTargetFlags(command), addJSONFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		words, _ := splitAtDash(command, args)
		if len(words) != 1 {
			return usageError(command, "give the code as one argument, or - to read it from standard input")
		}
		code := words[0]
		if code == "-" {
			text, err := io.ReadAll(command.InOrStdin())
			if err == nil {
				text, err = asUTF8(text)
			}
			if err != nil {
				return err
			}
			code = string(text)
		}
		return target.with(args, func(app step.Target) error {
			return runSteps(app, []shellStep{{Step: step.Step{Verb: verb.EvalPython, Args: []any{code}}}}, out)
		})
	}
	return command
}
