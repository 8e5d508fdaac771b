package qt_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

// withKCalc stands for a test function, whose t is the *testing.T.
func withKCalc(test func(app *qt.App)) {
	if err := qt.Run(context.Background(), func(t qt.T) { test(qt.Launch(t, "kcalc")) }); err != nil {
		fmt.Println(err)
	}
}

func ExampleRun() {
	err := qt.Run(context.Background(), func(t qt.T) {
		app := qt.Launch(t, "kcalc")
		app.GetByRole("button", "Eject").Within(100 * time.Millisecond).Click()
	})
	fmt.Println(errors.Is(err, qt.ErrTimeout))
	// Output: true
}

func ExampleExpect() {
	withKCalc(func(app *qt.App) {
		app.Type("6*7=")
		qt.Expect(app.GetByID("calc_display")).ToHaveText("42")
		qt.Expect(app.GetByRole("dialog")).Not().ToBeVisible()
		fmt.Println("both hold")
	})
	// Output: both hold
}

func ExampleApp_Menu() {
	withKCalc(func(app *qt.App) {
		science := app.Menu("Settings", "Science Mode")
		science.Click()
		qt.Expect(science).ToBeChecked() // opens the menu, looks and closes it
		fmt.Println(science.Value())
	})
	// Output: true
}

func ExampleApp_When() {
	withKCalc(func(app *qt.App) {
		app.Menu("Help", "About KCalc").Click() // as a dialog that comes unasked would
		about := app.Window("About KCalc")
		qt.Expect(about).ToBeVisible()

		app.When(about, func() {
			fmt.Println("closing it")
			about.Close()
		})
		app.GetByRole("button", "7").Click()
	})
	// Output: closing it
}

func ExampleApp_Eventually() {
	withKCalc(func(app *qt.App) {
		app.Type("1/8=")
		app.Eventually(func(t qt.T) {
			shown, err := strconv.ParseFloat(app.GetByID("calc_display").Text(), 64)
			require.NoError(t, err)
			assert.InDelta(t, 0.12, shown, 0.01)
		})
		fmt.Println("it is near enough")
	})
	// Output: it is near enough
}
