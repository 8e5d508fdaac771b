package agent

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
)

// installKits lays out what Qt's installer would in the home folder, from the kit on PATH, and returns its root.
func installKits(t *testing.T) string {
	genuine, err := KitFor(6, "")
	require.NoError(t, err)
	home := filepath.Join(t.TempDir(), "Zoë [1]")
	root := filepath.Join(home, "Qt")
	write := func(path, text string) {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, path)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(root, path), []byte(text), 0o700))
	}
	for path, disguises := range map[string][]fixture.Disguise{
		"mingw_64/bin/Qt6Gui.dll":       nil,
		"msvc2019_64/bin/Qt6Gui.dll":    {fixture.AsMSVC},
		"msvc2019_64/bin/Qt6Guid.dll":   {fixture.AsMSVC, fixture.AsDebug},
		"msvc2019_arm64/bin/Qt6Gui.dll": {fixture.AsMSVC, fixture.AsARM64},
	} {
		fixture.Copy(t, genuine.gui(false), filepath.Join(root, "6.4.2", path), disguises...)
		write(filepath.Join("6.4.2", path, "../../lib/cmake/Qt6Gui/Qt6GuiConfig.cmake"), "")
	}
	write("6.4.2/android_x86/lib/cmake/Qt6Gui/Qt6GuiConfig.cmake", "")
	write("6.4.2/mingw_64/mkspecs/qconfig.pri", "QT_GCC_MAJOR_VERSION = 13\r\nQT_GCC_MINOR_VERSION = 1\r\nQT_GCC_PATCH_VERSION = 0\r\n")
	for _, tool := range []string{"CMake_64/bin/cmake", "Ninja/ninja", "mingw1120_64/bin/g++", "mingw1310_64/bin/g++"} {
		write("Tools/"+tool+".exe", "")
	}
	t.Setenv("USERPROFILE", home)
	t.Setenv("PATH", "")
	return root
}

func TestTheKitAndItsToolsSuitTheApp(t *testing.T) {
	root := installKits(t)
	slashed := filepath.ToSlash(root)
	for app, want := range map[abi]struct {
		kit       string
		arguments []string
	}{
		{msvc, "x64", false}:   {"msvc2019_64", []string{"-A", "x64", "--config", "Release"}},
		{msvc, "x64", true}:    {"msvc2019_64", []string{"-A", "x64", "--config", "Debug"}},
		{msvc, "ARM64", false}: {"msvc2019_arm64", []string{"-A", "ARM64", "--config", "Release"}},
		{mingw, "x64", false}: {"mingw_64", []string{
			"-G", "Ninja", "-DCMAKE_MAKE_PROGRAM=" + slashed + "/Tools/Ninja/ninja.exe",
			"-DCMAKE_CXX_COMPILER=" + slashed + "/Tools/mingw1310_64/bin/g++.exe",
		}},
	} {
		kit, err := chooseKit(needs{major: 6, abi: app}, "")
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(root, "6.4.2", want.kit, "lib"), kit.LibDir)
		tools, err := kit.tools()
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(root, `Tools\CMake_64\bin\cmake.exe`), tools.cmake)
		assert.Equal(t, want.arguments, append(tools.configure, tools.build...))
	}
}

func TestAKitThatDiffersFromTheAppIsRefused(t *testing.T) {
	kit := filepath.Join(installKits(t), "6.4.2", "mingw_64")
	for app, want := range map[abi]string{
		{msvc, "x64", false}:  "another compiler: MinGW x64 release build",
		{mingw, "x86", false}: "another architecture: MinGW x64 release build",
		{mingw, "x64", true}:  "another debug or release build: MinGW x64 release build",
	} {
		_, err := chooseKit(needs{major: 6, abi: app}, kit)
		assert.ErrorContains(t, err, fmt.Sprintf("the app (%v) cannot load an agent from any kit here", app))
		assert.ErrorContains(t, err, want)
	}
}

func TestMissingToolsAreNamed(t *testing.T) {
	root := installKits(t)
	kit, err := chooseKit(needs{major: 6, abi: abi{mingw, "x64", false}}, "")
	require.NoError(t, err)
	for _, lack := range [][2]string{{"mingw", "needs the compiler of that kit, MinGW"}, {"CMake", "needs CMake"}} {
		installed, err := fs.Glob(os.DirFS(root), "Tools/"+lack[0]+"*")
		require.NoError(t, err)
		for _, tool := range installed {
			require.NoError(t, os.RemoveAll(filepath.Join(root, tool)))
		}
		_, err = kit.tools()
		assert.ErrorContains(t, err, lack[1])
	}
}
