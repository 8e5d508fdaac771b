package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/step"
)

var (
	errUsage       = errors.New("usage")
	errUnreachable = errors.New("unreachable")
)

// outcomes gives the kinds of error their exit codes, and their names in JSON. The first that fits counts.
var outcomes = []struct {
	kind error
	code int
	name string
}{
	{context.Canceled, 130, "interrupted"},
	{errUsage, 2, "usage"},
	{apps.ErrAmbiguous, 4, "ambiguous"},
	{step.ErrAmbiguous, 4, "ambiguous"},
	{step.ErrCrashed, 5, "crashed"},
	{step.ErrFrozen, 6, "frozen"},
	{errUnreachable, 3, "unreachable"},
	{step.ErrTimeout, 1, "timeout"},
}

// exitStatus ends qtpw with the exit code of an app that it ran.
type exitStatus struct {
	code int
	error
}

// outcomeOf returns the exit code for an error, and the name of its kind.
func outcomeOf(err error) (code int, name string) {
	if status, ok := errors.AsType[exitStatus](err); ok {
		return status.code, "exited"
	}
	for _, outcome := range outcomes {
		if errors.Is(err, outcome.kind) {
			return outcome.code, outcome.name
		}
	}
	return 1, "failed"
}

// marked is an error that is also of a kind in outcomes.
type marked struct {
	kind error
	error
}

func (e marked) Unwrap() []error { return []error{e.kind, e.error} }

// usageError says that the command line is wrong.
func usageError(command *cobra.Command, format string, args ...any) error {
	return marked{errUsage, fmt.Errorf("%w; see `%s --help`", fmt.Errorf(format, args...), command.CommandPath())}
}

// printer prints a command's result as text or, after --json, as one line of JSON.
type printer struct {
	command *cobra.Command
	json    bool
}

// addJSONFlag gives a command the flag --json, under which its error is printed as JSON too.
func addJSONFlag(command *cobra.Command) *printer {
	p := &printer{command: command}
	command.Flags().BoolVar(&p.json, "json", false, "print the result, or the error, as JSON")
	return p
}

func (p *printer) print(value any, text string) error {
	if !p.json {
		_, err := fmt.Fprint(p.command.OutOrStdout(), text)
		return err
	}
	return printJSON(p.command, value)
}

func printJSON(command *cobra.Command, value any) error {
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// report prints the error that a command ended with, and returns the exit code.
func report(command *cobra.Command, err error) int {
	code, kind := outcomeOf(err)
	if asJSON, _ := command.Flags().GetBool("json"); asJSON {
		_ = printJSON(command, map[string]string{"error": err.Error(), "kind": kind}) // standard error has it too
	}
	fmt.Fprintln(command.ErrOrStderr(), "qtpw:", err)
	return code
}
