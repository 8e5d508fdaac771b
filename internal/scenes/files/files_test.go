// Package files_test gives qtpw files, paths and names as people really save and type them.
package files_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/qt"
)

const oddFolder = "Zoë's 日本 100% #1"

var form, _ = filepath.Abs("testdata/Form.qml")

func write(t *testing.T, path string, data []byte) string {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestQMLAsWindowsSavesIt(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile(form)
	require.NoError(t, err)
	saved := "\ufeff" + strings.NewReplacer("\n", "\r\n", "    ", "\t").Replace(string(source))
	path := write(t, filepath.Join(t.TempDir(), oddFolder, "Förm.QML"), []byte(saved))
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := qt.Preview(t, path, qt.Major(major), qt.Props(map[string]any{"extra": nil}))
		qt.Expect(app.Component()).ToMatchSnapshot("\ufeff- text: Cafe\u0301\r\n- text: \"null\"\r\n\r\n")
	})
}

func TestKeysInAnySpelling(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := qt.Preview(t, form, qt.Major(major))
		for i, keys := range []string{"ctrl+s", "Control+S", "CTRL + s", "ControlOrMeta+s", "Ctrl+E, 2", "ctrl+e,2"} {
			app.Press(keys)
			qt.Expect(app.GetByID("saves")).ToHaveText(strconv.Itoa(i + 1))
		}
		field := app.GetByID("field")
		field.Fill("abcdef")
		field.Press("BACKSPACE, backspace, home, DEL, delete, ArrowRight, space, escape, Esc, page down, f5")
		qt.Expect(field).ToHaveText("c d")
	})
}

func TestAnyTempFolder(t *testing.T) {
	short := fixture.ShortTempDir(t, "")
	for _, name := range []string{"é", "日本", "a b", "a:b", strings.Repeat("long", 60)} {
		dir := filepath.Join(short, name)
		require.NoError(t, os.Mkdir(dir, 0o700))
		t.Setenv("TMPDIR", dir)
		app := qt.Preview(t, form)
		qt.Expect(app.GetByText("Café")).ToBeVisible()
		app.Close()
	}
}

// An image editor or an optimiser writes the same pixels in another way.
func TestBaselinesInAnyKindOfPNG(t *testing.T) {
	t.Chdir(filepath.Dir(write(t, filepath.Join(t.TempDir(), oddFolder, "a"), nil)))
	t.Setenv("QTPW_OUTPUT", t.TempDir())
	swatch := qt.Preview(t, form).GetByID("swatch")
	look := func() error {
		return qt.Run(t.Context(), func(t qt.T) { qt.Expect(swatch.For(t)).ToHaveScreenshot("größe/a b.PNG") })
	}
	require.ErrorContains(t, look(), "it had no baseline")
	paths, err := filepath.Glob("testdata/screenshots/*/größe/a b.png")
	require.NoError(t, err)
	require.Len(t, paths, 1)

	area, blue := image.Rect(0, 0, 8, 8), color.RGBA{0x33, 0x66, 0x99, 0xff}
	var file bytes.Buffer
	for _, canvas := range []draw.Image{image.NewRGBA(area), image.NewNRGBA64(area), image.NewPaletted(area, color.Palette{blue})} {
		draw.Draw(canvas, area, image.NewUniform(blue), image.Point{}, draw.Src)
		file.Reset()
		require.NoError(t, png.Encode(&file, canvas))
		write(t, paths[0], file.Bytes())
		assert.NoError(t, look(), "%T", canvas)
	}
	write(t, paths[0], bytes.ReplaceAll(file.Bytes(), []byte("\n"), []byte("\r\n")))
	assert.ErrorContains(t, look(), "its line ends were changed")
}

func TestAnyTestNameGetsAFolderOfItsOwn(t *testing.T) {
	output := filepath.Join(t.TempDir(), oddFolder)
	t.Setenv("QTPW_OUTPUT", output)
	t.Setenv("QTPW_TRACE", "on")
	var names []string
	for _, name := range []string{"a/b", "a.b", `../..\größe: "x"?`, strings.Repeat("long ", 80)} {
		t.Run(name, func(t *testing.T) {
			names = append(names, t.Name())
			qt.Preview(t, form)
		})
	}
	folders, err := results.Find(output)
	require.NoError(t, err)
	var found []string
	for _, folder := range folders {
		assert.Equal(t, output, filepath.Dir(folder.Dir))
		assert.Len(t, folder.Traces, 1)
		found = append(found, folder.Summary.Test)
	}
	assert.ElementsMatch(t, names, found)
}
