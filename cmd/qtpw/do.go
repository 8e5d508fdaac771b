package main

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

func init() { register(newDoCommand) }

func newDoCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "do VERB [SELECTOR] [VALUE...] [flags] [-- APP ARGS...]",
		Short: "Act on an app, read from it, or assert something",
		Long: `Run a step of the Go API, with the same waiting and the same checks, and print its result if it has one.
--then starts another step. A spy, or a mouse button that is down, lasts until the command ends.

` + targetHelp + "\n\nVerbs:\n" + verbTable(),
		Example: `  qtpw do click 'role=button[name="OK"]' --app mail
  qtpw do fill ref=e7 ada --then press Enter
  qtpw do to-be-visible 'text="Saving"' --not --within 30s
  qtpw do click '#pb7' --then text '#display' -- kcalc`,
		// A value may start with a dash, and each step has flags of its own. Completion needs cobra's parsing.
		DisableFlagParsing: len(os.Args) < 2 || !strings.HasPrefix(os.Args[1], cobra.ShellCompRequestCmd),
		ValidArgsFunction:  completeVerb,
	}
	target, out, flags := addTargetFlags(command), addJSONFlag(command), addStepFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		steps, err := flags.parse(args)
		if help, _ := command.Flags().GetBool("help"); help {
			return command.Help()
		} else if err != nil {
			return usageError(command, "%w", err)
		}
		return target.with(command.Flags().Args(), func(app step.Target) error { return runSteps(app, steps, out) })
	}
	return command
}

func runSteps(app step.Target, steps []shellStep, out *printer) error {
	spies := map[any]any{} // by signal
	for _, s := range steps {
		if s.asksSpy() {
			s.Args[0] = spies[s.Args[0]]
		}
		result, record := app.Record(s.Step)
		switch {
		case record.Failure != nil:
			return record.Failure
		case s.Verb == verb.Spy:
			spies[s.Args[0]], result = result, nil
		case s.Verb == verb.Screenshot:
			var err error
			if result, err = savePicture(result.(image.Image), s.output); err != nil {
				return err
			}
		default:
			result = verb.Printable(app.Session(), record, result)
		}
		if err := printResult(out, result); err != nil {
			return err
		}
	}
	return nil
}

// printResult prints a text as it is, and any other value as JSON.
func printResult(out *printer, result any) error {
	if text, isText := result.(string); out.json || result == nil || isText {
		if isText && !strings.HasSuffix(text, "\n") {
			text += "\n"
		}
		return out.print(map[string]any{"result": result}, text)
	}
	return printJSON(out.command, result)
}

func verbTable() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, kind := range []step.Kind{step.Action, step.Read, step.Assertion} {
		for _, v := range verb.All() {
			if v.Kind == kind {
				fmt.Fprintf(table, "  %s\t%s\n", verbUsage(v), v.Doc)
			}
		}
	}
	_ = table.Flush() // into memory
	return strings.TrimSuffix(text.String(), "\n")
}

func completeVerb(command *cobra.Command, words []string, start string) ([]string, cobra.ShellCompDirective) {
	if _, directive := completeOnlyProgram(command, words, start); directive == cobra.ShellCompDirectiveDefault {
		return nil, directive
	}
	if len(words) > 0 && os.Args[len(os.Args)-2] != thenFlag {
		if v, err := verb.Named(words[0]); err == nil && slices.ContainsFunc(v.Params, func(p step.Param) bool { return p.Name == "paths" }) {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var verbs []string
	for _, v := range verb.All() {
		if strings.HasPrefix(shellName(v), start) {
			verbs = append(verbs, cobra.CompletionWithDesc(shellName(v), v.Doc))
		}
	}
	return verbs, cobra.ShellCompDirectiveNoFileComp
}
