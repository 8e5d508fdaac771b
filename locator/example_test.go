package locator_test

import (
	"context"
	"fmt"

	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

// withKCalc stands for a test function, whose t is the *testing.T.
func withKCalc(test func(app *qt.App)) {
	if err := qt.Run(context.Background(), func(t qt.T) { test(qt.Launch(t, "kcalc")) }); err != nil {
		fmt.Println(err)
	}
}

func ExampleLocator_GetByRole() {
	withKCalc(func(app *qt.App) {
		window := app.Window("KCalc")
		window.GetByRole("button", "4").Click()
		window.GetByRole("button", "2").Click()
		fmt.Println(window.GetByID("calc_display").Text())
	})
	// Output: 42
}

func ExampleLocator_Filter() {
	withKCalc(func(app *qt.App) {
		clearAll := app.GetByRole("button").Filter(locator.HasText("AC"))
		fmt.Println(clearAll, "finds", clearAll.Count())
	})
	// Output: role=button >> has-text="AC" finds 1
}

func ExampleLocator_Locator() {
	withKCalc(func(app *qt.App) {
		fmt.Println(app.Locator(`QMainWindow >> role=button[name=/^\d$/]`).Count(), "digits")
	})
	// Output: 10 digits
}

func ExampleLocator_Spy() {
	withKCalc(func(app *qt.App) {
		seven := app.GetByRole("button", "7")
		clicked := seven.Spy("clicked")
		seven.DoubleClick()
		fmt.Println(clicked.Calls())
	})
	// Output: [[false] [false]]
}
