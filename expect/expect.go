// Package expect holds the assertions on a locator, which qt.Expect leads to.
//
// Each one retries, whenever the app changes, until it holds or the step's time is up. With no match, only
// ToBeHidden, Not().ToBeVisible, counts and an empty ToHaveTexts can pass. Everything else fails then, negated or
// not, as does any assertion on a dead app.
package expect

import (
	"regexp"
	"time"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/locator"
)

// Assertion is a locator that is about to be judged. It is an immutable value.
type Assertion struct {
	target step.Target
	step   step.Step
}

// That starts an assertion. Tests reach it as qt.Expect.
func That(l locator.Locator) Assertion { return Assertion{target: step.Target(l)} }

// Not waits for the opposite.
func (a Assertion) Not() Assertion {
	a.step.Not = !a.step.Not
	return a
}

// Soft lets the test go on after a failure.
func (a Assertion) Soft() Assertion {
	a.step.Soft = true
	return a
}

// Within sets how long to retry.
func (a Assertion) Within(d time.Duration) Assertion {
	a.target = a.target.Within(d)
	return a
}

// Throughout demands that the assertion holds now and after each change for so long. It fails at the first
// look at which it does not.
func (a Assertion) Throughout(d time.Duration) Assertion {
	a.step.Throughout = d
	return a
}

func (a Assertion) check(v *step.Verb, args ...any) {
	a.target.T().Helper()
	a.step.Verb, a.step.Args = v, args
	a.target.Do(a.step)
}

// ToBeVisible waits until the element is shown. Scrolled out of view counts as shown.
func (a Assertion) ToBeVisible() {
	a.target.T().Helper()
	a.check(verb.ToBeVisible)
}

// ToBeHidden waits until nothing that is shown matches.
func (a Assertion) ToBeHidden() {
	a.target.T().Helper()
	a.check(verb.ToBeHidden)
}

// ToBeEnabled waits until the element is enabled.
func (a Assertion) ToBeEnabled() {
	a.target.T().Helper()
	a.check(verb.ToBeEnabled)
}

// ToBeDisabled waits until the element is disabled.
func (a Assertion) ToBeDisabled() {
	a.target.T().Helper()
	a.check(verb.ToBeDisabled)
}

// ToBeChecked waits until the element is checked. It fails, negated too, for one that cannot be.
func (a Assertion) ToBeChecked() {
	a.target.T().Helper()
	a.check(verb.ToBeChecked)
}

// ToBeFocused waits until the element has the keyboard focus.
func (a Assertion) ToBeFocused() {
	a.target.T().Helper()
	a.check(verb.ToBeFocused)
}

// ToBeSelected waits until the row, cell, item or tab is selected.
func (a Assertion) ToBeSelected() {
	a.target.T().Helper()
	a.check(verb.ToBeSelected)
}

// ToBeExpanded waits until the row is expanded, or the element's menu or popup is open.
func (a Assertion) ToBeExpanded() {
	a.target.T().Helper()
	a.check(verb.ToBeExpanded)
}

// ToBeEditable waits until the element takes text: it is enabled and not read-only.
func (a Assertion) ToBeEditable() {
	a.target.T().Helper()
	a.check(verb.ToBeEditable)
}

// ToHaveText waits until the element's whole text reads so. A field's contents are compared as they are.
func (a Assertion) ToHaveText(text string) {
	a.target.T().Helper()
	a.check(verb.ToHaveText, text)
}

// ToContainText waits until the element's text contains this.
func (a Assertion) ToContainText(text string) {
	a.target.T().Helper()
	a.check(verb.ToContainText, text)
}

// ToMatchText waits until the element's text matches the pattern.
func (a Assertion) ToMatchText(pattern *regexp.Regexp) {
	a.target.T().Helper()
	a.check(verb.ToMatchText, pattern)
}

// ToHaveTexts waits until the matches have exactly these texts, in this order.
func (a Assertion) ToHaveTexts(texts ...string) {
	a.target.T().Helper()
	a.check(verb.ToHaveTexts, step.Spread(texts)...)
}

// ToHaveValue waits until the element has this value. Numbers are compared by value.
func (a Assertion) ToHaveValue(value any) {
	a.target.T().Helper()
	a.check(verb.ToHaveValue, value)
}

// ToHaveCount waits until so many elements match.
func (a Assertion) ToHaveCount(count int) {
	a.target.T().Helper()
	a.check(verb.ToHaveCount, count)
}

// ToHaveTitle waits until the window has this title.
func (a Assertion) ToHaveTitle(title string) {
	a.target.T().Helper()
	a.check(verb.ToHaveTitle, title)
}

// ToHaveProperty waits until a Qt property has this value. Numbers are compared by value.
func (a Assertion) ToHaveProperty(name string, value any) {
	a.target.T().Helper()
	a.check(verb.ToHaveProperty, name, value)
}

// ToHaveRows waits until the view has exactly these rows, in the order seen, without its header and its
// hidden columns.
func (a Assertion) ToHaveRows(rows [][]string) {
	a.target.T().Helper()
	a.check(verb.ToHaveRows, rows)
}

// ToMatchSnapshot waits until the element holds those in this snapshot, in their order, among any others.
// A name or a value may be a /pattern/.
func (a Assertion) ToMatchSnapshot(yaml string) {
	a.target.T().Helper()
	a.check(verb.ToMatchSnapshot, yaml)
}
