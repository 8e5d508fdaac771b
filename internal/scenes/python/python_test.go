// Package python_test drives an app that is written in Python: under the system's PyQt5 and PyQt6, or the chosen binding.
package python_test

import (
	"fmt"
	"image/color"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

func inShop(t *testing.T, test func(t *testing.T, app *qt.App, binding string)) {
	t.Helper()
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		kit := fixture.Chosen()
		if kit.Binding == "" {
			kit.Binding = fmt.Sprint("PyQt", major)
		}
		test(t, qt.Launch(t, kit.Build(t, major, "testdata/shop")), kit.Binding)
	})
}

func click(app *qt.App, button string) {
	app.T().Helper()
	app.GetByRole("button", button).Click()
}

func TestSubclassesPropertiesAndSlots(t *testing.T) {
	inShop(t, func(t *testing.T, app *qt.App, _ string) {
		qt.Expect(app.GetByType("DangerButton")).ToHaveTexts("Raise", "Quit", "Exit")
		qt.Expect(app.GetByType("ShopButton")).ToHaveCount(6)

		stars := app.GetByType("Stars")
		rated := stars.Spy("rated")
		stars.Click(locator.At(50, 10))
		qt.Expect(stars).ToHaveProperty("rating", 3)
		stars.SetProperty("rating", 5)
		assert.Equal(t, [][]any{{3, "***"}, {5, "*****"}}, rated.Calls())
		assert.Equal(t, color.RGBA{255, 204, 0, 255}, stars.Screenshot().At(90, 10))
		assert.Equal(t, 5, app.GetByID("shop").Call("add", 2, 3))

		cell := app.GetByRole("table").Row("Part 1500").GetByRole("cell").Last()
		qt.Expect(cell).ToHaveValue(3000)
		cell.Fill("12")
		assert.Equal(t, map[string]any{"1500": 12}, app.EvalPython("shop.stock.edits"))

		click(app, "Ask")
		app.GetByRole("dialog", "Customer").GetByRole("textbox").Fill("Ada")
		assert.Equal(t, "Ready", app.EvalPython("shop.status.text()"), "Python runs while a slot of Python blocks")
		click(app, "OK")
		qt.Expect(app.GetByID("status")).ToHaveText("Hello Ada")
	})
}

func TestPythonObjectsComeAsGoValues(t *testing.T) {
	inShop(t, func(t *testing.T, app *qt.App, _ string) {
		shop := app.GetByID("shop")
		assert.Equal(t, map[string]any{"items": []any{[]any{"bolt", 2}}, "total": 2.5, "paid": false, "7": nil}, shop.Property("basket"))
		assert.Equal(t, 2.5, shop.Property("basket.total"))
		assert.Equal(t, "Order(7)", shop.Property("order"))

		sold, counted, fetched := shop.Spy("sold"), shop.Spy("counted"), shop.Spy("fetched")
		click(app, "Sell")
		assert.Equal(t, []any{"Order(7)"}, sold.Wait())
		assert.Equal(t, []any{map[string]any{"bolt": 2}, []any{1, "é"}}, counted.Wait())
		click(app, "Fetch")
		assert.Equal(t, []any{[]any{1, 2, 3}}, fetched.Wait(), "from another thread")
		qt.Expect(app.GetByID("status")).ToHaveText("3 rows")
	})
}

func TestEvalPython(t *testing.T) {
	inShop(t, func(t *testing.T, app *qt.App, binding string) {
		assert.Equal(t, binding, app.EvalPython("binding.NAME"))
		assert.Equal(t, true, app.EvalPython("threading.current_thread() is threading.main_thread()"))
		assert.Equal(t, []any{1 << 62, 1e30, 0.5, []any{0, 1}, map[string]any{"a": 1}, "b'x'", "?", "<unprintable>"}, app.EvalPython(
			"import fractions, types\nclass Odd: __repr__ = None\n"+
				`[2**62, 10**30, fractions.Fraction(1, 2), range(2), types.MappingProxyType({"a": 1}), b"x", "\ud800", Odd()]`))
		err := qt.Run(t.Context(), func(t qt.T) { app.For(t).EvalPython("a = []; a += [a, a]; a") })
		require.ErrorContains(t, err, "the result holds itself")
		err = qt.Run(t.Context(), func(t qt.T) { app.For(t).EvalPython("shop.fail()") })
		require.ErrorContains(t, err, "ValueError: out of stock")
		app.EvalPython("sys.modules.update(ast=None, json=None, math=None, numbers=None)")
		assert.Equal(t, "Ready", app.EvalPython("shop.status.text()"), "a frozen app may lack those modules")
	})
}

func TestEachWayOutKeepsItsExitCode(t *testing.T) {
	inShop(t, func(t *testing.T, app *qt.App, _ string) {
		app.GetByID("shop").Spy("sold")
		click(app, "Sell")
		app.Close()
		assert.Equal(t, 0, app.WaitForExit())
		assert.FileExists(t, filepath.Join(app.HomeDir(), "goodbye"), "written by an atexit handler")
		for button, code := range map[string]int{"Quit": 3, "Exit": 4} {
			app.Restart()
			click(app, button)
			assert.Equal(t, code, app.WaitForExit(), button)
		}
	})
}

func TestAnExceptionInASlotShowsInTheFailure(t *testing.T) {
	inShop(t, func(t *testing.T, app *qt.App, binding string) {
		err := qt.Run(t.Context(), func(t qt.T) {
			click(app.For(t), "Raise")
			qt.Expect(app.For(t).GetByID("status")).Within(time.Second).ToHaveText("Raised")
		})
		require.ErrorContains(t, err, "ValueError: out of stock")
		if strings.HasPrefix(binding, "PyQt") { // it aborts, where PySide goes on
			require.ErrorIs(t, err, qt.ErrCrashed)
		}
	})
}
