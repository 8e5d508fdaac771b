package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/shell"
	"github.com/qtpw/qtpw/internal/starter"
	"github.com/qtpw/qtpw/internal/step"
)

func init() { register(newInitCommand) }

func newInitCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "init [flags] -- APP ARGS...",
		Short: "Write a first test of an app",
		Long: `Start an app twice, and write a test that asserts what it showed both times. The test's folder gets a line in
.gitignore for the results, and a Go module that requires qtpw unless it is in one.`,
		Example: `  qtpw init -- ./build/mail --demo
  go -C uitests test`,
		Args:              noWords,
		ValidArgsFunction: completeOnlyProgram,
	}
	target, file := &targetFlags{command: command}, &testFile{command: command}
	addLaunchFlags(command, &target.given.Launch)
	// Go refuses a package that has C++ files in its folder, as the top of a Qt project may.
	file.addFlags(filepath.Join("uitests", "start_test.go"), "write the test to this `file`")
	command.RunE = func(command *cobra.Command, args []string) error {
		test := &codegen.Test{Launch: target.given.Launch}
		_, program := splitAtDash(command, args)
		if err := finishSpec(command, &test.Launch, program); err != nil {
			return err
		}
		if err := file.check(); err != nil {
			return err
		}
		steps, err := firstSteps(target, args)
		if err != nil {
			return err
		}
		test.Add(steps...)
		if err := file.save(test); err != nil {
			return err
		}
		return setUpFolder(command, filepath.Dir(file.path))
	}
	return command
}

func firstSteps(target *targetFlags, args []string) (steps []step.Step, err error) {
	err = target.with(args, func(app step.Target) (err error) {
		steps, err = starter.Propose(app)
		return err
	})
	if err != nil {
		return nil, err
	}
	err = target.with(args, func(app step.Target) (err error) {
		steps, err = starter.Confirm(app, steps)
		return err
	})
	return steps, err
}

func setUpFolder(command *cobra.Command, folder string) error {
	if err := starter.Ignore(folder); err != nil {
		return err
	}
	release := version()
	if !strings.HasPrefix(release, "v") || strings.HasSuffix(release, "+dirty") { // built in a checkout
		release = "latest"
	}
	tell := func(line string) { fmt.Fprintln(command.ErrOrStderr(), line) }
	done := working(command.ErrOrStderr(), "waiting for the go command")
	err := starter.Require(command.Context(), folder, release, tell)
	done()
	if err != nil {
		return fmt.Errorf("the test is saved, but its module is not set up: %w", err)
	}
	tell("Run it with: go -C " + shell.Path(folder) + " test")
	return nil
}
