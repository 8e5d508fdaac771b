package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/doctor"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/switches"
)

func init() { register(newDoctorCommand) }

func newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor [PROGRAM]",
		Short: "Check that this machine can run tests",
		Long: `Check the build tools, the Qt kits, the displays and the fonts, and say how to install what is missing.
With a program, also check that it can load the agent, which is built if need be.
Last, drive a small app on each Qt as a self-test. The exit code is 1 if something stands in the way of a test.`,
		Example: `  qtpw doctor
  qtpw doctor ./build/mail`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, programs []string) error {
			set, err := switches.Read()
			if err != nil {
				return err
			}
			findings := doctor.Machine(command.Context(), set)
			for _, program := range programs {
				findings = append(findings, doctor.Program(command.Context(), set, program))
			}
			if err := printFindings(findings); err != nil {
				return err
			}
			return printFindings(doctor.SelfTest(command.Context(), set, launch.AgentOptions(set, nil).Progress))
		},
	}
}

func printFindings(findings []doctor.Finding) (err error) {
	for _, finding := range findings {
		detail := strings.ReplaceAll(finding.Detail, "\n", "\n"+strings.Repeat(" ", 20))
		fmt.Printf("%-7s  %-9s  %s\n", finding.Verdict, finding.Subject, detail)
		if finding.Verdict == doctor.Problem {
			err = errors.New("tests cannot run until each problem above is solved")
		}
	}
	return err
}
