package inspection_test

import (
	"encoding/json"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/qt"
)

func objectNamed(t *testing.T, objects qt.Objects, name string) inspect.Object {
	i := slices.IndexFunc(objects, func(o inspect.Object) bool { return o.Name == name })
	require.GreaterOrEqual(t, i, 0, "no %s in\n%s", name, objects)
	return objects[i]
}

func TestInspectWidgets(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := widgets(t, major, "sound")

		ticker := objectNamed(t, app.Objects(), "ticker")
		assert.Equal(t, "QTimer", ticker.Class)
		assert.Equal(t, 2, ticker.Depth)
		assert.Regexp(t, `^- QFrame#panel \[ref=e\d+\]\n  - QPushButton#stray \[ref=e\d+\]\n$`, app.GetByID("panel").Objects().String())

		timer := app.Locator("ref=" + ticker.Ref.String())
		members := timer.Members()
		assert.Equal(t, []string{"QTimer", "QObject"}, members.Classes)
		assert.Contains(t, members.Properties, inspect.Property{Name: "interval", Type: "int", Value: 250, Writable: true, Owner: "QTimer"})
		assert.Contains(t, members.Signals, inspect.Signal{Signature: "timeout()", Connections: 1})
		assert.Contains(t, members.Signals, inspect.Signal{Signature: "objectNameChanged(QString)"})
		assert.Contains(t, members.Slots, "stop()")
		timer.IncludeHidden().Call("start")
		assert.Equal(t, true, timer.IncludeHidden().Property("active"))

		password, err := json.Marshal(app.GetByID("password").Members())
		require.NoError(t, err)
		assert.Contains(t, string(password), `"placeholderText"`)
		assert.NotContains(t, string(password), "hunter2")

		assert.Equal(t, `menubar (QMenuBar):
  - "File"
    - "Open" [id=open] [keys=Ctrl+O]
    - "Recent"
      - "Clear"
      - "Close All"
    - "Wrap" [checked]
    - "Options" [keys=Ctrl+T]
toolbar "Main" (QToolBar):
  - "Open" [id=open] [keys=Ctrl+O]
combobox "Country" (QComboBox#narrowCombo):
  - (no text) [keys=F2]
textbox "Search" (QLineEdit#search):
  - (no text) [keys=F2]
no menu or control:
  - "Main" [checked]
  - "Spare" [keys=Ctrl+O]
`, app.Actions().String())

		items := app.GetByID("plant").SceneItems()
		require.Len(t, items, 3)
		assert.Equal(t, items, app.SceneItems())
		assert.Regexp(t, `^- QGraphicsEllipseItem .*\[hidden\].*
- QGraphicsRectItem \[at=5,7\] \[size=41x21\] \[z=2\] .*
  - \w*QGraphicsSimpleTextItem \[text="Pump"\]`, items.String())
		err = qt.Run(t.Context(), func(t qt.T) { app.For(t).GetByID("save").SceneItems() })
		require.ErrorContains(t, err, "it is no QGraphicsView")

		assert.False(t, app.ActivePopup().Open)
		app.Menu("File", "Recent").Click()
		qt.Expect(app.GetByRole("menu", "Recent")).ToBeVisible()
		popup := app.ActivePopup()
		assert.Equal(t, `role=menu[name="Recent"]`, popup.Selector)
		assert.Contains(t, popup.Snapshot, `menuitem "Close All"`)
	})
}

func TestInspectQuick(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := quick(t, major, false)
		objectNamed(t, app.Objects(), "delegate")
		assert.Contains(t, app.Component().Members().String(), "faulty: false (bool)")
		assert.Equal(t, `menubar (MenuBar):
  - "File"
    - "Open" [keys=Ctrl+O]
    - "Recent"
      - "Clear"
      - "Close All"
window "Form" (Form#form):
  - (no text) [id=outline] [keys=Ctrl+L]
`, app.Actions().String())

		app.Menu("File").Click()
		qt.Expect(app.GetByRole("menu", "File")).ToBeVisible()
		assert.Contains(t, app.ActivePopup().Snapshot, `menuitem "Open"`)

		err := qt.Run(t.Context(), func(t qt.T) { app.For(t).EvalPython("1") })
		require.ErrorContains(t, err, "no Python 3 interpreter runs in the app")
	})
}

func TestEvalPython(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := widgets(t, major, "sound")
		assert.Equal(t, true, app.EvalPython("QThread.currentThread() is app.thread()"))
		assert.Nil(t, app.EvalPython("kept = 'é\\0日本'\r\nstatus.setText('Busy')\r\n"))
		qt.Expect(app.GetByID("status")).ToHaveText("Busy")
		assert.Equal(t, []any{1, 1.0, "é\x00日本", map[string]any{"2": nil}, "inf", "<class 'int'>"},
			app.EvalPython("[1, 1.0, kept, {2: None}, float('inf'), int]"))

		for code, message := range map[string]string{
			"x = 1\nx / 0":           `File "<EvalPython>", line 2`,
			"1 +":                    "SyntaxError",
			"sys.exit(3)":            "SystemExit: 3",
			"a = []; a.append(a); a": "the result holds itself",
		} {
			require.ErrorContains(t, qt.Run(t.Context(), func(t qt.T) { app.For(t).EvalPython(code) }), message)
		}

		app.EvalPython("answer = QMessageBox.question(window, 'Sure', 'Go on?')")
		assert.Contains(t, app.ActivePopup().Snapshot, `dialog "Sure"`)
		app.GetByRole("button", "Yes").Click()
		app.Eventually(func(t qt.T) { assert.Equal(t, true, app.EvalPython("answer == QMessageBox.StandardButton.Yes")) })
	})
}

func TestVTK(t *testing.T) {
	t.Parallel()
	for _, scale := range []float64{1, 2} {
		app := qt.Launch(t, python, qt.Args("testdata/viewer.py"), qt.Display(qt.Xvfb), qt.Scale(scale), qt.ScreenSize(800, 600))
		views := app.VTKViews()
		require.Len(t, views, 1)
		assert.Equal(t, app.GetByID("view").Bounds(), views[0].Box.Rect())
		renderer := views[0].Renderers[0]
		assert.Equal(t, [3]float64{0, 0, 4}, renderer.Camera.Position)
		require.Len(t, renderer.Actors, 1)
		assert.Equal(t, [3]float64{1, 0, 0}, renderer.Actors[0].Color)
		assert.Equal(t, 7, renderer.Actors[0].Points)

		app.Eventually(func(t qt.T) {
			picture := app.GetByID("view").Screenshot()
			size := picture.Bounds().Size()
			assert.Equal(t, views[0].Box.Rect().Size().Mul(int(scale)), size)
			for point, want := range map[image.Point]color.RGBA{size.Div(2): {255, 0, 0, 255}, size.Sub(image.Pt(3, 3)): {0, 0, 255, 255}} {
				assert.Equal(t, want, picture.At(point.X, point.Y))
			}
		})
	}
}
