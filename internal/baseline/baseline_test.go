package baseline_test

import (
	"image"
	"log"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/expect"
	"github.com/qtpw/qtpw/internal/baseline"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/testcache"
	"github.com/qtpw/qtpw/qt"
)

var canvas, _ = filepath.Abs("../picture/testdata/canvas")

// Baselines are written below the working folder.
func TestMain(m *testing.M) {
	scratch, err := os.MkdirTemp("", "baselines é ")
	if err == nil {
		err = testcache.Defeat()
	}
	if err != nil || os.Chdir(scratch) != nil || os.Setenv("QTPW_OUTPUT", filepath.Join(scratch, "results")) != nil {
		log.Fatal("no scratch folder: ", err)
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // it is temporary
	m.Run()
}

// scene is an app whose steps may fail without failing the test.
type scene struct {
	*qt.App
	t *testing.T
}

func launch(t *testing.T, major int, args ...string) scene {
	return scene{qt.Launch(t, fixture.Build(t, major, canvas), qt.Args(args...)), t}
}

func eachScene(t *testing.T, test func(*testing.T, scene)) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, family := range []string{"widgets", "quick"} {
			t.Run(family, func(t *testing.T) {
				t.Parallel()
				test(t, launch(t, major, family))
			})
		}
	})
}

func (s scene) try(steps func(*qt.App)) error {
	return qt.Run(s.t.Context(), func(t qt.T) { steps(s.For(t)) })
}

// look compares the window with the test's own baseline, and waits only briefly for it to match.
func (s scene) look(options ...expect.ScreenshotOption) error {
	return s.try(func(app *qt.App) {
		qt.Expect(app.Window("Canvas")).Within(200*time.Millisecond).ToHaveScreenshot(s.t.Name(), options...)
	})
}

// record has the baseline written, and returns its path.
func (s scene) record(options ...expect.ScreenshotOption) string {
	err := s.try(func(app *qt.App) { qt.Expect(app.Window("Canvas")).ToHaveScreenshot(s.t.Name(), options...) })
	require.ErrorContains(s.t, err, "it had no baseline; this run wrote one")
	path := detail(err, "baseline")
	s.t.Cleanup(func() { _ = os.Remove(path) })
	return path
}

func detail(err error, label string) string {
	return regexp.MustCompile(`(?m)^    ` + label + ` +([^;\n]*)`).FindStringSubmatch(err.Error())[1]
}

func TestOneChangedCharacterFails(t *testing.T) {
	eachScene(t, func(t *testing.T, s scene) {
		path := s.record()
		assert.Regexp(t, `^testdata/screenshots/linux-offscreen-qt(5\.15|6\.\d+)/`+t.Name()+`\.png$`, path)
		require.NoError(t, s.look())
		assert.ErrorContains(t, s.try(func(app *qt.App) {
			qt.Expect(app.Window("Canvas")).Within(0).Not().ToHaveScreenshot(t.Name())
		}), "it looks like the baseline")

		s.GetByID("label").SetProperty("text", "8")
		err := s.look()
		require.ErrorIs(t, err, qt.ErrTimeout)
		assert.Regexp(t, `but       it differs from the baseline in \d+ of its pixels`, err.Error())
		assert.NoError(t, s.look(expect.Tolerance(0.01)))
		qt.Expect(s.Window("Canvas")).Not().ToHaveScreenshot(t.Name())

		pictures := map[string]*image.RGBA{}
		for _, label := range []string{"expected", "actual", "diff"} {
			var unread error
			pictures[label], unread = baseline.Read(detail(err, label))
			require.NoError(t, unread)
		}
		kept, err := baseline.Read(path)
		require.NoError(t, err)
		assert.Equal(t, kept, pictures["expected"])
		changed := picture.Changed(kept, pictures["actual"])
		assert.True(t, !changed.Empty() && changed.In(image.Rect(100, 10, 200, 35)), "only the label has changed, not %v", changed)
		assert.Equal(t, kept.Rect, pictures["diff"].Rect)

		s.Window("Canvas").Resize(410, 300)
		assert.ErrorContains(t, s.look(expect.Tolerance(0.9)), "it is 410×300 pixels, and the baseline is 400×300")
	})
}

func TestTheTextCursorIsHiddenAndComesBack(t *testing.T) {
	eachScene(t, func(t *testing.T, s scene) {
		for _, id := range []string{"field", "notes"} {
			editor := s.GetByID(id)
			editor.Fill("some words")
			path := s.record()
			editor.Press("Left")
			require.NoError(t, s.look(), id)
			kept, err := baseline.Read(path)
			require.NoError(t, err)
			s.Eventually(func(t qt.T) { assert.False(t, assert.ObjectsAreEqual(kept, s.Window("Canvas").Screenshot()), id) })
			require.NoError(t, os.Remove(path))
		}
	})
}

func TestWhatMovesMustBeMasked(t *testing.T) {
	eachScene(t, func(t *testing.T, s scene) {
		s.GetByID("spin").Click()
		assert.ErrorContains(t, s.look(), "it does not hold still")
		mask := expect.Mask(s.GetByID("label"), s.GetByID("spin"), s.GetByID("absent"))
		s.record(mask)
		assert.NoError(t, s.look(mask))
		s.GetByID("swatch").SetProperty("visible", false)
		assert.ErrorContains(t, s.look(mask), `expect.Mask(app.GetByID("label"), app.GetByID("spin"), app.GetByID("absent"))`)
	})
}

func TestBlankGPUContentIsRefused(t *testing.T) {
	t.Parallel()
	s := launch(t, 6, "quick", "gpu")
	assert.ErrorContains(t, s.look(), "use qt.Display(qt.Xvfb)")
	s.record(expect.Mask(s.GetByID("gpu")))
}

func TestEventuallyCannotPassByTheBaselineThatItWrote(t *testing.T) {
	t.Parallel()
	s := launch(t, 6, "widgets")
	t.Cleanup(func() { _ = os.Remove(s.find()) })
	assert.ErrorContains(t, s.try(func(app *qt.App) {
		app.Within(time.Second).Eventually(func(qt.T) { qt.Expect(app.GetByID("swatch")).ToHaveScreenshot(t.Name()) })
	}), "it had no baseline")
}

func (s scene) find() string {
	paths, _ := filepath.Glob("testdata/screenshots/*/" + s.t.Name() + ".png")
	return strings.Join(paths, "")
}

func TestBadInputIsNamed(t *testing.T) {
	t.Parallel()
	s := launch(t, 6, "widgets")
	for _, name := range []string{"", ".png", "../up", "/root"} {
		assert.ErrorContains(t, s.try(func(app *qt.App) { qt.Expect(app.GetByID("swatch")).ToHaveScreenshot(name) }), "cannot name a baseline")
	}
	for _, ratio := range []float64{-0.1, 1, 5, math.NaN()} {
		assert.ErrorContains(t, s.look(expect.Tolerance(ratio)), "it is a share of the pixels")
	}
	assert.ErrorContains(t, s.try(func(app *qt.App) { qt.Expect(app.GetByID("swatch")).Not().ToHaveScreenshot(t.Name()) }), "no such file")

	path := s.record()
	for contents, message := range map[string]string{"GIF89a and so on": "not a PNG file", "version https://git-lfs.github.com/spec/v1": "git lfs pull"} {
		require.NoError(t, os.WriteFile(path, []byte(contents), 0o600))
		assert.ErrorContains(t, s.look(), message)
	}
}

func TestUpdateRewritesWhatDiffers(t *testing.T) {
	s := launch(t, 6, "widgets")
	name := t.Name() + time.Now().Format("150405.000000") // a process accepts each name once
	look := func(app *qt.App) {
		qt.Expect(app.GetByID("label")).Within(200 * time.Millisecond).ToHaveScreenshot(name)
	}
	require.ErrorContains(t, s.try(look), "it had no baseline")
	s.GetByID("label").SetProperty("text", "1")

	t.Setenv("QTPW_UPDATE", "1")
	look(s.App)
	look(s.App)
	s.GetByID("label").SetProperty("text", "2")
	assert.ErrorContains(t, s.try(look), "give each look a name of its own")

	t.Setenv("QTPW_UPDATE", "0")
	s.GetByID("label").SetProperty("text", "1")
	look(s.App)
}
