package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/audit"
	"github.com/qtpw/qtpw/internal/audit/marks"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

func init() { register(newAuditCommand) }

func newAuditCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "audit [SELECTOR] [flags] [-- APP ARGS...]",
		Short: "Find faults in what an app shows",
		Long: `List the faults in an app's windows, or in one element, each with a selector. The exit code is 1 if there is one.
The rules are ` + strings.Join(audit.Rules(), ", ") + ".\n\n" + targetHelp,
		Example: `  qtpw audit -- kcalc
  qtpw audit role=dialog --app mail -o findings.png
  qtpw audit --skip no-name,mnemonic-clash --json --pid 4242`,
		ValidArgsFunction: completeOnlyProgram,
	}
	target, out := addTargetFlags(command), addJSONFlag(command)
	skip := command.Flags().StringSlice("skip", nil, "leave out these `rules`")
	_ = command.RegisterFlagCompletionFunc("skip", cobra.FixedCompletions(audit.Rules(), cobra.ShellCompDirectiveNoFileComp))
	output := command.Flags().StringP("output", "o", "", "write a screenshot with the findings drawn on it to this .png `file`")
	command.RunE = func(command *cobra.Command, args []string) error {
		root, err := optionalSelector(command, args)
		if err != nil {
			return err
		} else if _, err := audit.Without(*skip); err != nil {
			return usageError(command, "%w", err)
		} else if *output != "" && !strings.EqualFold(filepath.Ext(*output), ".png") {
			return usageError(command, "%s does not end in .png", *output)
		}
		var findings audit.Findings
		err = target.with(args, func(app step.Target) error {
			result, err := app.Try(step.Step{Verb: verb.Audit, Selector: root, Args: step.Spread(*skip)})
			if findings, _ = result.(audit.Findings); err != nil || *output == "" {
				return err
			}
			marked, err := marks.Screenshot(app, findings)
			if err != nil {
				return err
			}
			return picture.Save(*output, marked)
		})
		if err == nil {
			err = out.print(map[string]any{"findings": findings}, findings.String())
		}
		if err != nil || len(findings) == 0 {
			return err
		}
		// The findings are the answer, so no error may follow them on standard output.
		_ = command.Flags().Set("json", "false")
		return fmt.Errorf("the audit has %s", audit.Count(len(findings)))
	}
	return command
}
