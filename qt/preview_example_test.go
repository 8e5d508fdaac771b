package qt_test

import (
	"context"
	"fmt"

	"github.com/qtpw/qtpw/qt"
)

func ExamplePreview() {
	err := qt.Run(context.Background(), func(t qt.T) {
		app := qt.Preview(t, "../internal/scenes/preview/testdata/parts/Card.qml", qt.Props(map[string]any{"title": "Inbox", "unread": 3}))
		app.Component().Click()
		qt.Expect(app.GetByID("count")).ToHaveText("4")
		fmt.Println(app.Screenshot().Bounds().Size())
	})
	fmt.Println(err)
	// Output:
	// (200,60)
	// <nil>
}

func ExampleApp_Audit() {
	err := qt.Run(context.Background(), func(t qt.T) {
		app := qt.Preview(t, "../internal/scenes/preview/testdata/parts/Key.qml", qt.Props(map[string]any{"text": "Print the whole screen"}))
		for _, finding := range app.Audit() {
			fmt.Println(finding.Rule, finding.Selector)
		}
	})
	fmt.Println(err)
	// Output:
	// clipped-text #key
	// <nil>
}
