package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/trace/viewer"
)

func init() { register(newReportCommand) }

func newReportCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:   "report DIR...",
		Short: "Write one report for a run, or for several shards",
		Long: `Write a report on the results at or below these folders: failures first, with times and links to the traces.
It is a folder of pages that need no server. Open its index.html.`,
		Example: `  qtpw report .
  qtpw report -o public/tests shard-1 shard-2`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, folders []string) error {
			done := working(os.Stderr, "writing the report")
			report, err := viewer.WriteReport(output, folders...)
			done()
			if err != nil {
				return err
			}
			for _, note := range report.Notes {
				fmt.Fprintln(os.Stderr, "qtpw:", note)
			}
			fmt.Printf("%d passed, %d failed: %s\n", report.Tests-report.Failed, report.Failed, report.Page)
			return nil
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "qtpw-report", "write the report into this `folder`")
	return command
}
