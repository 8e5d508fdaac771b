package preview_test

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/preview"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/stage"
	"github.com/qtpw/qtpw/internal/wire"
)

func request(file string, major int) preview.Request {
	return preview.Request{Spec: stage.Spec{File: file, Major: major}}
}

func render(t *testing.T, r preview.Request) *preview.Result {
	t.Helper()
	var hosts preview.Hosts
	defer hosts.Close()
	result, err := hosts.Render(t.Context(), r)
	require.NoError(t, err)
	return result
}

// colorsAlong returns the colours of the wide stretches in a row of pixels, but for greys.
func colorsAlong(picture *image.RGBA, y int) (colors []any) {
	for x, run := 1, 0; x < picture.Rect.Dx(); x++ {
		if c := picture.RGBAAt(x, y); c != picture.RGBAAt(x-1, y) || c.R == c.G && c.G == c.B {
			run = 0
		} else if run++; run == 30 {
			colors = append(colors, colorAt(picture, x, y))
		}
	}
	return colors
}

func TestStatesOnAContactSheet(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		r := request("testdata/parts/Key.qml", major)
		r.States, r.PropSets = []string{"hovered", "pressed", "focused", "normal"}, []map[string]any{{"text": ""}, {"text": " "}}
		sheet := render(t, r)
		assert.True(t, sheet.Settled)
		assert.Equal(t, 8, sheet.Variants)
		for _, y := range []int{sheet.Height/2 - 20, sheet.Height - 30} {
			assert.Equal(t, []any{"#00ff00", "#ff0000", "#0000ff", "#ffff00"}, colorsAlong(sheet.Image, y))
		}

		r = request(card, major)
		r.Props, r.States = props{"title": "x"}, []string{"urgent"}
		assert.Equal(t, "#ff0000", colorAt(render(t, r).Image, 1, 1))

		r = request(component(t, "Row { Item { width: 10; height: 10 } Key { objectName: 'key' } }"), major)
		require.NoError(t, os.CopyFS(filepath.Dir(r.File), os.DirFS("testdata/parts")))
		r.States, r.Target = []string{"disabled"}, selector.Selector{{Kind: selector.ID, Name: "key"}}
		assert.Equal(t, "#888888", colorAt(render(t, r).Image, 12, 2))

		var hosts preview.Hosts
		defer hosts.Close()
		r.States = []string{"hoverd"}
		_, err := hosts.Render(t.Context(), r)
		require.ErrorContains(t, err, `there is no state "hoverd"; the states are normal`)
	})
}

func TestSettling(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		faded := render(t, request(component(t, `Rectangle { width: 9; height: 9
			ColorAnimation on color { from: "white"; to: "red"; duration: 400 } }`), major))
		assert.True(t, faded.Settled)
		assert.Equal(t, "#ff0000", faded.Flat)

		spinning := render(t, request(component(t, `Text { width: 99; height: 20; property int n; text: n
			NumberAnimation on n { from: 0; to: 1e6; duration: 1e6; loops: Animation.Infinite } }`), major))
		assert.False(t, spinning.Settled)
		assert.Contains(t, spinning.String(), "settled: false")
	})
}

func TestFlatPicturesAndWarningsAreReported(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		r := request(component(t, "Item {\n property var user: null\n width: 20; height: 10\n Text { text: user.name }\n}"), major)
		r.Background = "transparent"
		result := render(t, r)
		assert.Equal(t, "#00000000", result.Flat)
		assert.Subset(t, result.Properties, []string{"user: nil", "width: 20"})
		assert.Equal(t, []stage.Problem{
			{Level: "warning", File: r.File, Line: 6, Message: "TypeError: Cannot read property 'name' of null"},
		}, result.Problems)
		if major == 6 {
			assert.Contains(t, stage.Lines(result.Lint), "Part.qml:6:15: warning: Unqualified access")
		}
	})
}

func TestTransparencyIsKept(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		r := request(component(t, `Window { width: 4; height: 2; color: "transparent"
			Rectangle { width: 1; height: 2; color: "white" } Rectangle { x: 1; width: 1; height: 2; color: "#80ff0000" } }`), major)
		r.Padding = 1
		picture := render(t, r).Image
		assert.Equal(t, image.Pt(6, 4), picture.Rect.Size())
		for x, want := range []string{"#00000000", "#ffffff", "#ff000080", "#00000000"} {
			assert.Equal(t, want, colorAt(picture, x, 1))
		}
	})
}

func TestAnItemLargerThanTheScreenIsWholeAndNotHovered(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, kind := range []display.Kind{display.Offscreen, display.Xvfb} {
			r := request(component(t, `MouseArea { width: 2100; height: 1300; hoverEnabled: true
				Rectangle { x: 2090; y: 1290; width: 10; height: 10; color: parent.containsMouse ? "blue" : "red" } }`), major)
			r.Display = kind
			result := render(t, r)
			assert.Equal(t, image.Pt(2100, 1300), result.Image.Rect.Size(), kind)
			assert.Equal(t, "#ff0000", colorAt(result.Image, 2099, 1299), kind)
		}
	})
}

func TestEffectsAreReportedOrDrawnUnderXvfb(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		module := map[int]string{5: "QtGraphicalEffects 1.15", 6: "Qt5Compat.GraphicalEffects"}[major]
		r := request(component(t, "import "+module+`
			Item { width: 40; height: 20
				Rectangle { id: plain; width: 20; height: 20; color: "blue" }
				ColorOverlay { x: 20; width: 20; height: 20; source: plain; color: "red" } }`), major)
		drawn := render(t, r)
		assert.Equal(t, "xvfb", drawn.Display)
		assert.Equal(t, "#ff0000", colorAt(drawn.Image, 30, 10))
		assert.Contains(t, drawn.String(), "drawn under Xvfb")

		r.Display = display.Offscreen
		striped := render(t, r)
		assert.Equal(t, []wire.Box{{20, 0, 20, 20}}, striped.Undrawn)
		assert.Contains(t, striped.String(), "need OpenGL, and are not drawn")
	})
}

func listing(t *testing.T, dir string) (lines []string) {
	require.NoError(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		lines = append(lines, fmt.Sprint(path, info.ModTime()))
		return err
	}))
	return lines
}

func TestAWarmHostShowsTheFilesAsTheyAreNow(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		dir, hosts := t.TempDir(), preview.Hosts{Warm: true}
		defer hosts.Close()
		for _, c := range []color.RGBA{{255, 0, 0, 255}, {0, 0, 255, 255}} {
			dot := image.NewRGBA(image.Rect(0, 0, 1, 1))
			dot.Set(0, 0, c)
			var encoded strings.Builder
			require.NoError(t, png.Encode(&encoded, dot))
			name := colorAt(dot, 0, 0)
			file := write(t, dir,
				"Main.qml", imports+`import "."
					import "lib.js" as Lib
					Row { Dot {} Dot { color: Theme.ink } Dot { color: Lib.ink } Image { source: "dot.png"; asynchronous: true } }`,
				"Dot.qml", fmt.Sprintf("%sRectangle { width: 1; height: 1; color: %q }", imports, name),
				"Theme.qml", fmt.Sprintf("pragma Singleton\n%sQtObject { property color ink: %q }", imports, name),
				"lib.js", fmt.Sprintf(".pragma library\nvar ink = %q", name),
				"qmldir", "singleton Theme 1.0 Theme.qml\n", "dot.png", encoded.String())
			entries, err := os.ReadDir(dir)
			require.NoError(t, err)
			for _, entry := range entries { // as a copy that keeps the times would leave them
				require.NoError(t, os.Chtimes(filepath.Join(dir, entry.Name()), time.Time{}, time.Unix(1e9, 0)))
			}

			before := listing(t, dir)
			result, err := hosts.Render(t.Context(), request(file, major))
			require.NoError(t, err)
			assert.Equal(t, image.Pt(4, 1), result.Image.Rect.Size())
			assert.Equal(t, name, result.Flat)
			assert.Equal(t, before, listing(t, dir))
		}
	})
}

func TestWatchFollowsAnImportedFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	dot := func(color string) []string {
		return []string{"shared/Dot.qml", fmt.Sprintf("%sRectangle { width: 2; height: 2; color: %s }", imports, color)}
	}
	r := request(write(t, dir, append([]string{"app/Main.qml", "import '../shared'\nDot {}"}, dot("'red'")...)...), 6)
	hosts := preview.Hosts{Warm: true}
	defer hosts.Close()
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stop()

	edits := map[string]string{"#ff0000": "(", "an error": "'blue'"}
	var seen []string
	require.NoError(t, preview.Watch(ctx, r, filepath.Join(dir, "app", "out.png"), func() error {
		now := "an error"
		if result, err := hosts.Render(ctx, r); err == nil {
			now = result.Flat
		}
		if seen = append(seen, now); edits[now] == "" {
			stop()
		} else {
			write(t, dir, dot(edits[now])...)
		}
		return nil
	}))
	assert.Equal(t, []string{"#ff0000", "an error", "#0000ff"}, seen)
}

func TestQtsOwnExamplesRender(t *testing.T) {
	t.Parallel()
	examples, err := filepath.Glob("/usr/lib/*/qt5/examples/quickcontrols2")
	require.NoError(t, err)
	require.NotEmpty(t, examples, "install qtquickcontrols2-5-examples")
	for file, size := range map[string]image.Point{
		"flatstyle/MainForm.ui.qml": {320, 480}, "wearable/qml/Alarms/AlarmsPage.qml": {640, 480}, "sidepanel/sidepanel.qml": {360, 520},
	} {
		result := render(t, request(filepath.Join(examples[0], file), 5))
		assert.Equal(t, size, result.Image.Rect.Size(), file)
		assert.Empty(t, result.Problems, file)
		assert.Empty(t, result.Notes, file)
	}
}
