package step

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
)

// Code is an argument that prints as this Go expression, such as a read of an environment variable.
type Code string

// Go returns the step as a Go expression on the variable app.
func (s Step) Go() string {
	if len(s.Selector) == 0 {
		return s.goOn("app")
	}
	return s.goOn("app." + s.Selector.Go("app"))
}

// goOn returns the step as a Go expression on a receiver that stands for its selector.
func (s Step) goOn(receiver string) string {
	var modifiers string
	if s.Within > 0 {
		modifiers = ".Within(" + Literal(s.Within) + ")"
	}
	if s.Verb.Kind != Assertion {
		return receiver + modifiers + "." + s.call()
	}
	return "qt.Expect(" + receiver + ")" + modifiers + s.assertionModifiers() + "." + s.call()
}

// String returns the step as a failure names it: as Go, less what the reader does not need.
func (s Step) String() string {
	receiver := s.Selector.Go("app")
	switch {
	case s.Verb.Kind == Assertion:
		return "Expect(" + receiver + ")" + s.assertionModifiers() + "." + s.call()
	case receiver == "":
		return s.call()
	}
	return receiver + "." + s.call()
}

func (s Step) assertionModifiers() (calls string) {
	if s.Soft {
		calls += ".Soft()"
	}
	if s.Throughout > 0 {
		calls += ".Throughout(" + Literal(s.Throughout) + ")"
	}
	if s.Not {
		calls += ".Not()"
	}
	return calls
}

func (s Step) call() string {
	var args []string
	for _, arg := range s.Args {
		args = append(args, Literal(arg))
	}
	if s.At != nil {
		args = append(args, fmt.Sprintf("locator.At(%d, %d)", s.At.X, s.At.Y))
	}
	if s.To != nil {
		args = append(args, fmt.Sprintf("locator.To(%d, %d)", s.To.X, s.To.Y))
	}
	if s.Holding != "" {
		args = append(args, "locator.Holding("+Literal(s.Holding)+")")
	}
	return cmp.Or(s.Verb.Method, s.Verb.Name) + "(" + strings.Join(args, ", ") + ")"
}

// Literal returns an argument or a value as a Go expression. A type of another package says how in a GoString method.
func Literal(value any) string {
	switch v := value.(type) {
	case nil:
		return "nil"
	case Code:
		return string(v)
	case string:
		return selector.GoString(v)
	case float64:
		return strconv.FormatFloat(v, 'g', -1, 64)
	case selector.Selector:
		return "app." + v.Go("app")
	case *regexp.Regexp:
		if v == nil {
			return "nil"
		}
		return "regexp.MustCompile(" + Literal(v.String()) + ")"
	case time.Duration:
		return durationLiteral(v)
	case image.Point:
		return fmt.Sprintf("image.Pt(%d, %d)", v.X, v.Y)
	case image.Rectangle:
		return fmt.Sprintf("image.Rect(%d, %d, %d, %d)", v.Min.X, v.Min.Y, v.Max.X, v.Max.Y)
	case time.Time:
		return v.UTC().GoString()
	case []any:
		return "[]any" + braced(v, Literal)
	case [][]string:
		return "[][]string" + braced(v, func(row []string) string { return braced(row, selector.GoString) })
	case map[string]any:
		return "map[string]any" + braced(slices.Sorted(maps.Keys(v)), func(key string) string { return Literal(key) + ": " + Literal(v[key]) })
	}
	return fmt.Sprintf("%#v", value)
}

func braced[V any](items []V, literal func(V) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = literal(item)
	}
	return "{" + strings.Join(texts, ", ") + "}"
}

func durationLiteral(d time.Duration) string {
	units := []time.Duration{time.Hour, time.Minute, time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}
	names := []string{"Hour", "Minute", "Second", "Millisecond", "Microsecond", "Nanosecond"}
	i := slices.IndexFunc(units, func(unit time.Duration) bool { return d%unit == 0 })
	switch d {
	case 0:
		return "0"
	case units[i]:
		return "time." + names[i]
	}
	return fmt.Sprintf("%d*time.%s", d/units[i], names[i])
}
