package lifecycle_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

const settingsFile = ".config/qtpw/life.conf"

func TestTheUsersFilesAndSessionAreOutOfReach(t *testing.T) {
	programs := prebuilt(t)
	cache, _ := os.UserCacheDir()
	home := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", cache)
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS", "DISPLAY", "SSH_AUTH_SOCK"} {
		t.Setenv(name, home)
	}
	for _, program := range programs {
		app := qt.Launch(t, program)
		assert.Equal(t, "PYTHONUSERBASE", inApp(app, fmt.Sprintf("env | grep -F '%s' | cut -d= -f1", home)))
		app.Close()
		assert.FileExists(t, filepath.Join(app.HomeDir(), settingsFile))
	}
	left, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestCopiesOfASingleInstanceAppDoNotMeet(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		first, second := qt.Launch(t, program, qt.Args("--single")), qt.Launch(t, program, qt.Args("--single"))
		greet(second)
		qt.Expect(first.GetByID("result")).ToHaveText("none")
		assert.Equal(t, "5", inApp(first, fmt.Sprintf("'%s' --single; echo $?", program)), "on one desktop they do")
	})
}

func TestALongTempFolderBreaksNoSocket(t *testing.T) {
	program := prebuilt(t)[1]
	long := filepath.Join(t.TempDir(), strings.Repeat("long", 40))
	require.NoError(t, os.Mkdir(long, 0o700))
	t.Setenv("TMPDIR", long)
	greet(qt.Launch(t, program, qt.Args("--single")))
}

func TestASeededHomeAndAHomeOfOnesOwn(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		seed := fstest.MapFS{settingsFile: {Data: []byte("[General]\nname=Ada\n"), Mode: 0o444}}
		app := qt.Launch(t, program, qt.Home(seed))
		qt.Expect(app.GetByID("name")).ToHaveValue("Ada")

		home := filepath.Join(t.TempDir(), "maison d'été")
		t.Run("saves", func(t *testing.T) { qt.Launch(t, program, qt.HomeAt(home)).GetByID("name").Fill("Grace") })
		qt.Expect(qt.Launch(t, program, qt.HomeAt(home)).GetByID("name")).ToHaveValue("Grace")
	})
}

func TestLocaleAndTimeZone(t *testing.T) {
	programs := prebuilt(t)
	t.Setenv("LC_ALL", "fr_FR.UTF-8")
	t.Setenv("TZ", "Europe/Paris")
	for _, program := range programs {
		app := qt.Launch(t, program)
		qt.Expect(app.GetByID("number")).ToHaveText("1,234.5")
		qt.Expect(app.GetByID("epoch")).ToHaveText("00:00")

		app = qt.Launch(t, program, qt.Locale("de-de"), qt.TimeZone("Asia/Tokyo"))
		qt.Expect(app.GetByID("number")).ToHaveText("1.234,5")
		qt.Expect(app.GetByID("epoch")).ToHaveText("09:00")
		assert.Equal(t, "UTF-8", inApp(app, "locale charmap"))
	}
}

func TestScaleAndScreenSize(t *testing.T) {
	for _, c := range []struct {
		name, platform, screen string
		options                []qt.Option
	}{
		{"default", "offscreen", "1920x1080 at 1", nil},
		{"scale 1.5", "offscreen", "1920x1080 at 1.5", []qt.Option{qt.Scale(1.5)}},
		{"scale 2", "offscreen", "1024x768 at 2", []qt.Option{qt.Scale(2), qt.ScreenSize(1024, 768)}},
		{"xvfb", "xcb", "1024x768 at 2", []qt.Option{qt.Display(qt.Xvfb), qt.Scale(2), qt.ScreenSize(1024, 768)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			fixture.EachQt(t, func(t *testing.T, major int) {
				widgets := qt.Launch(t, life(t, major), c.options...)
				qt.Expect(widgets.GetByID("platform")).ToHaveText(c.platform)
				qt.Expect(widgets.GetByID("screen")).ToHaveText(c.screen)
				greet(widgets)

				quick := qt.Launch(t, beside(t, major, "board"), c.options...)
				qt.Expect(quick.GetByID("screen")).ToHaveText(c.screen)
				quick.GetByID("corner").Click()
				qt.Expect(quick.GetByID("corner")).ToHaveText("hit")
				assert.Equal(t, image.Pt(400, 300), quick.Window("Board").Bounds().Size())
			})
		})
	}
}

func TestAMaximizedWindowFillsTheOffscreenScreen(t *testing.T) {
	eachQt(t, func(t *testing.T, program string) {
		app := qt.Launch(t, program, qt.ScreenSize(1400, 900))
		app.GetByRole("button", "Maximize").Click()
		app.Eventually(func(t qt.T) {
			size := app.For(t).Window("Life").Bounds().Size()
			assert.InDelta(t, 1400, size.X, 8)
			assert.InDelta(t, 900, size.Y, 8)
		})
	})
}

func TestHeadedUsesTheDisplayAtHand(t *testing.T) {
	programs := prebuilt(t)
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	assert.ErrorContains(t, launchFailure(t, programs[0], qt.Display(qt.Headed)), "neither DISPLAY nor WAYLAND_DISPLAY is set")

	screen, err := display.Open(t.Context(), display.Settings{Kind: display.Xvfb, Width: 1111, Height: 777}, t.TempDir())
	require.NoError(t, err)
	t.Cleanup(screen.Close)
	for _, entry := range screen.Env {
		name, value, _ := strings.Cut(entry, "=")
		t.Setenv(name, value)
	}
	for _, program := range programs {
		app := qt.Launch(t, program, qt.Display(qt.Headed))
		qt.Expect(app.GetByID("screen")).ToHaveText("1111x777 at 1")
		greet(app)
	}
}

// Qt would serve the first program's compiled QML to the second, as it goes by a file's name and time.
func TestCompiledQmlIsSharedOnlyByOneBuild(t *testing.T) {
	t.Parallel()
	cacheOf := func(major int) string {
		return inApp(qt.Launch(t, "sh", script(`"$1"`, life(t, major))), "echo $QML_DISK_CACHE_PATH")
	}
	assert.Equal(t, cacheOf(6), cacheOf(6))
	assert.NotEqual(t, cacheOf(5), cacheOf(6))
}
