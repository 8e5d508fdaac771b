package lifecycle_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

func TestSplashScreenAndLoginBeforeTheEventLoop(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		app := qt.Launch(t, program, qt.Args("--splash", "--login"))
		app.Window("Loading").Click()
		app.GetByPlaceholder("Password").Fill("sesame")
		app.GetByRole("button", "Enter").Click()
		greet(app)
	})
}

func TestASecondApplicationObjectIsNamedAsTheCause(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := launchFailure(t, program, qt.Args("--probe"), qt.StartTimeout(2*time.Second))
		assert.ErrorContains(t, err, "destroyed its first QGuiApplication")
	})
}

func TestArgumentsFolderAndVariablesArriveIntact(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		dir := filepath.Join(t.TempDir(), "mes données")
		require.NoError(t, os.Mkdir(dir, 0o700))
		here, _ := os.Getwd()
		relative, err := filepath.Rel(here, program)
		require.NoError(t, err)

		app := qt.Launch(t, relative, qt.Dir(dir), qt.Args("a b", "$HOME"), qt.Args("日本語"), qt.Env("GREETING", "x=é"))
		qt.Expect(app.GetByID("folder")).ToHaveText(dir)
		qt.Expect(app.GetByID("arguments")).ToHaveText("a b|$HOME|日本語")
		assert.Equal(t, "x=é", inApp(app, "echo $GREETING"))
	})
}

func TestAnAppWithoutAWindow(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		app := qt.Launch(t, program, qt.Args("--windowless"), qt.Windowless())
		qt.Expect(app.GetByRole("window")).ToHaveCount(0)

		err := launchFailure(t, program, qt.Args("--windowless"), qt.StartTimeout(2*time.Second))
		assert.ErrorIs(t, err, qt.ErrTimeout)
		assert.ErrorContains(t, err, "life showed no window within 2s")
		assert.ErrorContains(t, err, "use Windowless()")
	})
}

func TestWrapperScripts(t *testing.T) {
	for name, text := range map[string]string{
		"exec":              `exec "$1"`,
		"child":             `"$1"; echo over`,
		"in the background": `setsid "$1" & exit 0`,
		"after Qt helpers":  `"$1" --exit; "$1" --windowless & sleep 600 & "$1"`,
		"own plugin path":   `QT_PLUGIN_PATH=/bundle/plugins "$1"`,
		"own preload":       `LD_PRELOAD=libresolv.so.2 "$1"`,
	} {
		t.Run(name, func(t *testing.T) {
			eachQt(t, func(t *testing.T, program string) {
				app := qt.Launch(t, "sh", script(text, program))
				command, err := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", app.PID()))
				require.NoError(t, err)
				assert.Equal(t, program+"\x00", string(command))
				app.GetByRole("button", "Exit").Click()
				assert.Equal(t, 3, app.WaitForExit())
			})
		})
	}
}

func TestAScriptThatShutsTheAgentOut(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		err := launchFailure(t, "sh", script(`env -i QT_QPA_PLATFORM=offscreen HOME="$HOME" XDG_RUNTIME_DIR="$XDG_RUNTIME_DIR" "$1"`, program), qt.StartTimeout(2*time.Second))
		assert.ErrorContains(t, err, "did not load the agent")
		assert.ErrorContains(t, err, "its environment was cleared")

		err = launchFailure(t, "sh", script(`QT_QPA_PLATFORM=xcb exec "$1"`, program))
		assert.ErrorContains(t, err, "use the Xvfb display")
	})
}

func TestPresetVariablesSurviveAndHelpersRunWithoutTheAgent(t *testing.T) {
	programs := prebuilt(t)
	t.Setenv("QT_PLUGIN_PATH", "/their/plugins")
	t.Setenv("LD_PRELOAD", "libresolv.so.2")
	t.Setenv("QT_QPA_PLATFORM", "wayland")
	for _, program := range programs {
		app := qt.Launch(t, "sh", script(`"$1"`, program))
		qt.Expect(app.GetByID("platform")).ToHaveText("offscreen")
		assert.Equal(t, "/their/plugins libresolv.so.2", inApp(app, "echo $QT_PLUGIN_PATH $LD_PRELOAD"))
		assert.Equal(t, "0", inApp(app, "env | grep -c -e ^QTPW_ -e ^QT_QPA_GENERIC_PLUGINS"))
		assert.Equal(t, "4", inApp(app, fmt.Sprintf("'%s' --exit; echo $?", program)))
	}
}

func TestProgramsThatCannotBeDriven(t *testing.T) {
	dir := t.TempDir()
	file := func(name, text string, mode os.FileMode) string {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), mode))
		return filepath.Join(dir, name)
	}
	for program, want := range map[string]string{
		"./build/mail":                         "build/mail does not exist; build it first",
		"no-such-app":                          `there is no program "no-such-app" on PATH`,
		dir:                                    "is a folder",
		"sleep":                                "sleep is not a Qt program",
		beside(t, 6, "static"):                 "links Qt statically, so it cannot load the agent; test a build that",
		file("plain", "#!/bin/sh\n", 0o600):    "is not executable",
		file("crlf", "#!/bin/sh\r\n", 0o700):   "ends in CRLF",
		file("lost", "#!/no/python\n", 0o700):  `its interpreter "/no/python" does not exist`,
		file("bom", "\ufeff#!/bin/sh", 0o700):  "a script with #! as its first bytes",
		file("console", "#!/bin/sh\n:", 0o700): "it is not a Qt program",
	} {
		assert.ErrorContains(t, launchFailure(t, program), want)
	}
}

func TestOptionsThatCannotBeHonoured(t *testing.T) {
	t.Parallel()
	for want, options := range map[string][]qt.Option{
		"Scale(0)":                             {qt.Scale(0)},
		"the scale is 9":                       {qt.Scale(9)},
		"ScreenSize(0, 600)":                   {qt.ScreenSize(0, 600)},
		"the screen would have 20000×2000":     {qt.ScreenSize(10000, 1000), qt.Scale(2)},
		"whose size qtpw cannot set":           {qt.Display(qt.Headed), qt.ScreenSize(800, 600)},
		`there is no display "vnc"`:            {qt.Display("vnc")},
		`"German" is not the name of a locale`: {qt.Locale("German")},
		`"xx_DE" is not the name of a locale`:  {qt.Locale("xx_DE")},
		`"Mars/Olympus" is not a time zone`:    {qt.TimeZone("Mars/Olympus")},
		"the working folder nowhere":           {qt.Dir("nowhere")},
		"give Home or HomeAt, not both":        {qt.Home(os.DirFS(".")), qt.HomeAt(t.TempDir())},
		"Timeout(5ns)":                         {qt.Timeout(5)},
		`Env("A=B", …)`:                        {qt.Env("A=B", "c")},
	} {
		assert.ErrorContains(t, launchFailure(t, life(t, 6), options...), want)
	}
}

func TestSwitchesBeatOptions(t *testing.T) {
	program := prebuilt(t)[1]
	t.Setenv("QTPW_DISPLAY", "offscreen")
	t.Setenv("QTPW_TIMEOUT", "70ms")
	err := failure(t, func(t qt.T) {
		qt.Launch(t, program, qt.Display(qt.Wayland), qt.Timeout(time.Hour)).GetByID("missing").Click()
	})
	assert.ErrorContains(t, err, "timed out after 70ms")

	t.Setenv("QTPW_TIMEOUT", "soon")
	assert.ErrorContains(t, launchFailure(t, program), `QTPW_TIMEOUT="soon"`)
}
