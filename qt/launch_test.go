package qt_test

import (
	"context"
	"fmt"

	"github.com/qtpw/qtpw/qt"
)

func ExampleLaunch() {
	// In a test, t is the *testing.T.
	err := qt.Run(context.Background(), func(t qt.T) {
		app := qt.Launch(t, "kcalc", qt.Locale("en_GB"), qt.Scale(2))
		qt.Expect(app.Window("KCalc")).ToBeVisible()

		app.Press("Ctrl+Q")
		fmt.Println("exit code", app.WaitForExit())
	})
	fmt.Println(err)
	// Output:
	// exit code 0
	// <nil>
}
