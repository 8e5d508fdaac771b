package verb

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// equal compares plain values: numbers by value, and times as instants.
func equal(actual, expected any) bool {
	actual, expected = wire.MapLeaves(actual, byValue), wire.MapLeaves(expected, byValue)
	a, isNumber := actual.(float64)
	e, wantsNumber := expected.(float64)
	if isNumber && wantsNumber && (a != float64(int(a)) || e != float64(int(e))) {
		return nearlyEqual(a, e)
	}
	actualList, isList := actual.([]any)
	if expectedList, wantsList := expected.([]any); isList && wantsList {
		return slices.EqualFunc(actualList, expectedList, equal)
	}
	return assert.ObjectsAreEqual(expected, actual)
}

func byValue(leaf any) any {
	switch v := leaf.(type) {
	case int:
		if int(float64(v)) == v {
			return float64(v)
		}
	case time.Time:
		return v.UTC().Round(time.Millisecond)
	}
	return leaf
}

// report is a testify TestingT that keeps the message.
type report struct{ text string }

func (r *report) Errorf(format string, args ...any) { r.text = fmt.Sprintf(format, args...) }

var testifyMargin = regexp.MustCompile(`(?m)^\t +\t`)

// diff returns testify's diff, for values that are too long to compare by eye.
func diff(r *step.Run, actual, expected any) func() []step.Detail {
	return func() []step.Detail {
		const mostLines = 60
		text, isText := actual.(string)
		if r.Secret || r.Not || isText && !strings.Contains(text, "\n") && len(text) < 200 {
			return nil
		}
		var report report
		assert.Equal(&report, expected, actual)
		_, text, found := strings.Cut(testifyMargin.ReplaceAllString(report.text, ""), "Diff:\n")
		if !found {
			return nil
		}
		lines := strings.Split(strings.TrimSpace(text), "\n")
		if len(lines) > mostLines {
			lines = append(lines[:mostLines], fmt.Sprintf("… %d more lines", len(lines)-mostLines))
		}
		return []step.Detail{{Label: "diff", Text: strings.Join(lines, "\n")}}
	}
}
