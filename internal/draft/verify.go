package draft

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/snapshot"
)

// File is a draft as a Go test.
type File struct {
	Source []byte
	Test   string // the function's name

	path      string
	asserts   bool
	passwords []string // NAME=value
}

// Verdict is how a trial of a test ended.
type Verdict string

// The verdicts.
const (
	Passed     Verdict = "passed"
	Failed     Verdict = "failed"
	Uncompiled Verdict = "does not compile"
	NotRun     Verdict = "did not run"
)

// Notes returns lines on what a reviewer must know.
func (f File) Notes() (notes string) {
	if !f.asserts {
		notes = "It asserts nothing, so a pass shows only that its steps can be done.\n"
	}
	for _, entry := range f.passwords {
		name, _, _ := strings.Cut(entry, "=")
		notes += "It reads a password from the environment variable " + name + ".\n"
	}
	return notes
}

const setUp = "The test needs Go, and a module that requires qtpw: go mod init NAME, then go get github.com/qtpw/qtpw/qt.\n"

// Verify compiles the file, which must have been saved, and runs its test. Unless that passes, it returns the output.
func (f File) Verify(ctx context.Context, progress func(string)) (_ Verdict, output string) {
	scratch, err := os.MkdirTemp("", "qtpw-draft-")
	if err != nil {
		return NotRun, err.Error()
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	binary := filepath.Join(scratch, "draft.test.exe")

	progress("compiling " + f.path)
	switch output, ok := f.run(ctx, nil, "go", "test", "-c", "-o", binary, "."); {
	case ctx.Err() != nil:
		return NotRun, ctx.Err().Error()
	case !ok && regexp.MustCompile(`go\.(mod|sum)|no required module|executable file not found`).MatchString(output):
		return Uncompiled, shortened(output) + setUp
	case !ok:
		return Uncompiled, shortened(output)
	}
	progress("running " + f.Test)
	env := append([]string{"QTPW_SHARD="}, f.passwords...)
	switch output, ok := f.run(ctx, env, binary, "-test.v", "-test.timeout=10m", "-test.run=^"+regexp.QuoteMeta(f.Test)+"$"); {
	case ctx.Err() != nil:
		return NotRun, ctx.Err().Error()
	case ok && strings.Contains(output, "\n--- PASS: "+f.Test+" ("):
		return Passed, ""
	case strings.Contains(output, "=== RUN") && !ok:
		return Failed, shortened(output)
	default: // a name such as x_windows_test.go leaves the file out
		return NotRun, shortened(output)
	}
}

func (f File) run(ctx context.Context, env []string, program string, args ...string) (output string, ok bool) {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.WaitDelay = filepath.Dir(f.path), time.Second
	command.Env = append(command.Environ(), env...)
	text, err := command.CombinedOutput()
	if len(text) == 0 && err != nil {
		return err.Error(), false
	}
	return string(text), err == nil
}

func shortened(output string) string {
	const longest = 3000
	return snapshot.Cut(strings.TrimSpace(output), longest) + "\n"
}
