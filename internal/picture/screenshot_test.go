package picture_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

var (
	red     = color.RGBA{255, 0, 0, 255}
	green   = color.RGBA{0, 255, 0, 255}
	blue    = color.RGBA{0, 0, 255, 255}
	yellow  = color.RGBA{255, 255, 0, 255}
	cyan    = color.RGBA{0, 255, 255, 255}
	magenta = color.RGBA{255, 0, 255, 255}
)

type launcher func(t *testing.T, options ...qt.Option) *qt.App

func eachFamily(t *testing.T, families []string, extra string, test func(*testing.T, launcher)) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		program := fixture.Build(t, major, "testdata/canvas")
		for _, family := range families {
			t.Run(family, func(t *testing.T) {
				t.Parallel()
				test(t, func(t *testing.T, options ...qt.Option) *qt.App {
					return qt.Launch(t, program, append(options, qt.Args(family, extra))...)
				})
			})
		}
	})
}

var allFamilies = []string{"widgets", "quick", "embedded", "container"}

func colors(picture image.Image) map[color.Color]int {
	counts := map[color.Color]int{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			counts[picture.At(x, y)]++
		}
	}
	return counts
}

func TestAnElementIsCutRightAtEveryScale(t *testing.T) {
	eachFamily(t, allFamilies, "", func(t *testing.T, launch launcher) {
		for _, scale := range []float64{1, 1.5, 2} {
			t.Run(fmt.Sprint(scale), func(t *testing.T) {
				app := launch(t, qt.Scale(scale))
				at := func(n int) int { return int(float64(n) * scale) }
				assert.Equal(t, map[color.Color]int{red: at(40) * at(30)}, colors(app.GetByID("swatch").Screenshot()))
				assert.Equal(t, map[color.Color]int{yellow: at(20) * at(20)}, colors(app.GetByID("far").Screenshot()), "it is scrolled to")

				window := app.Window("Canvas").Screenshot()
				require.Equal(t, image.Rect(0, 0, at(400), at(300)), window.Bounds())
				assert.Equal(t, red, window.At(at(22), at(32)))
				assert.Equal(t, blue, window.At(at(400)-1, at(300)-1))
			})
		}
	})
}

func TestAPictureShowsTheStepBeforeIt(t *testing.T) {
	eachFamily(t, allFamilies, "", func(t *testing.T, launch launcher) {
		app := launch(t)
		label := app.GetByID("label")
		for last, i := label.Screenshot(), 0; i < 5; i++ {
			app.GetByID("count").Click()
			next := label.Screenshot()
			require.NotEqual(t, last, next)
			last = next
		}
	})
}

func TestTheAppsPictureHasItsPopups(t *testing.T) {
	eachFamily(t, []string{"widgets"}, "", func(t *testing.T, launch launcher) {
		for _, display := range []qt.Option{qt.Display(qt.Offscreen), qt.Display(qt.Xvfb)} {
			app := launch(t, display)
			app.GetByID("popup").Click()
			qt.Expect(app.GetByID("popped")).ToBeVisible()
			assert.Equal(t, map[color.Color]int{cyan: 60 * 40}, colors(app.GetByID("popped").Screenshot()))
			whole := app.Screenshot()
			require.Equal(t, image.Rect(0, 0, 440, 320), whole.Bounds())
			assert.Equal(t, cyan, whole.At(390, 290))
			assert.Equal(t, color.RGBA{}, whole.At(420, 10))
			assert.Equal(t, blue, app.Window("Canvas").Screenshot().At(390, 290))
		}
	})
}

func TestGPUContentIsRealUnderXvfb(t *testing.T) {
	eachFamily(t, allFamilies, "gpu", func(t *testing.T, launch launcher) {
		app := launch(t, qt.Display(qt.Xvfb), qt.Scale(2), qt.ScreenSize(600, 400))
		assert.Equal(t, map[color.Color]int{green: 100 * 100}, colors(app.GetByID("gpu").Screenshot()))
		assert.Equal(t, map[color.Color]int{yellow: 40 * 40}, colors(app.GetByID("far").Screenshot()))
	})
}

func TestGPUContentIsMarkedOffscreen(t *testing.T) {
	eachFamily(t, allFamilies, "gpu", func(t *testing.T, launch launcher) {
		if strings.HasSuffix(t.Name(), "qt6/widgets") {
			return // Qt 6.4 itself crashes on a QOpenGLWidget offscreen
		}
		app := launch(t)
		assert.InDelta(t, 50*50/8, colors(app.GetByID("gpu").Screenshot())[magenta], 10)
		assert.Equal(t, map[color.Color]int{red: 40 * 30}, colors(app.GetByID("swatch").Screenshot()))
	})
}
