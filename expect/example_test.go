package expect_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/qtpw/qtpw/qt"
)

func Example() {
	// In a test, t is the *testing.T.
	err := qt.Run(context.Background(), func(t qt.T) {
		app := qt.Launch(t, "kcalc")
		display := app.GetByID("calc_display")

		app.Type("6*7=")
		qt.Expect(display).ToHaveText("42")
		qt.Expect(app.Menu("Settings", "Science Mode")).Not().ToBeChecked()
		fmt.Println("both hold")

		qt.Expect(display).Within(100 * time.Millisecond).ToHaveText("43")
	})
	fmt.Println("timed out:", errors.Is(err, qt.ErrTimeout))
	// Output:
	// both hold
	// timed out: true
}

func Example_snapshot() {
	err := qt.Run(context.Background(), func(t qt.T) {
		app := qt.Launch(t, "kcalc")
		qt.Expect(app.Window("KCalc")).ToMatchSnapshot(`
			- menubar:
			  - menuitem "File"
			  - menuitem /^Set/
			- button "7" [disabled=false]`)
	})
	fmt.Println(err)
	// Output: <nil>
}
