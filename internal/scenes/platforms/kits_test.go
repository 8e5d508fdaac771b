//go:build platforms

package platforms_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// Packages, by their folders under internal.
var (
	everyKit  = []string{"scenes/steps", "scenes/widgets", "scenes/quick"}
	sinceQt68 = []string{"scenes/newer"}
	inPython  = []string{"scenes/python"}
)

// TestKits runs the scenes on each kit twice: with an agent built on that kit, and with the one built on the system's Qt.
func TestKits(t *testing.T) {
	binaries := t.TempDir()
	for _, run := range []struct {
		kit      fixture.Kit
		packages []string
	}{
		{fixture.Kit{Name: "qt6.8"}, slices.Concat(everyKit, sinceQt68)},
		{fixture.Kit{Name: "qt6.12"}, slices.Concat(everyKit, sinceQt68)},
		{fixture.Kit{Name: "qt6.8", Binding: "PySide6"}, slices.Concat(everyKit, inPython)},
		{fixture.Kit{Name: "qt5.15", Binding: "PySide2"}, slices.Concat(everyKit, inPython)},
		{fixture.Kit{Name: "qt5.15", Binding: "PyQt5"}, slices.Concat(everyKit, inPython)},
	} {
		for _, built := range []struct{ name, on string }{{"own", run.kit.Prefix(t)}, {"system", "/usr"}} {
			t.Run(cmp.Or(run.kit.Binding, run.kit.Name)+"/"+built.name, func(t *testing.T) {
				t.Setenv("FIXTURE_KIT", run.kit.Name)
				t.Setenv("FIXTURE_BINDING", run.kit.Binding)
				t.Setenv("QTPW_QT", built.on)
				requireKitInUse(t, run.kit, built.on)
				for _, folder := range run.packages {
					t.Run(filepath.Base(folder), func(t *testing.T) { runPackage(t, binaries, folder) })
				}
				if slices.Contains(run.packages, sinceQt68[0]) {
					t.Run("popup windows", func(t *testing.T) { withPopupWindows(t, binaries) })
				}
			})
		}
	}
}

// The preview host is a program, which links less easily against a foreign kit than the agent does.
func TestPreviewOnAnotherKit(t *testing.T) {
	prefix := fixture.Kit{Name: "qt6.12"}.Prefix(t)
	t.Setenv("QTPW_QT", prefix)
	app := qt.Preview(t, "testdata/ready/Greeter.qml")
	app.GetByRole("button", "Greet").Click()
	qt.Expect(app.GetByRole("button")).ToHaveText("Hello")
	assert.Contains(t, loadedFiles(t, app), prefix+"/lib/libQt6Quick.so")
}

// withPopupWindows runs the scenes that open popups again, in a style where each popup is a window.
func withPopupWindows(t *testing.T, binaries string) {
	styles, err := filepath.Abs("testdata/styles")
	require.NoError(t, err)
	t.Setenv("QML_IMPORT_PATH", styles)
	t.Setenv("QT_QUICK_CONTROLS_STYLE", "Windowed")
	// Qt itself shows no such popup for a scene in a window container.
	runPackage(t, binaries, "scenes/quick", "-test.run=Menu|Popup|Tooltip|Combo|Select|RightToLeft|InsideWidgets",
		"-test.skip=InsideWidgets/container")
}

// requireKitInUse checks that a scene has loaded the Qt, the binding and the agent that its run is named for.
func requireKitInUse(t *testing.T, kit fixture.Kit, builtOn string) {
	major := kit.Majors()[0]
	app := qt.Launch(t, fixture.Build(t, major, "../steps/testdata/desk"))
	defer app.Close()
	loaded := loadedFiles(t, app)
	require.Contains(t, loaded, fmt.Sprintf("%s/lib/libQt%dCore.so.%s.", kit.Prefix(t), major, strings.TrimPrefix(kit.Name, "qt")))
	if kit.Binding != "" {
		require.Contains(t, loaded, kit.Binding+"/QtWidgets.")
	}
	want, err := agent.ForMajor(t.Context(), major, agent.Options{Kit: builtOn})
	require.NoError(t, err)
	require.Contains(t, loaded, want.Library())
}

func loadedFiles(t *testing.T, app *qt.App) string {
	maps, err := os.ReadFile(fmt.Sprintf("/proc/%d/maps", app.PID()))
	require.NoError(t, err)
	files := regexp.MustCompile(`(?m) /.*$`).FindAllString(string(maps), -1)
	return strings.Join(slices.Compact(files), "\n")
}

// runPackage runs a package's tests, and compiles them only the first time.
func runPackage(t *testing.T, binaries, folder string, flags ...string) {
	dir, binary := filepath.Join("..", "..", folder), filepath.Join(binaries, filepath.Base(folder))
	if _, err := os.Stat(binary); err != nil {
		output, err := exec.Command("go", "test", "-c", "-tags", "platforms", "-o", binary, dir).CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	tests := exec.CommandContext(t.Context(), binary, append(flags, "-test.v", "-test.timeout=20m")...)
	tests.Dir = dir
	output, err := tests.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, regexp.MustCompile(`(?m)^\s*(=== (RUN|PAUSE|CONT)|--- (PASS|SKIP)).*\n`).ReplaceAll(output, nil))
	}
	passed, skipped := strings.Count(string(output), "\n--- PASS"), strings.Count(string(output), "--- SKIP")
	assert.Greater(t, passed, skipped)
	t.Logf("%d tests passed, and %d are for another Qt", passed, skipped)
}
