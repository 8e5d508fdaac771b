package windows_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/windows/registry"

	"github.com/qtpw/qtpw/qt"
)

func TestFoldersArePrivate(t *testing.T) {
	temp := filepath.Join(t.TempDir(), "Zoë 山田")
	require.NoError(t, os.Mkdir(temp, 0o700))
	t.Setenv("TMP", temp)
	app := qt.Launch(t, tenant(t))
	require.Contains(t, app.HomeDir(), temp)
	for id, path := range map[string]string{
		"home": ".", "temp": "../tmp", "variable": "AppData/Roaming", "roaming": "AppData/Roaming/tenant",
		"local": "AppData/Local/tenant", "documents": "Documents",
	} {
		qt.Expect(app.GetByID(id)).ToHaveText(filepath.ToSlash(filepath.Join(app.HomeDir(), path)))
	}
}

func hasKey(path string) bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.READ)
	return err == nil && key.Close() == nil
}

func TestQSettingsArePrivate(t *testing.T) {
	t.Parallel()
	users, _, err := registry.CreateKey(registry.CURRENT_USER, `Software\qtpw-tests\tenant`, registry.ALL_ACCESS)
	require.NoError(t, err)
	require.NoError(t, users.SetStringValue("name", "the user's"))
	t.Cleanup(func() {
		assert.NoError(t, errors.Join(users.Close(), registry.DeleteKey(registry.CURRENT_USER, `Software\qtpw-tests\tenant`),
			registry.DeleteKey(registry.CURRENT_USER, `Software\qtpw-tests`)))
	})

	var home, private string
	t.Run("app", func(t *testing.T) {
		app := qt.Launch(t, tenant(t))
		home, private = app.HomeDir(), `Software\qtpw\`+filepath.ToSlash(app.HomeDir())
		qt.Expect(app.GetByID("saved")).ToHaveText("- -")
		app.GetByLabel("Name").Fill("Ada")
		click(app, "Save")
		app.Restart()
		qt.Expect(app.GetByID("saved")).ToHaveText("Ada Ada")
		qt.Expect(qt.Launch(t, tenant(t)).GetByID("saved")).ToHaveText("- -")
		assert.FileExists(t, filepath.Join(home, `AppData\Roaming\qtpw-tests\tenant.ini`))
		assert.True(t, hasKey(private))
	})
	assert.NoDirExists(t, home)
	assert.False(t, hasKey(private))
	name, _, err := users.GetStringValue("name")
	require.NoError(t, err)
	assert.Equal(t, "the user's", name)
}

func TestTheRestOfTheRegistryIsShared(t *testing.T) {
	t.Parallel()
	click(qt.Launch(t, tenant(t)), "Save by hand")
	assert.NoError(t, registry.DeleteKey(registry.CURRENT_USER, `Software\qtpw-tests-by-hand`))
}

func TestScreenAndLocale(t *testing.T) {
	t.Parallel()
	app := qt.Launch(t, tenant(t))
	qt.Expect(app.GetByID("screen")).ToHaveText("1920x1080 offscreen")
	qt.Expect(app.GetByID("number")).ToHaveText("1,234.5")

	app = qt.Launch(t, tenant(t), qt.ScreenSize(1000, 900), qt.Scale(2), qt.Locale("de_DE"))
	qt.Expect(app.GetByID("screen")).ToHaveText("1000x900 offscreen")
	qt.Expect(app.GetByID("number")).ToHaveText("1.234,5")

	assert.ErrorContains(t, launchFailure(t, tenant(t), qt.TimeZone("Etc/GMT+12")), "has the machine's time zone")
	assert.ErrorContains(t, launchFailure(t, tenant(t), qt.Display(qt.Xvfb)), "the xvfb display is for Linux")
}

func TestHeaded(t *testing.T) {
	app := qt.Launch(t, tenant(t), qt.Display(qt.Headed))
	qt.Expect(app.GetByID("screen")).ToContainText("windows")
	addsUp(app)
	app.GetByLabel("Name").Type("Zoë")
	qt.Expect(app.GetByLabel("Name")).ToHaveValue("Zoë")
	app.Clipboard().SetText("private")
	assert.Equal(t, "private", app.Clipboard().Text())
	assert.Empty(t, qt.Launch(t, tenant(t), qt.Display(qt.Headed)).Clipboard().Text())
}
