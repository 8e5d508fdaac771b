// Package windows_test holds what is particular to Windows. `make test-windows` runs it under Wine.
package windows_test

import (
	"bufio"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

const (
	patience = time.Minute
	tick     = 10 * time.Millisecond
)

var qtpw string // the command

func TestMain(m *testing.M) {
	fixture.WithOwnRegistry(func() {
		var err error
		if qtpw, err = fixture.Command(os.Getenv("XDG_RUNTIME_DIR")); err != nil {
			panic(err)
		}
		m.Run()
	})
}

func tenant(t *testing.T) string { return fixture.Build(t, 6, "testdata/tenant") }

func click(app *qt.App, button string) { app.GetByRole("button", button).Click() }

// addsUp checks that the app can be driven.
func addsUp(app *qt.App) {
	app.T().Helper()
	click(app, "Add")
	qt.Expect(app.GetByID("total")).ToHaveText("1")
}

func launchFailure(t *testing.T, program string, options ...qt.Option) error {
	return qt.Run(t.Context(), func(t qt.T) { qt.Launch(t, program, options...) })
}

// shell runs the command to its end, and returns its output.
func shell(t *testing.T, args ...string) string {
	t.Helper()
	output, err := exec.Command(qtpw, args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}

// started starts a program that is killed with the test, and returns the lines of its output.
func started(t *testing.T, command *exec.Cmd) *bufio.Scanner {
	output, err := command.StdoutPipe()
	require.NoError(t, err)
	command.Stderr = command.Stdout
	require.NoError(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	return bufio.NewScanner(output)
}

func number(t *testing.T, text string) int {
	n, err := strconv.Atoi(text)
	require.NoError(t, err)
	return n
}
