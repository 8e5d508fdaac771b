package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/codegen"
)

// testFile is where a generated test goes.
type testFile struct {
	command *cobra.Command
	path    string
	force   bool
}

func (f *testFile) addFlags(path, usage string) {
	f.command.Flags().StringVarP(&f.path, "output", "o", path, usage)
	f.command.Flags().BoolVar(&f.force, "force", false, "overwrite the file if it exists")
	_ = f.command.MarkFlagFilename("output", "go")
}

func (f *testFile) check() error {
	err := codegen.Check(f.path, f.force)
	if errors.Is(err, fs.ErrExist) {
		return usageError(f.command, "%s exists: choose another name, or give --force", f.path)
	} else if err != nil {
		return usageError(f.command, "%w", err)
	}
	return nil
}

// save prints a test that it cannot write, so that a recording is never lost.
func (f *testFile) save(test *codegen.Test) error {
	if err := test.Save(f.path, f.force); err != nil {
		return errors.Join(fmt.Errorf("the test is printed above, as it could not be saved: %w", err), f.print(test))
	}
	fmt.Fprintf(f.command.ErrOrStderr(), "Saved %s in %s\n", test.FuncName(f.path), f.path)
	for _, variable := range test.Environment() {
		name, _, _ := strings.Cut(variable, "=")
		fmt.Fprintf(f.command.ErrOrStderr(), "It reads a password from %s\n", name)
	}
	return nil
}

func (f *testFile) print(test *codegen.Test) error {
	source, err := test.Source(f.path)
	if err == nil {
		_, err = f.command.OutOrStdout().Write(source)
	}
	return err
}
