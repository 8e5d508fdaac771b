package lifecycle_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

// afterClick returns the failure of a test that clicks a fatal button, and would wait an hour for the result.
func afterClick(t *testing.T, button, program string, options ...qt.Option) error {
	return failure(t, func(t qt.T) {
		app := qt.Launch(t, program, append(options, qt.Timeout(time.Hour))...)
		app.GetByRole("button", button).Click()
		qt.Expect(app.GetByID("result")).ToHaveText("done")
	})
}

func TestACrashIsReportedAtOnce(t *testing.T) {
	for button, wants := range map[string][]string{
		"Segfault":             {"crashed", "SIGSEGV (segmentation fault)", "about to write through null", "ledger::corrupt() (main.cpp:28)"},
		"Segfault in a thread": {"SIGSEGV", "ledger::corrupt()"},
		"Overflow":             {"SIGSEGV", "ledger::recurse(int)"},
		"Abort":                {"SIGABRT (aborted)", "the ledger does not balance", "QMessageLogger::fatal"},
		"Exit":                 {"exited", "status 3"},
	} {
		t.Run(button, func(t *testing.T) {
			eachQt(t, func(t *testing.T, program string) {
				direct := afterClick(t, button, program)
				// This script hides the app's status, and outlives it.
				wrapped := afterClick(t, button, "sh", script(`"$1"; sleep 600`, program))
				for _, err := range []error{direct, wrapped} {
					assert.ErrorIs(t, err, qt.ErrCrashed)
					for _, want := range wants {
						assert.ErrorContains(t, err, want)
					}
					assert.NotContains(t, err.Error(), "libqtpw.so:", "Qt 6 complains of the agent for Qt 5")
				}
			})
		})
	}
}

func TestTheAppsOwnCrashHandlerStillRuns(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := afterClick(t, "Segfault", program, qt.Args("--own-handler"))
		assert.ErrorContains(t, err, "the app's own handler ran")
		assert.ErrorContains(t, err, "SIGSEGV")
		assert.ErrorContains(t, err, "ledger::corrupt()")
	})
}

func TestAFreezeSaysWhere(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := failure(t, func(t qt.T) {
			app := qt.Launch(t, program)
			qt.Expect(app.Window("Life")).ToBeVisible()
			app.Within(time.Second).GetByRole("button", "Freeze").Click()
			qt.Expect(app.GetByID("result")).Within(time.Second).ToHaveText("done")
		})
		assert.ErrorIs(t, err, qt.ErrFrozen)
		assert.ErrorContains(t, err, "frozen")
		assert.ErrorContains(t, err, "about to spin")
		assert.ErrorContains(t, err, "ledger::spin()")
	})
}

func TestAnEndBeforeTheFirstWindow(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := launchFailure(t, program, qt.Args("--exit"), qt.StartTimeout(time.Hour))
		assert.ErrorIs(t, err, qt.ErrCrashed)
		assert.ErrorContains(t, err, "life exited with status 4 before it showed a window\n    app said  no licence file")

		err = launchFailure(t, program, qt.Args("--crash"), qt.StartTimeout(time.Hour))
		assert.ErrorContains(t, err, "life crashed with SIGSEGV (segmentation fault) before it showed a window")
		assert.ErrorContains(t, err, "#0  ledger::corrupt()")

		err = launchFailure(t, "sh", script(`"$1" --crash; true`, program), qt.StartTimeout(time.Hour))
		assert.ErrorContains(t, err, "crashed with SIGSEGV")
		assert.ErrorContains(t, launchFailure(t, "sh", script(`"$1" --exit; exit 9`, program)), "sh exited with status 9")

		err = launchFailure(t, "sh", script(`"$1" --exit; sleep 600`, program), qt.StartTimeout(2*time.Second))
		assert.ErrorContains(t, err, "sh showed no window within 2s")
		assert.ErrorContains(t, err, "exited with status 4")

		err = launchFailure(t, program, qt.Args("--freeze"), qt.StartTimeout(2*time.Second))
		assert.ErrorIs(t, err, qt.ErrFrozen)
		assert.ErrorContains(t, err, "life is frozen: in 2s it has not come to handle events")
		assert.ErrorContains(t, err, "#0  ledger::spin()")
	})
}

func TestRestartKeepsTheHomeAndTheLocators(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		app := qt.Launch(t, program, qt.Args("--single"))
		name, first := app.GetByID("name"), app.PID()
		name.Fill("Ada")
		app.Restart()
		qt.Expect(name).ToHaveValue("Ada")
		assert.False(t, exists(first))

		app.GetByRole("button", "Exit").Click()
		assert.Equal(t, 3, app.WaitForExit())
		app.Restart()
		name.Fill("Grace")
		app.Close()
		assert.Equal(t, 0, app.WaitForExit())
		app.Restart()
		qt.Expect(name).ToHaveValue("Grace")
	})
}

func TestAnAppThatIsSlowToCloseKeepsItsSettings(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		app := qt.Launch(t, program, qt.Args("--slow-to-close"))
		app.Close()
		assert.FileExists(t, filepath.Join(app.HomeDir(), settingsFile))
	})
}

func TestAPromptToSaveCannotHangClose(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		app := qt.Launch(t, program, qt.Args("--prompt"))
		app.Close()
		assert.False(t, exists(app.PID()))
		app.Close()
	})
}

func TestWaitingForAnAppThatStays(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := failure(t, func(t qt.T) { qt.Launch(t, program).Within(50 * time.Millisecond).WaitForExit() })
		assert.ErrorIs(t, err, qt.ErrTimeout)
		assert.ErrorContains(t, err, "WaitForExit() timed out after 50ms")
	})
}

func TestACrashAfterTheLastStepFailsTheTest(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := failure(t, func(inner qt.T) { crash(t, qt.Launch(inner, program)) })
		assert.ErrorIs(t, err, qt.ErrCrashed)
		assert.ErrorContains(t, err, "the app crashed with SIGSEGV (segmentation fault) after the last step")

		expected := qt.Launch(t, program)
		crash(t, expected)
		assert.Equal(t, 139, expected.WaitForExit())
	})
}

func TestACrashWhileQuittingShowsInTheExitCode(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		qt.Launch(t, program, qt.Args("--crash-on-close")) // and nowhere else

		app := qt.Launch(t, program, qt.Args("--crash-on-close"))
		app.Close()
		assert.Equal(t, 139, app.WaitForExit())
	})
}
