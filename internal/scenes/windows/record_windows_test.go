package windows_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/windows"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
	"github.com/qtpw/qtpw/trace"
)

var user32 = windows.NewLazySystemDLL("user32.dll")

// personClicks clicks through Windows' own input queue, as a mouse does.
func personClicks(target qt.Locator) {
	const leftDown, leftUp = 2, 4
	box := target.Bounds()
	_, _, _ = user32.NewProc("SetCursorPos").Call(uintptr(box.Min.X+8), uintptr(box.Min.Y+box.Dy()/2))
	for _, event := range []uintptr{leftDown, leftUp} {
		_, _, _ = user32.NewProc("mouse_event").Call(event, 0, 0, 0, 0)
	}
}

func personTypes(keys string) {
	const down, up = 0, 2
	for _, key := range strings.ToUpper(keys) {
		for _, event := range []uintptr{down, up} {
			_, _, _ = user32.NewProc("keybd_event").Call(uintptr(key), 0, event, 0)
		}
	}
}

func TestCodegenRecordsAPerson(t *testing.T) {
	running := fixture.Run(t, onTheDesktop, tenant(t), "Recorded")
	app := qt.Attach(t, running.PID)
	qt.Expect(app.Window("Recorded")).ToBeVisible()

	file := filepath.Join(t.TempDir(), "recorded_test.go")
	codegen := exec.Command(qtpw, "codegen", "--pid", strconv.Itoa(running.PID), "-o", file)
	keys, err := codegen.StdinPipe()
	require.NoError(t, err)
	lines := started(t, codegen)
	await := func(text string) {
		t.Helper()
		for lines.Scan() {
			if t.Log(lines.Text()); strings.Contains(lines.Text(), text) {
				return
			}
		}
		t.Fatalf("codegen ended without %q", text)
	}
	await("Recording")
	personClicks(app.GetByLabel("Name"))
	personTypes("ada")
	qt.Expect(app.GetByLabel("Name")).ToHaveValue("ada")
	personClicks(app.GetByRole("checkbox"))
	personClicks(app.GetByRole("button", "Add"))
	await(`"Add"`)
	_, err = io.WriteString(keys, "q")
	require.NoError(t, err)
	await(filepath.Base(file))

	source, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Regexp(t, `qt.Launch\(t, .*tenant.exe., qt.Args\("Recorded"\)\)

.*"Name"\).Fill\("ada"\)
.*"Agree"\).Check\(\)
.*"Add"\).Click\(\)
}`, string(source))
}

func TestATraceHoldsStepsAndPictures(t *testing.T) {
	results := t.TempDir()
	t.Setenv("QTPW_TRACE", "on")
	t.Setenv("QTPW_OUTPUT", results)
	t.Run("add", func(t *testing.T) { addsUp(qt.Launch(t, tenant(t))) })
	path := filepath.Join(results, t.Name()+".add", "trace.qtpw")
	recorded, err := trace.Open(path)
	require.NoError(t, err)
	defer func() { _ = recorded.Close() }()

	at := slices.IndexFunc(recorded.Steps, func(step trace.Step) bool { return strings.HasSuffix(step.Title, ".Click()") })
	require.GreaterOrEqual(t, at, 0)
	step, player := recorded.Steps[at], recorded.Player()
	before, err := player.Picture(step.Before, recorded.Extent(step.Before), 1)
	require.NoError(t, err)
	was := slices.Clone(before.Pix)
	after, err := player.Picture(step.After, recorded.Extent(step.Before), 1)
	require.NoError(t, err)
	assert.False(t, bytes.Equal(was, after.Pix), "the click shows")

	assert.Contains(t, shell(t, "codegen", "--trace", path), `app.GetByRole("button", "Add").Click()`)
	assert.Contains(t, shell(t, "show", "--text", path), `ToHaveText("1")`)
}
