package doctor

import (
	"context"
	"fmt"
	"strings"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/qt"
)

// SelfTest drives a small app on each Qt that has a kit, as a test would. It builds the app and the agent if need be.
func SelfTest(ctx context.Context, set switches.Values, progress func(string)) []Finding {
	const subject = "self-test"
	if set.Agent != "" {
		return []Finding{{subject, Note, "not run: its app must be compiled, and QTPW_AGENT says to compile nothing"}}
	}
	var findings []Finding
	for _, major := range agent.Majors {
		kit, err := agent.KitFor(major, set.Qt)
		if err != nil {
			continue // Machine has said so
		}
		program, err := kit.SelfTestApp(ctx, progress)
		if err == nil {
			var options []qt.Option
			for _, variable := range kit.Env() {
				name, value, _ := strings.Cut(variable, "=")
				options = append(options, qt.Env(name, value))
			}
			err = qt.Run(ctx, func(t qt.T) { greet(qt.Launch(t, program, options...)) })
		}
		detail := fmt.Sprintf("launched an app on Qt %v, typed, clicked and read the result", kit.Version)
		findings = append(findings, judge(subject, detail, err, Problem))
	}
	return findings
}

func greet(app *qt.App) {
	app.GetByLabel("Name").Type("Ada")
	app.GetByRole("button", "Greet").Click()
	qt.Expect(app.GetByText("Hello, Ada")).ToBeVisible()
}
