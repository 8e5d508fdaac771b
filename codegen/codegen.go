// Package codegen writes steps as a Go test file. The recorder, the MCP server and traces all end here.
package codegen

import (
	"cmp"
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// Test is a test to be written: how it starts the app, and what it then does.
type Test struct {
	// Name is the test's name, in any spelling, such as "sign in". By default it comes from the file or the program.
	Name string
	// Launch is how the app was started. Its relative paths start at the working folder of this process.
	Launch launch.Spec
	// Start, if set, is the Go expression that gives the app in place of a call of qt.Launch.
	Start step.Code

	lines []string
}

// Add appends steps. An argument that is [step.Hidden] becomes a read of an environment variable.
func (t *Test) Add(steps ...step.Step) {
	for _, s := range steps {
		t.lines = append(t.lines, Line(s))
	}
}

// Line returns a step as a statement on the variable app.
func Line(s step.Step) string {
	if s.Verb.Name == "ToMatchSnapshot" {
		s.Args = []any{step.Code(block(s.Text(0)))}
	}
	return s.Go()
}

// block returns a literal that keeps a text's lines as lines, where Go allows that.
func block(text string) string {
	for line := range strings.SplitSeq(text, "\n") {
		if !backquotable(line) {
			return step.Literal(text)
		}
	}
	return "`\n" + text + "`"
}

// Source returns the text of the file that would be at a path. With an empty path it is for the working folder.
func (t *Test) Source(path string) ([]byte, error) {
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	body := newBody()
	if err := body.start(cmp.Or(string(t.Start), launchCall(t.Launch, folder))); err != nil {
		return nil, err
	}
	for _, line := range t.lines {
		if err := body.add(line); err != nil {
			return nil, err
		}
	}
	_, file := filepath.Split(path)
	neighbours := survey(folder, file)
	name := cmp.Or(t.Name, strings.TrimSuffix(file, "_test.go"), programName(t.Launch))
	name = neighbours.freeTestName(name)
	source := fmt.Sprintf("package %s\n\n%s\n// %s is a draft that qtpw recorded. Review its locators, and assert what matters.\nfunc %[3]s(t *testing.T) {\n%s}\n",
		neighbours.packageName, body.importDeclaration(), name, body)
	return format.Source([]byte(source))
}

// Check reports why a test could not be saved at a path. For a file that exists, and may not be overwritten, the
// error is [fs.ErrExist].
func Check(path string, overwrite bool) error {
	if base := filepath.Base(path); !strings.HasSuffix(base, "_test.go") || strings.HasPrefix(base, "_") || strings.HasPrefix(base, ".") {
		return fmt.Errorf("go test would not run %s: give it a name such as sign_in_test.go", path)
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return fmt.Errorf("%s is a folder", path)
	case !overwrite:
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	return nil
}

// Save writes the test, and makes its folder. It refuses what [Check] refuses.
func (t *Test) Save(path string, overwrite bool) error {
	if err := Check(path, overwrite); err != nil {
		return err
	}
	source, err := t.Source(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	mode := os.O_EXCL
	if overwrite {
		mode = os.O_TRUNC
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(source)
	return errors.Join(err, file.Close())
}
