//go:build platforms

package platforms_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

func TestStaticQt(t *testing.T) {
	t.Run("connected", func(t *testing.T) {
		dir := fixture.ShortTempDir(t, "static")
		endpoint := filepath.Join(dir, "agent")
		fixture.Run(t, []string{"QTPW_ENDPOINT=" + endpoint}, fixture.Static.Build(t, 6, "testdata/desk"))
		app := qt.Connect(t, endpoint, patiently)
		require.NotRegexp(t, `libQt|libqtpw`, loadedFiles(t, app))
		useDesk(t, app)
	})

	t.Setenv("FIXTURE_KIT", fixture.Static.Name)
	binaries := t.TempDir()
	for _, folder := range []string{"scenes/steps", "scenes/widgets"} {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			runPackage(t, binaries, folder, "-test.skip=UnderXvfb") // the kit has no X11
		})
	}
}
