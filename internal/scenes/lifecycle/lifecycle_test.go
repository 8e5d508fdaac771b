// Package lifecycle_test holds the scenes in which an app starts, ends or fails.
package lifecycle_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func life(t *testing.T, major int) string { return fixture.Build(t, major, "testdata/life") }

// prebuilt returns the app on Qt 5 and on Qt 6, for a test that goes on to change the compiler's environment too.
func prebuilt(t *testing.T) []string {
	programs := []string{life(t, 5), life(t, 6)}
	for _, program := range programs {
		qt.Launch(t, program).Close()
	}
	return programs
}

// beside returns another program of the same project.
func beside(t *testing.T, major int, name string) string {
	return filepath.Join(filepath.Dir(life(t, major)), name)
}

func eachQt(t *testing.T, test func(t *testing.T, program string)) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) { test(t, life(t, major)) })
}

// failure runs steps that must fail.
func failure(t *testing.T, steps func(qt.T)) error {
	t.Helper()
	err := qt.Run(t.Context(), steps)
	require.Error(t, err)
	return err
}

func launchFailure(t *testing.T, program string, options ...qt.Option) error {
	t.Helper()
	return failure(t, func(t qt.T) { qt.Launch(t, program, options...) })
}

// script returns a shell script. Its interpreter is launched with it: the kernel refuses to run a file that a child
// of a parallel test still has open for writing, between its fork and its exec.
func script(text string, args ...string) qt.Option {
	return qt.Args(append([]string{"-c", text, "script"}, args...)...)
}

// inApp returns what a shell command prints when the app starts it.
func inApp(app *qt.App, command string) string {
	app.GetByID("name").Fill(command)
	app.GetByRole("button", "Run").Click()
	return app.GetByID("result").Text()
}

func greet(app *qt.App) {
	app.GetByRole("button", "Greet").Click()
	qt.Expect(app.GetByID("result")).ToHaveText("hello")
}

func exists(pid int) bool {
	_, err := os.Stat("/proc/" + strconv.Itoa(pid))
	return err == nil
}
