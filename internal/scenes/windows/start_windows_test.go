package windows_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/inject"
	"github.com/qtpw/qtpw/qt"
)

func kit(t *testing.T) string {
	found, err := agent.KitFor(6, "")
	require.NoError(t, err)
	return filepath.Dir(found.LibDir)
}

func withoutQt() qt.Option { return qt.Env("Path", filepath.Join(os.Getenv("SystemRoot"), "System32")) }

func TestAnAppAndAnAgentThatDifferAreRefused(t *testing.T) {
	t.Parallel()
	for want, disguise := range map[string]fixture.Disguise{
		`\(MSVC x64 release build\).* another compiler \(MinGW x64 release build\)`:              fixture.AsMSVC,
		`\(MinGW ARM64 release build\).* another architecture \(MinGW x64 release build\)`:       fixture.AsARM64,
		`\(MinGW x64 debug build\).* another debug or release build \(MinGW x64 release build\)`: fixture.AsDebug,
	} {
		program := fixture.Copy(t, tenant(t), filepath.Join(t.TempDir(), "other.exe"), disguise)
		err := launchFailure(t, program, withoutQt())
		assert.ErrorContains(t, err, "cannot load the agent in")
		assert.Regexp(t, want, err)
	}
	program := fixture.Copy(t, tenant(t), filepath.Join(t.TempDir(), "other.exe"), fixture.AsMSVC)
	assert.Regexp(t, `would load .*Qt6Gui.dll, which has another compiler`, launchFailure(t, program))
}

func TestAnAgentThatDiffersIsNamedBehindAScriptAndOnAttach(t *testing.T) {
	agents, script := t.TempDir(), filepath.Join(t.TempDir(), "start.cmd")
	own, err := agent.ForMajor(t.Context(), 6, agent.Options{Prebuilt: os.Getenv("QTPW_AGENT")})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(script, []byte(`@start /wait "" "`+tenant(t)+`"`), 0o700))
	running := fixture.Run(t, nil, tenant(t))
	t.Setenv("QTPW_AGENT", agents)

	const want = "which has another architecture (MinGW ARM64 release build)"
	fixture.Copy(t, own.Library(), filepath.Join(agents, `qt6\generic`, agent.LibraryName), fixture.AsARM64)
	assert.ErrorContains(t, qt.Run(t.Context(), func(t qt.T) { qt.Attach(t, running.PID) }), want)
	assert.ErrorContains(t, launchFailure(t, script, qt.StartTimeout(10*time.Second)), want)

	// Windows would refuse to load this one, and Wine does not.
	later := fixture.Copy(t, own.Library(), filepath.Join(agents, "later.dll"), fixture.AsLater)
	assert.Contains(t, inject.Lack(running.PID, later), "Qt6Core.dll lacks qVersio_")
	assert.Empty(t, inject.Lack(running.PID, own.Library()))
}

func TestAnAppWithoutItsDLLs(t *testing.T) {
	err := launchFailure(t, tenant(t), withoutQt())
	assert.ErrorContains(t, err, "a DLL is missing")
	assert.ErrorContains(t, err, "set QTPW_QT to the app's kit")

	t.Setenv("QTPW_QT", kit(t))
	addsUp(qt.Launch(t, strings.TrimSuffix(tenant(t), ".exe"), withoutQt()))
}

func TestADeployedApp(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Program Files é")
	program := fixture.Copy(t, tenant(t), filepath.Join(folder, "tenant.exe"))
	for _, name := range strings.Fields("Qt6Core Qt6Gui Qt6Widgets libstdc++-6 libgcc_s_seh-1 libwinpthread-1") {
		fixture.Copy(t, filepath.Join(kit(t), "bin", name+".dll"), filepath.Join(folder, name+".dll"))
	}
	fixture.Copy(t, filepath.Join(kit(t), `plugins\platforms\qwindows.dll`), filepath.Join(folder, `platforms\qwindows.dll`))
	addsUp(qt.Launch(t, program, withoutQt()))

	t.Setenv("PATH", "")
	assert.ErrorContains(t, launchFailure(t, program), "was deployed without Qt's offscreen plugin")
}

func TestABatchFile(t *testing.T) {
	t.Parallel()
	script := filepath.Join(t.TempDir(), "start.cmd")
	require.NoError(t, os.WriteFile(script, []byte("@start /wait \"\" \""+tenant(t)+"\" %1\r\n"), 0o700))
	app := qt.Launch(t, script, qt.Args("Scripted"))
	qt.Expect(app.Window("Scripted")).ToBeVisible()
	click(app, "Exit")
	assert.Equal(t, 7, app.WaitForExit())

	assert.ErrorContains(t, launchFailure(t, script, qt.Args("a&b")), `cmd.exe would read the argument "a&b" as a command`)
}

func TestArgumentsStayText(t *testing.T) {
	t.Parallel()
	const title = `a "b" & c\ %PATH% 山田\`
	qt.Expect(qt.Launch(t, tenant(t), qt.Args(title)).Window(title)).ToBeVisible()
}

func TestWhatIsNoProgram(t *testing.T) {
	t.Parallel()
	text := filepath.Join(t.TempDir(), "app.exe")
	require.NoError(t, os.WriteFile(text, []byte("words"), 0o700))
	for program, want := range map[string]string{
		text: "is not a program for this machine", filepath.Dir(text): "is a folder", "./missing": "does not exist",
		"missing": "there is no program", qtpw: "it is not a Qt program",
	} {
		assert.ErrorContains(t, launchFailure(t, program), want)
	}
}

func TestGoCachesNoResult(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "log")
	output, err := exec.Command(os.Args[0], "-test.run=TestArgumentsStayText", "-test.testlogfile="+log).CombinedOutput()
	require.NoError(t, err, "%s", output)
	text, err := os.ReadFile(log)
	require.NoError(t, err)
	assert.False(t, bytes.HasSuffix(text, []byte("\n")), "the go command keeps a result whose log is whole")
}
