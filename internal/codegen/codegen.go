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
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Test is a test to be written: how it starts the app, and what it then does.
type Test struct {
	// Name is the test's name, in any spelling, such as "sign in". By default it comes from the file or the program.
	Name string
	// Launch is how the app was started. Its relative paths start at the working folder of this process.
	Launch launch.Spec
	// Start, if set, is the Go expression that gives the app in place of a call of qt.Launch.
	Start step.Code
	// Home is the private home that the app had. A file that was chosen there is looked for in the test's own.
	Home string

	entries []entry
}

// entry is a step, or else the Go that a trace has kept of one.
type entry struct {
	step     step.Step
	code     string
	password string // where it is known
}

// Add appends steps. An argument that is [step.Hidden] becomes a read of an environment variable, one for each field.
func (t *Test) Add(steps ...step.Step) {
	for _, s := range steps {
		t.entries = append(t.entries, entry{step: s})
	}
}

// AddSecret is Add for a step whose [step.Hidden] stands for this password. Steps with the same one share a variable.
func (t *Test) AddSecret(s step.Step, password string) {
	t.entries = append(t.entries, entry{step: s, password: password})
}

// Environment returns the variables that the test reads, as NAME=value. The value is empty where it is not known.
func (t *Test) Environment() []string {
	body, err := t.body(".")
	if err != nil {
		return nil
	}
	return body.environment
}

// Line returns a step as a statement on the variable app.
func Line(s step.Step) string {
	if s.Verb == verb.ToMatchSnapshot {
		s.Args = []any{step.Code(block(s.Text(0)))}
	}
	return s.Go()
}

// block returns a literal that keeps a text's lines as lines, where Go allows that.
func block(text string) string {
	for line := range strings.SplitSeq(text, "\n") {
		if !selector.Backquotable(line) {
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
	body, err := t.body(folder)
	if err != nil {
		return nil, err
	}
	source := fmt.Sprintf("package %s\n\n%s\n// %s is a draft that qtpw recorded. Review its locators, and assert what matters.\nfunc %[3]s(t *testing.T) {\n%s}\n",
		survey(path).packageName, body.importDeclaration(), t.FuncName(path), body)
	return format.Source([]byte(source))
}

// FuncName returns the name of the test's function in the file at a path, which no other file of its folder uses.
func (t *Test) FuncName(path string) string {
	_, file := filepath.Split(path)
	return survey(path).freeTestName(cmp.Or(t.Name, strings.TrimSuffix(file, "_test.go"), programName(t.Launch)))
}

func (t *Test) body(folder string) (*body, error) {
	body := newBody()
	if err := body.start(cmp.Or(string(t.Start), launchCall(t.Launch, folder))); err != nil {
		return nil, err
	}
	for _, e := range t.entries {
		if e.step.Verb != nil {
			e.code = Line(t.withFilesFrom(folder, e.step))
		}
		if strings.HasPrefix(e.code, "//") {
			body.comment(e.code)
		} else if err := body.add(e.code, e.password); err != nil {
			return nil, err
		}
	}
	return body, nil
}

// withFilesFrom has a step name its files as a test in a folder should.
func (t *Test) withFilesFrom(folder string, s step.Step) step.Step {
	if s.Verb != verb.ChooseFiles && s.Verb != verb.DropFiles {
		return s
	}
	paths := s.Texts()
	s.Args = make([]any, len(paths))
	for i, path := range paths {
		s.Args[i] = pathFrom(folder, path)
		if inHome, err := filepath.Rel(t.Home, path); t.Home != "" && err == nil && filepath.IsLocal(inHome) {
			s.Args[i] = step.Code("filepath.Join(app.HomeDir(), " + step.Literal(filepath.ToSlash(inHome)) + ")")
		}
	}
	return s
}

// NewFileName returns a name for the test's file, after its program, that nothing in the working folder has.
func (t *Test) NewFileName() string {
	// Joined, since go test would take the end of "app_windows_test.go" for a platform.
	stem := cmp.Or(strings.ToLower(strings.Join(words(programName(t.Launch)), "")), "app")
	name := stem + "_test.go"
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s%d_test.go", stem, n)
	}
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
