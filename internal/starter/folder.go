package starter

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	library = "github.com/qtpw/qtpw/qt"
	results = "qtpw-results/"
)

// Ignore has git ignore the results of a folder's tests.
func Ignore(folder string) error {
	path := filepath.Join(folder, ".gitignore")
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if slices.Contains(strings.Fields(strings.TrimPrefix(string(text), "\ufeff")), results) {
		return nil
	}
	line := results + "\n"
	if len(text) > 0 && text[len(text)-1] != '\n' {
		line = "\n" + line
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(line)
	return errors.Join(err, file.Close())
}

// Require makes a folder part of a Go module that can import qtpw, at this version unless it has one already.
// It tells each command that changes something.
func Require(ctx context.Context, folder, version string, tell func(string)) error {
	run := func(args ...string) error {
		command := exec.CommandContext(ctx, "go", args...)
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("`go %s` failed in %s: %w\n%s", strings.Join(args, " "), folder, err, strings.TrimSpace(string(output)))
		}
		return nil
	}
	if run("list", library) == nil {
		return nil
	}
	// With the folder's tests in view, Go does not mark qtpw as indirect.
	commands := [][]string{{"get", "-t", ".", library + "@" + version}}
	if run("mod", "edit", "-json") != nil {
		commands = slices.Insert(commands, 0, []string{"mod", "init", "uitests"})
	}
	for _, args := range commands {
		tell("go " + strings.Join(args, " "))
		if err := run(args...); err != nil {
			return err
		}
	}
	return nil
}
