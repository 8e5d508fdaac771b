package main

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

func init() { register(newSnapshotCommand) }

func newSnapshotCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "snapshot [SELECTOR] [flags] [-- APP ARGS...]",
		Short: "Print what an app shows",
		Long: `Print an app's windows, or one element, as a tree of roles, names and values. Each line has a ref, and the
selector ref=e7 names that element for as long as it lives.

` + targetHelp,
		Example: `  qtpw snapshot -- kcalc
  qtpw snapshot --app featherpad role=menubar
  qtpw snapshot --pid 4242 --json`,
		ValidArgsFunction: completeOnlyProgram,
	}
	target, out := addTargetFlags(command), addJSONFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		root, err := optionalSelector(command, args)
		if err != nil {
			return err
		}
		return target.with(args, func(app step.Target) error {
			form := verb.Snapshot
			if out.json {
				form = verb.SnapshotElements
			}
			tree, err := app.Try(step.Step{Verb: form, Selector: root})
			if err != nil {
				return err
			}
			text, _ := tree.(string)
			return out.print(tree, text)
		})
	}
	return command
}

// optionalSelector reads the one word that a command may have before --.
func optionalSelector(command *cobra.Command, args []string) (selector.Selector, error) {
	switch words, _ := splitAtDash(command, args); len(words) {
	case 0:
		return nil, nil
	case 1:
		parsed, err := selector.ParseAny(words[0])
		if err != nil {
			return nil, usageError(command, "%w", err)
		}
		return parsed, nil
	}
	return nil, usageError(command, "give one selector, in quotes if it has spaces; an app to start goes after --")
}

// completeOnlyProgram offers files after --, and nothing before it.
func completeOnlyProgram(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	if slices.Contains(os.Args[:len(os.Args)-1], "--") { // cobra adds a -- of its own to what it shows a command
		return nil, cobra.ShellCompDirectiveDefault
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}
