package tracing_test

import (
	"context"
	"encoding/json"
	"image"
	"image/color"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
	"github.com/qtpw/qtpw/trace"
)

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		output, err := os.MkdirTemp("", "results")
		if err != nil || os.Setenv("QTPW_OUTPUT", output) != nil {
			log.Fatal("no output folder: ", err)
		}
		defer os.RemoveAll(output) //nolint:errcheck // it is temporary
	}
	m.Run()
}

func canvas(t *testing.T, major int) string {
	return fixture.Build(t, major, "../picture/testdata/canvas")
}

func eachFamily(t *testing.T, test func(t *testing.T, program, family string)) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, family := range []string{"widgets", "quick"} {
			t.Run(family, func(t *testing.T) {
				t.Parallel()
				test(t, canvas(t, major), family)
			})
		}
	})
}

// failing runs a script that must fail, and opens the trace that its message names.
func failing(t *testing.T, script func(qt.T)) *trace.Trace {
	t.Helper()
	err := qt.Run(context.Background(), script)
	require.Error(t, err)
	path := regexp.MustCompile(`\n    trace     qtpw show (\S+)$`).FindStringSubmatch(err.Error())
	require.NotNil(t, path, err.Error())
	return open(t, path[1])
}

func open(t *testing.T, path string) *trace.Trace {
	t.Helper()
	opened, err := trace.Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { _ = opened.Close() })
	return opened
}

func fail(app *qt.App) { app.GetByID("absent").Within(0).Click() }

func labelIn(t *testing.T, tr *trace.Trace, frame int) string {
	t.Helper()
	tree := tr.Tree(frame)
	i := slices.IndexFunc(tree, func(n trace.Node) bool { return n.ID == "label" })
	require.NotEqual(t, -1, i, "frame %d has no label", frame)
	return tree[i].Name
}

func pictureIn(t *testing.T, tr *trace.Trace, frame int, area image.Rectangle) *image.RGBA {
	t.Helper()
	picture, err := tr.Player().Picture(frame, area, 1)
	require.NoError(t, err)
	return picture
}

func stepsCalled(tr *trace.Trace, part string) []trace.Step {
	return slices.DeleteFunc(slices.Clone(tr.Steps), func(s trace.Step) bool { return !strings.Contains(s.Title, part) })
}

// words returns all of a trace but its pixels.
func words(t *testing.T, tr *trace.Trace) string {
	text, err := json.Marshal(tr)
	require.NoError(t, err)
	return string(text)
}

func TestEachStepHasTheAppAsItWas(t *testing.T) {
	eachFamily(t, func(t *testing.T, program, family string) {
		var shots []image.Image
		var label, button image.Rectangle
		tr := failing(t, func(t qt.T) {
			app := qt.Launch(t, program, qt.Args(family))
			label, button = app.GetByID("label").Bounds(), app.GetByID("count").Bounds()
			shots = append(shots, app.GetByID("label").Screenshot())
			app.Step("Count", func() {
				for range 3 {
					app.GetByID("count").Click()
					shots = append(shots, app.GetByID("label").Screenshot())
				}
			})
			fail(app)
		})
		clicks := stepsCalled(tr, `app.GetByID("count").Click()`)
		require.Len(t, clicks, 3)
		for i, click := range clicks {
			assert.Equal(t, shots[i], pictureIn(t, tr, click.Before, label), "before click %d", i)
			assert.Equal(t, shots[i+1], pictureIn(t, tr, click.After, label), "after click %d", i)
			assert.Equal(t, strconv.Itoa(i), labelIn(t, tr, click.Before))
			assert.Equal(t, strconv.Itoa(i+1), labelIn(t, tr, click.After))
			assert.Equal(t, button, click.Target.Bounds())
			assert.True(t, image.Pt(click.Point[0], click.Point[1]).In(button))
			assert.Equal(t, 1, click.Depth)
		}

		source := tr.Sources[0]
		assert.Equal(t, "tracing_test.go", filepath.Base(source.File))
		assert.Contains(t, words(t, tr), `app.Step(\"Count\", func() {`)
		own := tr.Sources[slices.IndexFunc(tr.Sources, func(s trace.Source) bool { return strings.Contains(s.Text, "func TestEachStep") })]
		assert.Equal(t, `app.GetByID("count").Click()`, strings.TrimSpace(strings.Split(own.Text, "\n")[clicks[0].Line-own.Line]))

		last := tr.Steps[len(tr.Steps)-1]
		assert.True(t, last.Failed() && tr.Result.Failed)
		assert.Contains(t, last.Failure, "found     nothing")
		assert.Contains(t, last.Log[0], "not found")
		assert.Contains(t, tr.Environment, trace.Fact{Name: "Qt platform", Value: "offscreen"})
	})
}

func TestScrolledPixelsAndPopupsAreKept(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, display := range []qt.Option{qt.Display(qt.Offscreen), qt.Display(qt.Xvfb)} {
			program := canvas(t, major)
			var whole image.Image
			tr := failing(t, func(t qt.T) {
				app := qt.Launch(t, program, qt.Args("widgets"), display)
				app.GetByID("far").ScrollIntoView()
				app.GetByID("scroller").Scroll(0, -20)
				app.GetByID("popup").Click()
				qt.Expect(app.GetByID("popped")).ToBeVisible()
				whole = app.Screenshot()
				fail(app)
			})
			frame := stepsCalled(tr, "app.Screenshot()")[0].After
			assert.True(t, assert.ObjectsAreEqual(whole, pictureIn(t, tr, frame, tr.Extent(frame))))
		}
	})
}

const unreached = "never-typed-" + "1234"

// onDisk reports whether the trace of the running program with these arguments has a message with this text by now.
func onDisk(program, arguments, text string) bool {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("QTPW_OUTPUT"), "*", "*.qtpw"))
	return slices.ContainsFunc(paths, func(path string) bool {
		tr, err := trace.Open(path)
		if err != nil {
			return false // another test's, which has just begun or gone
		}
		defer tr.Close() //nolint:errcheck // it is only read
		return slices.Contains(tr.Environment, trace.Fact{Name: "program", Value: program}) &&
			slices.ContainsFunc(tr.Environment, func(f trace.Fact) bool { return strings.HasPrefix(f.Value, arguments) }) &&
			slices.ContainsFunc(tr.Messages, func(m trace.Message) bool { return strings.Contains(m.Text, text) })
	})
}

func TestSecretsStayOut(t *testing.T) {
	eachFamily(t, func(t *testing.T, program, family string) {
		var field image.Rectangle
		tr := failing(t, func(t qt.T) {
			app := qt.Launch(t, program, qt.Args(family, "--token", "from-an-option"), qt.Env("CANVAS_SAYS", "from-a-variable"))
			app.GetByID("field").Fill("plain words")
			app.GetByID("label").SetProperty("text", "x")
			app.Eventually(func(t qt.T) { require.True(t, onDisk(program, `"`+family+`" "--token"`, "hunter2-stored")) })
			password := app.GetByID("password")
			password.Fill("hunter2-stored") // hunter2-stored
			password.Press("Enter")
			app.GetByID("reveal").Click()
			qt.Expect(password).ToHaveValue("hunter2-\x73tored")
			field = password.Bounds()
			fail(app)
			password.Fill("never-typed-5678")
			password.Fill(unreached)
		})
		text := words(t, tr)
		for _, secret := range []string{"hunter2", "never-typed", "from-a-variable", "from-an-option"} {
			assert.NotContains(t, text, secret)
		}
		for _, kept := range []string{"stored password: •••", "variable: •••", "got •••", `Fill(\"plain words\")\n`, "CANVAS_SAYS"} {
			assert.Contains(t, text, kept)
		}
		for _, step := range tr.Steps[len(tr.Steps)-4:] {
			revealed := pictureIn(t, tr, step.After, field)
			assert.Equal(t, slices.Repeat(revealed.Pix[:4], field.Dx()*field.Dy()), revealed.Pix, step.Title)
		}
	})
}

func TestAPasswordThatNoStepTypedStaysOut(t *testing.T) {
	t.Parallel()
	program := canvas(t, 6)
	tr := failing(t, func(t qt.T) {
		app := qt.Launch(t, program, qt.Args("widgets"))
		app.Clipboard().SetText("hunter2-stored")
		app.GetByID("password").RightClick()
		app.Menu("Paste").Click()
		fail(app)
	})
	assert.Contains(t, words(t, tr), "stored password: •••")
	assert.NotContains(t, words(t, tr), "hunter2")
}

func TestACrowdIsReadLessOftenButWholeAtAFailure(t *testing.T) {
	t.Parallel()
	program := canvas(t, 6)
	var clicks int
	tr := failing(t, func(t qt.T) {
		app := qt.Launch(t, program, qt.Args("widgets"), qt.Timeout(time.Minute))
		count := app.GetByID("count").First()
		app.GetByID("crowd").Click()
		// Well past the agent's first half second, on a fast machine and on a slow one.
		for start := time.Now(); clicks < 100 || time.Since(start) < 3*time.Second; clicks++ {
			count.Click()
		}
		fail(app)
	})
	assert.True(t, slices.ContainsFunc(tr.Frames, func(f trace.Frame) bool { return f.StaleTree }))
	last := tr.Steps[len(tr.Steps)-1].After
	assert.False(t, tr.Frames[last-1].StaleTree || tr.Frames[last-1].StalePixels)
	assert.Greater(t, len(tr.Tree(last)), 10_000)
	assert.Equal(t, strconv.Itoa(clicks), labelIn(t, tr, last))
}

func TestARestartedAppIsFollowed(t *testing.T) {
	t.Parallel()
	program := canvas(t, 6)
	tr := failing(t, func(t qt.T) {
		app := qt.Launch(t, program, qt.Args("widgets"))
		app.GetByID("count").Click()
		qt.Expect(app.GetByID("label")).ToHaveText("1")
		app.Restart()
		app.GetByID("crash").Click()
		app.GetByID("count").Click()
	})
	crash := stepsCalled(tr, "crash")[0]
	assert.Equal(t, "0", labelIn(t, tr, crash.Before))
	assert.Len(t, tr.Tree(crash.Before), len(tr.Tree(1)))
	assert.True(t, slices.ContainsFunc(tr.Messages, func(m trace.Message) bool { return m.Text == "the canvas tore" }))
}

func TestEventuallyFailsOnlyOnce(t *testing.T) {
	t.Parallel()
	program := canvas(t, 6)
	tr := failing(t, func(t qt.T) {
		app := qt.Launch(t, program, qt.Args("widgets"))
		app.Within(100 * time.Millisecond).Eventually(func(qt.T) { qt.Expect(app.GetByID("label")).ToHaveText("1") })
	})
	assert.True(t, tr.Steps[0].Retried)
	assert.Equal(t, len(tr.Steps)-1, slices.IndexFunc(tr.Steps, trace.Step.Failed))
}

func TestAFrozenAppIsPicturedFromItsScreen(t *testing.T) {
	t.Parallel()
	program := canvas(t, 6)
	var swatch image.Rectangle
	tr := failing(t, func(t qt.T) {
		app := qt.Launch(t, program, qt.Args("widgets"), qt.Display(qt.Xvfb))
		swatch = app.GetByID("swatch").Bounds()
		app.GetByID("freeze").Within(time.Second).Click() // which first hides the swatch
		app.GetByID("count").Within(time.Second).Click()
	})
	last := tr.Steps[len(tr.Steps)-1]
	assert.Contains(t, last.Failure, "the app is frozen")
	assert.Equal(t, color.RGBA{255, 0, 0, 255}, pictureIn(t, tr, 1, swatch).At(5, 5))
	assert.Equal(t, color.RGBA{0, 0, 255, 255}, pictureIn(t, tr, last.After, swatch).At(5, 5))
}
