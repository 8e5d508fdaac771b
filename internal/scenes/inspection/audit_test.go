// Package inspection_test audits and inspects real apps through the public API, on Qt 5 and Qt 6.
package inspection_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/audit"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

const python = "/usr/bin/python3"

func widgets(t qt.T, major int, kind string) *qt.App {
	return qt.Launch(t, python, qt.Args("testdata/widgets.py", strconv.Itoa(major), kind))
}

func quick(t qt.T, major int, faulty bool) *qt.App {
	return qt.Preview(t, "testdata/Form.qml", qt.Major(major), qt.Props(map[string]any{"faulty": faulty}))
}

// culprits returns "rule: element" for each finding, with the element that its selector really finds.
func culprits(app *qt.App, findings qt.Findings) (lines []string) {
	for _, f := range findings {
		element := app.Locator(f.Selector)
		name := element.Property("objectName")
		if name == "" && slices.ContainsFunc(element.Members().Classes, func(class string) bool { return class == "QWindow" }) {
			name = element.Property("title")
		} else if name == "" {
			name = element.Text()
		}
		lines = append(lines, fmt.Sprint(f.Rule, ": ", name))
	}
	return lines
}

var (
	widgetFaults = []string{
		"clipped-text: narrowLabel", "clipped-text: lowLabel", "clipped-text: narrowButton", "clipped-text: narrowCombo",
		"clipped-text: unreachable", "overlap: over", "no-size: flat", "outside-parent: stray", "no-name: nameless",
		"outside-parent: wordy", "mnemonic-clash: sync", "mnemonic-clash: Close All", "shortcut-clash: Options", "wrong-thread: names", "wrong-thread: status",
	}
	quickFaults = []string{
		"clipped-text: elided", "clipped-text: narrowButton", "clipped-text: cut", "overlap: over", "no-size: flat",
		"outside-parent: stray", "no-name: nameless", "mnemonic-clash: sync", "mnemonic-clash: Close All",
		"shortcut-clash: Form", "binding-loop: looping",
	}
)

func TestAuditFindsEachFaultAndNothingElse(t *testing.T) {
	t.Parallel()
	for _, rule := range audit.Rules() {
		assert.Contains(t, fmt.Sprint(widgetFaults, quickFaults), rule+": ", "no fixture trips this rule")
	}
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := widgets(t, major, "faulty")
		findings := app.Audit()
		assert.ElementsMatch(t, widgetFaults, culprits(app, findings), findings)

		app = quick(t, major, true)
		findings = app.Audit()
		assert.ElementsMatch(t, quickFaults, culprits(app, findings), findings)
	})
}

func TestAuditPassesASoundForm(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, app := range []*qt.App{widgets(t, major, "sound"), quick(t, major, false)} {
			assert.Empty(t, app.Audit())
			qt.Expect(app.Window("Form")).ToPassAudit()
		}
	})
}

func TestToPassAudit(t *testing.T) {
	t.Parallel()
	app := widgets(t, 6, "faulty")
	failure := func(steps func(app *qt.App)) error {
		return qt.Run(t.Context(), func(inner qt.T) { steps(app.For(inner).Within(100 * time.Millisecond)) })
	}

	err := failure(func(app *qt.App) { qt.Expect(app.GetByID("panel")).ToPassAudit() })
	require.ErrorIs(t, err, qt.ErrTimeout)
	require.ErrorContains(t, err, "the audit has 1 finding")
	require.ErrorContains(t, err, `outside-parent: button "Stray" (QPushButton#stray) sticks out of element (QFrame#panel) by 50 px`)
	require.ErrorIs(t, failure(func(app *qt.App) { qt.Expect(app.GetByID("absent")).ToPassAudit() }), qt.ErrTimeout)
	require.ErrorContains(t, failure(func(app *qt.App) { app.Audit("overlaps") }), `no audit rule "overlaps"; the rules are`)
	require.ErrorContains(t, failure(func(app *qt.App) { app.Audit(audit.Rules()...) }), "every audit rule is skipped")

	qt.Expect(app.GetByID("panel")).ToPassAudit("outside-parent")
	app.EvalPython(`QTimer.singleShot(100, lambda: frame.resize(220, 40))`)
	qt.Expect(app.GetByID("panel")).ToPassAudit()
}
