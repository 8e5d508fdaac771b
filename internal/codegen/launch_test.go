package codegen_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/trace"
)

func TestSpecOfARunningProcess(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "my notes"), nil, 0o600))
	command := exec.CommandContext(t.Context(), "tail", "-f", "my notes")
	command.Dir, command.Env = dir, []string{"LANG=de_CH.UTF-8", "PYTHONPATH=/src", "TOKEN=private"}
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })

	want := launch.Spec{Program: "tail", Args: []string{"-f", "my notes"}, Dir: dir, Locale: "de_CH", Env: []string{"PYTHONPATH=/src"}}
	assert.EventuallyWithT(t, func(t *assert.CollectT) { // the kernel lays out the arguments after Start has returned
		spec, err := codegen.SpecOf(command.Process.Pid)
		require.NoError(t, err)
		assert.Equal(t, want, spec)
	}, 10*time.Second, time.Millisecond)
}

func TestOnlyStepsComeOutOfATrace(t *testing.T) {
	t.Parallel()
	recorded := &trace.Trace{Steps: []trace.Step{
		{Title: "two\nlines", Group: true},
		{Title: `app.GetByID("a").Click()`, Retried: true},
		{Title: `app.GetByID("b").Click()`, Retried: true, Failure: "not yet"},
		{Title: `app.GetByID("a").Click()`, Retried: true},
		{Title: `app.GetByID("b").Click()`, Retried: true},
		{Title: `app.Type(os.Getenv("HOME"))`},
		{Title: `app.Type("cut sh…`},
	}}
	_, err := codegen.FromTrace(recorded)
	require.ErrorContains(t, err, "which program")

	recorded.Environment = []trace.Fact{{Name: "program", Value: "mail"}, {Name: "arguments", Value: `"a b" "\""`}}
	test, err := codegen.FromTrace(recorded)
	require.NoError(t, err)
	assert.Contains(t, sourceOf(t, *test, ""), `app := qt.Launch(t, "mail", qt.Args("a b", `+"`\"`"+`))

	// two lines
	app.GetByID("a").Click()
	app.GetByID("b").Click()
	// app.Type(os.Getenv("HOME"))
	// app.Type("cut sh…
}`)
}
