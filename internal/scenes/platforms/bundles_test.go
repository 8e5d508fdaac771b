//go:build platforms

package platforms_test

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/elfdeps"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func bundleTool(t *testing.T, program string, args ...string) {
	t.Helper()
	output, err := exec.Command(program, args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// copyInto copies in another process, so that no child of this one holds a program open for writing.
func copyInto(t *testing.T, dir string, files ...string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(dir, 0o700))
	bundleTool(t, "cp", append([]string{"--dereference", "--target-directory", dir}, files...)...)
}

// bundle makes a folder as linuxdeploy does: an app, its kit's libraries under their short names, the plugins of these
// platforms, a qt.conf and a launcher.
func bundle(t *testing.T, kit fixture.Kit, platforms ...string) (root string) {
	t.Helper()
	root, prefix := filepath.Join(t.TempDir(), "My Café.AppDir"), kit.Prefix(t)
	objects := []string{kit.Build(t, kit.Majors()[0], "testdata/bundled")}
	copyInto(t, root, "testdata/AppRun")
	copyInto(t, root+"/usr/bin", objects[0])
	bundleTool(t, "patchelf", "--set-rpath", "$ORIGIN/../lib", root+"/usr/bin/bundled")
	require.NoError(t, os.WriteFile(root+"/usr/bin/qt.conf", []byte("[Paths]\nPrefix = ../\nPlugins = plugins\n"), 0o600))
	plugins := map[int]string{5: "plugins", 6: "lib/qt6/plugins"}[kit.Majors()[0]]
	for _, platform := range platforms {
		objects = append(objects, filepath.Join(prefix, plugins, "platforms", "libq"+platform+".so"))
	}
	copyInto(t, root+"/usr/plugins/platforms", objects[1:]...)
	libraries := map[string]string{}
	for _, object := range objects {
		for library := range elfdeps.Libraries(object, prefix+"/lib") {
			if strings.HasPrefix(library.Path, prefix) {
				libraries[library.Name] = library.Path
			}
		}
	}
	copyInto(t, root+"/usr/lib", slices.Collect(maps.Values(libraries))...)
	return root
}

// greets drives the app of a bundle, and checks that it runs on the Qt under this folder.
func greets(t *testing.T, app *qt.App, kit fixture.Kit, folder string) {
	t.Helper()
	app.GetByRole("button", "Greet").Click()
	qt.Expect(app.GetByRole("button")).ToContainText("Hello from " + strings.TrimPrefix(kit.Name, "qt"))
	assert.Contains(t, regexp.MustCompile(`.*/libQt\dCore\.so`).FindString(loadedFiles(t, app)), folder)
}

func TestBundleThatChoosesItsPlugins(t *testing.T) {
	t.Parallel()
	for _, kit := range []fixture.Kit{{Name: "qt5.15.2"}, {Name: "qt6.12"}} {
		root := bundle(t, kit, "offscreen")
		for _, program := range []string{"AppRun", "usr/bin/bundled"} {
			for _, way := range []string{"qt.conf", "qputenv", "setLibraryPaths"} {
				t.Run(kit.Name+"/"+filepath.Base(program)+"/"+way, func(t *testing.T) {
					greets(t, qt.Launch(t, filepath.Join(root, program), qt.Args(way)), kit, root)
				})
			}
		}
	}
}

func TestBundleWithOnlyThePluginForX11(t *testing.T) {
	t.Parallel()
	kit := fixture.Kit{Name: "qt6.12"}
	root := bundle(t, kit, "xcb")
	err := qt.Run(t.Context(), func(t qt.T) { qt.Launch(t, root+"/AppRun") })
	require.ErrorContains(t, err, "has no offscreen plugin, which bundles often leave out; use the Xvfb display")
	greets(t, qt.Launch(t, root+"/AppRun", qt.Display(qt.Xvfb)), kit, root)
}

func TestBundleWithAnOlderLibstdcxx(t *testing.T) {
	t.Parallel()
	kit := fixture.Kit{Name: "qt5.15.2"}
	root := bundle(t, kit, "offscreen")
	copyInto(t, root+"/usr/lib", fixture.Kit{Name: "gcc10"}.Prefix(t)+"/lib/libstdc++.so.6")
	app := qt.Launch(t, root+"/AppRun")
	greets(t, app, kit, root)
	assert.Contains(t, loadedFiles(t, app), root+"/usr/lib/libstdc++.so.6")

	// The module for Qt Quick too, which this app does not load.
	built, err := agent.ForMajor(t.Context(), 5, agent.Options{})
	require.NoError(t, err)
	quick := filepath.Join(built.Dir, "libqtpw-quick.so")
	require.FileExists(t, quick)
	lack, _ := elfdeps.FirstLack(quick, []string{root + "/usr/lib/libstdc++.so.6"})
	assert.Zero(t, lack)
}

func TestBundleThatIsTooOldForTheAgentSaysSo(t *testing.T) {
	root := bundle(t, fixture.Kit{Name: "qt6.8"}, "offscreen")
	t.Setenv("QTPW_QT", fixture.Kit{Name: "qt6.12"}.Prefix(t))
	err := qt.Run(t.Context(), func(t qt.T) { qt.Launch(t, root+"/usr/bin/bundled") })
	assert.ErrorContains(t, err, "the app runs on Qt 6.8, which cannot load an agent built with Qt 6.12")
	// Behind a script, that shows only once it runs.
	err = qt.Run(t.Context(), func(t qt.T) { qt.Launch(t, root+"/AppRun", qt.StartTimeout(5*time.Second)) })
	assert.ErrorContains(t, err, "the agent needs Qt_6.12, and the app's "+root+"/usr/lib/libQt6Core.so.6 is older")
}

// freeze runs PyInstaller, unless the kit still has what it made of this script.
func freeze(t *testing.T, kit fixture.Kit, mode string) (dist string) {
	t.Helper()
	work := filepath.Join(kit.Prefix(t), "frozen", mode)
	script, err := filepath.Abs("testdata/frozen/frozen.py")
	require.NoError(t, err)
	text, err := os.ReadFile(script)
	require.NoError(t, err)
	if frozen, _ := os.ReadFile(work + "/frozen.py"); bytes.Equal(frozen, text) {
		return work + "/dist"
	}
	bundleTool(t, kit.Python(t), "-m", "PyInstaller", "--"+mode, "--noconfirm", "--log-level=WARN",
		"--workpath", work+"/build", "--specpath", work, "--distpath", work+"/dist", script)
	require.NoError(t, os.WriteFile(work+"/frozen.py", text, 0o600))
	return work + "/dist"
}

func TestBundleOfPyInstaller(t *testing.T) {
	t.Parallel()
	kit := fixture.Kit{Name: "qt6.8"}
	for mode, c := range map[string]struct{ program, qtIn string }{
		"onedir": {"frozen/frozen", "/frozen/_internal"}, "onefile": {"frozen", "/_MEI"},
	} {
		t.Run(mode, func(t *testing.T) {
			app := qt.Launch(t, filepath.Join(freeze(t, kit, mode), c.program), qt.StartTimeout(2*time.Minute))
			greets(t, app, kit, c.qtIn)
			assert.Equal(t, []any{true, "Hello from " + app.EvalPython("qVersion()").(string)}, app.EvalPython("[sys.frozen, button.text()]"))
			app.Close()
			assert.Equal(t, 0, app.WaitForExit())
		})
	}
}
