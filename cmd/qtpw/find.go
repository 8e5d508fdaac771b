package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/find"
	"github.com/qtpw/qtpw/internal/registry"
	"github.com/qtpw/qtpw/internal/sight"
	"github.com/qtpw/qtpw/internal/step"
)

func init() { register(newFindCommand) }

// foundElement is a hit, as it is printed.
type foundElement struct {
	PID int    `json:"pid"`
	Ref string `json:"ref"`
	find.Hit
	Go string `json:"go"`
}

func newFindCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "find WORDS... [flags] [-- APP ARGS...]",
		Short: "Search an app for elements, and print their selectors",
		Long: `Search texts, titles, classes, ids, placeholders, tips, accessible names, dynamic properties and style sheets,
and print the elements that fit best, each with the field that matched and its selector. Typos are forgiven.
The exit status is 1 if nothing fits.

` + targetHelp,
		Example: `  qtpw find save button --app featherpad
  qtpw find password --all --json
  qtpw find square root -- kcalc`,
		ValidArgsFunction: completeOnlyProgram,
	}
	flags, out := addTargetFlags(command), addJSONFlag(command)
	limit := command.Flags().Int("limit", 10, "print this `many` elements at most")
	all := command.Flags().Bool("all", false, "search every app that qtpw run has started")
	command.MarkFlagsMutuallyExclusive("all", "pid", "app", "endpoint")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		given, program := splitAtDash(command, args)
		words := strings.TrimSpace(strings.Join(given, " "))
		var hits []foundElement
		search := func(app step.Target) error {
			session := app.Session()
			found, err := find.Search(sight.Scrubbed(session, session.Query), words, *limit)
			for _, hit := range found {
				hits = append(hits, foundElement{session.Link().Conn.PID, fmt.Sprint("e", hit.Node.Ref), hit, "app." + hit.Locator.Go("app")})
			}
			return err
		}
		switch {
		case words == "":
			return usageError(command, "give the words to find")
		case *limit < 1:
			return usageError(command, "--limit must be 1 or more")
		case *all && len(program) > 0:
			return usageError(command, "give --all or a command after --, not both")
		case *all:
			err = withEachListed(command.Context(), search)
		default:
			err = flags.with(args, search)
		}
		if err != nil {
			return err
		}
		if len(hits) == 0 {
			return fmt.Errorf("nothing fits %q", words)
		}
		hits = find.Best(hits, func(hit foundElement) float64 { return hit.Score }, *limit)
		var text strings.Builder
		for _, hit := range hits {
			if *all {
				fmt.Fprintf(&text, "pid %d: ", hit.PID)
			}
			fmt.Fprintln(&text, hit.String())
		}
		return out.print(hits, text.String())
	}
	return command
}

// withEachListed works on each app whose agent listens. It enters no other process.
func withEachListed(ctx context.Context, work func(step.Target) error) error {
	endpoints, err := registry.Endpoints()
	if err == nil && len(endpoints) == 0 {
		err = marked{errUnreachable, errors.New("`qtpw run` has started no app")}
	}
	for _, pid := range slices.Sorted(maps.Keys(endpoints)) {
		app, err := apps.Target{PID: pid}.Open(ctx)
		if err == nil {
			err = errors.Join(work(app.Session.Root(nil)), app.Close())
		}
		if err != nil {
			return fmt.Errorf("pid %d: %w", pid, err)
		}
	}
	return err
}
