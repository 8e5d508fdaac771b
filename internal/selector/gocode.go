package selector

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var goMethods = map[Kind]string{
	Role: "GetByRole", Text: "GetByText", Label: "GetByLabel", Placeholder: "GetByPlaceholder", ToolTip: "GetByToolTip",
	ID: "GetByID", Style: "GetByType", Window: "Window", Tray: "Tray", Menu: "Menu", Item: "Item", Row: "Row",
	Column: "Column", Cell: "Cell", Nth: "Nth", Parent: "Parent", Hidden: "IncludeHidden",
}

var (
	onlyOnApp     = []Kind{Window, Tray}
	onlyOnLocator = []Kind{Item, Row, Column, Cell, Nth, Parent, Hidden, HasText, Has, Or}
)

// Go returns the calls that make this selector from the app, such as `GetByRole("dialog").GetByLabel("User")`.
// A locator inside a filter starts from the variable named app.
func (s Selector) Go(app string) string { return s.goFrom(0, app) }

// goFrom is Go for the parts from start on, to follow a locator that holds the parts before.
func (s Selector) goFrom(start int, app string) string {
	var calls []string
	for i := start; i < len(s); {
		if call := s[i].goCall(i == 0, app); call != "" {
			calls = append(calls, call)
			i++
			continue
		}
		end := i + 1
		for end < len(s) && s[end].goCall(false, app) == "" {
			end++
		}
		calls = append(calls, "Locator("+GoString(s[i:end].String())+")")
		i = end
	}
	return strings.Join(calls, ".")
}

// goCall returns "" for a part that only selector text can say.
func (p Part) goCall(onApp bool, app string) string {
	hasPattern := slices.ContainsFunc(p.Texts, func(m Match) bool { return m.Pattern != "" })
	misplaced := slices.Contains(onlyOnApp, p.Kind) && !onApp || slices.Contains(onlyOnLocator, p.Kind) && onApp
	if hasPattern || misplaced || p.Kind == Ref || p.Properties != nil || p.Direct || p.ID != "" || p.Kind == Style && p.Name == "" {
		return ""
	}
	switch {
	case p.Kind == HasText:
		return "Filter(locator.HasText(" + GoString(p.Texts[0].Text) + "))"
	case p.Kind == Has:
		return fmt.Sprintf("Filter(locator.Has(%s.%s))", app, p.Inner.Go(app))
	case p.Kind == Or:
		return fmt.Sprintf("Or(%s.%s)", app, p.Inner.Go(app))
	case p.Kind == Nth && p.Numbers[0] == 0:
		return "First()"
	case p.Kind == Nth && p.Numbers[0] == -1:
		return "Last()"
	}
	var args []string
	if p.Name != "" {
		args = append(args, GoString(p.Name))
	}
	for _, match := range p.Texts {
		args = append(args, GoString(match.Text))
	}
	for _, n := range p.Numbers {
		args = append(args, strconv.Itoa(n))
	}
	return goMethods[p.Kind] + "(" + strings.Join(args, ", ") + ")"
}

// GoString returns a Go string literal, in backquotes where that saves escapes.
func GoString(text string) string {
	literal := strconv.Quote(text)
	if strings.ContainsAny(text, `"\`) && Backquotable(text) {
		return "`" + text + "`"
	}
	return literal
}

// Backquotable reports whether a line reads in backquotes as what it is.
func Backquotable(line string) bool {
	return strconv.CanBackquote(line) && !strings.ContainsFunc(line, func(r rune) bool { return !strconv.IsPrint(r) })
}
