package agent

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o700))
}

func compile(t *testing.T, output, source string, flags ...string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(output), 0o700))
	gcc := exec.Command("gcc", append([]string{"-o", output, "-xc", "-", "-xnone", "-Wl,--no-as-needed"}, flags...)...)
	gcc.Stdin = strings.NewReader(source)
	log, err := gcc.CombinedOutput()
	require.NoError(t, err, "%s", log)
}

// layOutKit makes the files by which a kit of Qt 6 is known, and returns its prefix.
func layOutKit(t *testing.T, minor int) string {
	t.Helper()
	prefix := filepath.Join(t.TempDir(), "Qt é")
	library := fmt.Sprintf("libQt6Core.so.6.%d.0", minor)
	write(t, filepath.Join(prefix, "lib", library), "")
	write(t, filepath.Join(prefix, "lib", "cmake", "Qt6Gui", "Qt6GuiConfig.cmake"), "")
	require.NoError(t, os.Symlink(library, filepath.Join(prefix, "lib", "libQt6Core.so.6")))
	return prefix
}

func TestABundlesQtIsFoundThroughItsOwnLibrary(t *testing.T) {
	dir := t.TempDir()
	gui, own, app := filepath.Join(dir, "lib", "libQt6Gui.so.6"), filepath.Join(dir, "lib", "libown.so"), filepath.Join(dir, "bin", "app")
	write(t, filepath.Join(dir, "versions"), "Qt_6 { draw; }; Qt_6.9 {}; Qt_6.10 {};")
	compile(t, gui, "void draw() {}", "-shared", "-Wl,-soname,libQt6Gui.so.6,--version-script="+filepath.Join(dir, "versions"))
	compile(t, own, "", "-shared", "-Wl,-soname,libown.so,-rpath,$ORIGIN", gui)
	compile(t, app, "int main() {}", "-Wl,-rpath,$ORIGIN/../lib", own)

	got, err := inspect(app, "")
	require.NoError(t, err)
	assert.Equal(t, needs{major: 6, version: Version{6, 10}, libDir: filepath.Dir(gui), machine: machineOf(app)}, got)
}

func TestAProgramThatMayStartAnotherIsNotRefused(t *testing.T) {
	dir := t.TempDir()
	compile(t, filepath.Join(dir, "launcher"), "#include <unistd.h>\nint main(int c, char **v) { execv(v[1], v + 1); }")
	compile(t, filepath.Join(dir, "plain"), "int main() {}")

	got, err := inspect(filepath.Join(dir, "launcher"), "")
	require.NoError(t, err)
	assert.Zero(t, got)
	_, err = inspect(filepath.Join(dir, "plain"), "")
	assert.ErrorContains(t, err, "is not a Qt program")
}

func TestChoiceOfKit(t *testing.T) {
	old, recent := layOutKit(t, 0), layOutKit(t, 99)
	t.Setenv("CMAKE_PREFIX_PATH", recent+":"+old)
	choose := func(n needs, prefix string) Version {
		kit, err := chooseKit(n, prefix)
		require.NoError(t, err)
		return kit.Version
	}
	builtWithRecent := needs{major: 6, version: Version{6, 99}, libDir: filepath.Join(recent, "lib")}
	assert.Equal(t, Version{6, 99}, choose(builtWithRecent, ""), "the app's own")
	assert.Equal(t, Version{6, 0}, choose(builtWithRecent, old), "the user's choice")
	assert.Equal(t, Version{6, 0}, choose(needs{major: 6}, ""), "the one that serves the most apps")

	_, err := chooseKit(needs{major: 6, version: Version{6, 2}}, recent)
	assert.ErrorContains(t, err, "the app runs on Qt 6.2, which cannot load an agent built with Qt 6.99")
	_, err = chooseKit(needs{major: 5}, recent)
	assert.ErrorContains(t, err, "holds no kit of Qt 5")
	_, err = provide(t.Context(), needs{major: 5, version: Version{5, 12}}, Options{})
	assert.EqualError(t, err, "qtpw supports Qt 5.15 and Qt 6, and not Qt 5.12")
}

func TestMissingToolsAreNamedWithTheirPackages(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	t.Setenv("CXX", "")
	_, err := ForMajor(t.Context(), 6, Options{})
	assert.ErrorContains(t, err, "needs CMake and make and a C++ compiler")
	assert.ErrorContains(t, err, "sudo apt-get install cmake g++ make")
}

func TestACompileErrorShowsTheCompilersOutput(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	prefix := layOutKit(t, 4)
	write(t, filepath.Join(prefix, "lib", "cmake", "Qt6", "Qt6Config.cmake"), `
		if(NOT TARGET Qt6::Gui)
			add_library(Qt6::Gui INTERFACE IMPORTED)
		endif()
		function(qt6_wrap_cpp result)
			set(${result} core/plugin.json PARENT_SCOPE)
		endfunction()`)
	_, err := ForMajor(t.Context(), 6, Options{Kit: prefix})
	assert.ErrorContains(t, err, "building the agent for Qt 6.4")
	assert.ErrorContains(t, err, "fatal error")
}

// The agent's sources are built for real by every scene. Here a script stands in for CMake, to build many times.
func TestOneBuildServesAllAndAnInterruptedOneNobody(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	tools := t.TempDir()
	t.Setenv("PATH", tools+":"+os.Getenv("PATH"))
	write(t, filepath.Join(tools, "cmake"), `#!/bin/sh
		[ "$1" = --build ] || exit 0
		mkdir -p "$2/agent/generic" && echo half > "$2/agent/generic/libqtpw.so"
		echo "[ 50%] Building"
		[ -z "$HANG" ] || sleep 600
		echo whole > "$2/agent/generic/libqtpw.so"`)

	var builds atomic.Int32
	ctx, interrupt := context.WithCancel(t.Context())
	progressEvery = 0
	options := Options{Progress: func(line string) {
		if line == "50% done" {
			builds.Add(1)
			interrupt()
		}
	}}
	t.Setenv("HANG", "1")
	_, err := ForMajor(ctx, 6, options)
	require.ErrorIs(t, err, context.Canceled)

	t.Setenv("HANG", "")
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			agent, err := ForMajor(t.Context(), 6, options)
			assert.NoError(t, err)
			library, _ := os.ReadFile(agent.Library())
			assert.Equal(t, "whole\n", string(library))
		})
	}
	all.Wait()
	assert.EqualValues(t, 2, builds.Load())

	plain, err := ForMajor(t.Context(), 6, options)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(plain.Library(), 2))
	_, err = ForMajor(t.Context(), 6, options)
	require.NoError(t, err)
	assert.EqualValues(t, 3, builds.Load(), "a damaged agent is built again")

	t.Setenv("QTPW_CXXFLAGS", "-fsanitize=address")
	sanitized, err := ForMajor(t.Context(), 6, options)
	require.NoError(t, err)
	assert.NotEqual(t, plain.Dir, sanitized.Dir)
}

func BenchmarkWarmLookUp(b *testing.B) {
	program, err := exec.LookPath("kcalc")
	require.NoError(b, err)
	for _, remembered := range []bool{true, false} {
		b.Run(fmt.Sprintf("remembered=%t", remembered), func(b *testing.B) {
			_, err := ForProgram(b.Context(), program, "", Options{})
			require.NoError(b, err)
			for b.Loop() {
				if !remembered {
					inspected.Clear()
				}
				_, _ = ForProgram(b.Context(), program, "", Options{})
			}
		})
	}
}
