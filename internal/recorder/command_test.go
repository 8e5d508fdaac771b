package recorder_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

func TestALaunchedAppIsSavedWhenItCrashes(t *testing.T) {
	t.Parallel()
	p, script := sitDown(t, t.TempDir()), testdata(t, "form.py")
	p.record("--", python, script, "6")
	pid := p.search(1, "--name", "^Form", "getwindowpid")
	var crash image.Point
	require.NoError(t, qt.Run(t.Context(), func(looking qt.T) { // which must end first, or the crash would fail it
		p.App = qt.Attach(looking, pid, qt.Timeout(wait))
		p.walk("File", "Save")
		p.await(`"Save"`)
		p.tell("u")
		p.await("taken back")
		p.walk("File")
		crash = middle(p.GetByRole("menuitem", "Crash"))
	}))
	p.clickAt(crash, 1)

	assert.Equal(t, `app.Menu("File", "Crash").Click()`+"\n", p.saved())
	assert.Contains(t, p.printed.String(), "the app crashed with SIGABRT")
	source, err := os.ReadFile(p.file)
	require.NoError(t, err)
	assert.Contains(t, string(source), `qt.Launch(t, "`+python+`", qt.Args("`+script+`", "6"))`)
}

func TestPickingIsShownAndKeptFromTheApp(t *testing.T) {
	t.Parallel()
	p := attach(t, t.TempDir(), python, testdata(t, "form.py"), "5")
	p.enter(p.GetByLabel("Title"))
	box := p.GetByRole("checkbox").Bounds()

	p.tell("i")
	p.await("picking")
	p.moveTo(box.Min.Add(image.Pt(8, 10)))
	p.search(2, "--pid", p.PID()) // the outline is a window
	p.write("x")
	p.xdotool("click", 1)

	assert.Contains(t, p.stop("ToHave"), `qt.Expect(app.GetByRole("checkbox", "Urgent")).ToHaveScreenshot("checkbox-1")`)
	qt.Expect(p.GetByRole("checkbox")).Not().ToBeChecked()
	qt.Expect(p.GetByLabel("Title")).ToHaveText("")
	p.search(1, "--pid", p.PID())
}

func TestTheAppOutlivesTheRecorder(t *testing.T) {
	t.Parallel()
	p := attach(t, t.TempDir(), python, testdata(t, "form.py"), "6")
	title := p.GetByLabel("Title")
	p.enter(title)

	codegen := process.Process{Pid: int32(p.codegen.Process.Pid)}
	require.NoError(t, codegen.Suspend())
	p.write("abc")
	qt.Expect(title).ToHaveText("abc")
	require.NoError(t, codegen.Resume())
	require.Eventually(t, func() bool {
		p.press("End")
		return strings.Contains(p.printed.String(), "while qtpw was stopped")
	}, wait, tick)

	p.tell("p")
	p.await("picking")
	require.NoError(t, p.codegen.Process.Kill())
	_, _ = p.codegen.Process.Wait()
	p.write("d")
	qt.Expect(title).ToHaveText("abcd")
}

func TestAFileIsNotOverwrittenUnasked(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "mine_test.go")
	require.NoError(t, os.WriteFile(file, []byte("mine"), 0o600))
	output, err := exec.Command(qtpw, "codegen", "-o", file, "--", "kcalc").CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(output), "exists: choose another name, or give --force")
	kept, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "mine", string(kept))
}

// convertsBack checks that the trace of a test that was run gives that test again.
func convertsBack(t *testing.T, folder, name string) {
	want, err := os.ReadFile(filepath.Join(folder, strings.ToLower(name)+"_test.go"))
	require.NoError(t, err)
	again := filepath.Join(t.TempDir(), "again_test.go")
	output, err := exec.Command(qtpw, "codegen", "-o", again, "--trace", filepath.Join(folder, "qtpw-results", "Test"+name, "trace.qtpw")).CombinedOutput()
	require.NoError(t, err, "%s", output)
	got, err := os.ReadFile(again)
	require.NoError(t, err)
	_, wantCode, _ := strings.Cut(string(want), "import")
	assert.Contains(t, string(got), wantCode)
}
