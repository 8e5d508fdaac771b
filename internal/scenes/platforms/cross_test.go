//go:build platforms

package platforms_test

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func TestArm64(t *testing.T) {
	root, dir := unpacked(t, "arm64"), t.TempDir()
	t.Setenv("ARM64_ROOT", root)
	t.Setenv("QTPW_TOKEN", rand.Text())
	device := filepath.Join(dir, "device") // what goes to it
	qtpw, agents := buildCommand(t, dir), filepath.Join(device, "agents")
	toolchain, err := filepath.Abs("testdata/cross/aarch64.cmake")
	require.NoError(t, err)

	for want, args := range map[string][]string{
		"--toolchain needs --output":   {"--toolchain", toolchain},
		"missing.cmake does not exist": {"--toolchain", "missing.cmake", "-o", agents},
		"Qt5Config.cmake":              {"--toolchain", toolchain, "-o", agents, "--qt", "5"}, // the sysroot has no Qt 5
	} {
		output, err := exec.Command(qtpw, append([]string{"agent", "build"}, args...)...).CombinedOutput()
		assert.Error(t, err)
		assert.Contains(t, string(output), want)
	}
	succeed(t, exec.Command(qtpw, "agent", "build", "--toolchain", "testdata/cross/aarch64.cmake", "-o", agents))
	t.Run("refused for this machine's app", func(t *testing.T) {
		t.Setenv("QTPW_AGENT", agents)
		desk := fixture.Build(t, 6, "testdata/desk")
		assert.ErrorContains(t, qt.Run(t.Context(), func(t qt.T) { qt.Launch(t, desk) }), "the agent in QTPW_AGENT for aarch64")
	})

	binary := filepath.Join(dir, "build")
	succeed(t, exec.Command("cmake", "-S", "testdata/desk", "-B", binary, "-DQT_MAJOR=6", "-DCMAKE_TOOLCHAIN_FILE="+toolchain,
		"-DCMAKE_RUNTIME_OUTPUT_DIRECTORY="+device))
	succeed(t, exec.Command("cmake", "--build", binary))

	t.Run("listening under qemu-user", func(t *testing.T) {
		run := exec.Command(qtpw, "run", "--private", "--display", "offscreen", "--start-timeout", "2m", "--listen", "127.0.0.1:0",
			"--", "qemu-aarch64", "-L", root, filepath.Join(device, "desk"))
		run.Env = append(os.Environ(), "QTPW_AGENT="+agents, "XDG_RUNTIME_DIR="+t.TempDir(),
			"QT_PLUGIN_PATH="+root+"/usr/lib/aarch64-linux-gnu/qt6/plugins")
		app := qt.Connect(t, inBackground(t, run), qt.Timeout(time.Minute))
		qt.Expect(app.GetByID("machine")).ToHaveText("arm64")
		useDesk(t, app)
	})
	t.Run("attached and launched under qemu-system", func(t *testing.T) {
		const inject = "../../inject"
		t.Setenv("GOARCH", "arm64")
		t.Setenv("CGO_ENABLED", "0")
		buildCommand(t, device)
		for _, args := range [][]string{
			{"go", "test", "-c", "-o", device, inject},
			{"aarch64-linux-gnu-gcc", inject + "/testdata/victim.c", "-rdynamic", "-pthread", "-o", device + "/victim"},
			{"aarch64-linux-gnu-gcc", inject + "/testdata/library.c", "-shared", "-fPIC", "-o", device + "/library.so"},
			{"cp", "testdata/cross/init", device},
		} {
			succeed(t, exec.Command(args[0], args[1:]...))
		}
		console := strings.ReplaceAll(succeed(t, exec.Command("testdata/cross/boot", root, device)), "\r", "")
		assert.Regexp(t, `(?ms)^--- PASS: TestTheProcessNoticesNothing.*^inject ended with 0$.*^attached$.*^arm64$`, console)
	})
}
