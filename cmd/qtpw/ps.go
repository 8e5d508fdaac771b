package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/apps"
)

func init() { register(newPsCommand) }

func newPsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "ps",
		Short: "List your running Qt apps",
		Long: `List your running Qt apps, and enter none of them. Window titles are known for the apps on your X display,
and for those that ` + "`qtpw run`" + ` started, which also have an endpoint.`,
		Example:           "  qtpw ps\n  qtpw ps --json | jq '.[].pid'",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	out := addJSONFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return usageError(command, "unexpected %q", args[0])
		}
		running, err := apps.List(command.Context())
		if err != nil {
			return err
		}
		return out.print(running, appTable(running))
	}
	return command
}

func appTable(running []apps.App) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PID\tNAME\tQT\tENDPOINT\tWINDOWS")
	for _, app := range running {
		name := strings.Trim(strconv.Quote(app.Name), `"`) // a program chooses its name, control characters and all
		titles := strings.Trim(fmt.Sprintf("%q", app.Titles), "[]")
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", app.PID, name, app.Qt, cmp.Or(app.Endpoint, "-"), cmp.Or(titles, "-"))
	}
	_ = table.Flush() // into memory
	return text.String()
}
