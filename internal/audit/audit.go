// Package audit finds faults in what an app shows. The agent reports facts (package inspect), and the rules here
// judge them.
package audit

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Finding is a fault that an audit found.
type Finding struct {
	Rule    string `json:"rule"`
	Message string `json:"message"`
	// Selector names the element at fault. It is empty for a fault that Qt reported of an object in no window.
	Selector string   `json:"selector,omitempty"`
	Box      wire.Box `json:"box"` // on the screen; what opens a closed menu; zero if scrolled away
}

// Findings is the result of an audit, rule by rule.
type Findings []Finding

func (findings Findings) String() string {
	if len(findings) == 0 {
		return "No findings.\n"
	}
	var text strings.Builder
	for i, f := range findings {
		fmt.Fprintf(&text, "%d. %s: %s\n", i+1, f.Rule, f.Message)
		if f.Selector != "" {
			fmt.Fprintf(&text, "   %s\n", f.Selector)
		}
	}
	return text.String()
}

// Count words a number of findings.
func Count(n int) string {
	if n == 1 {
		return "1 finding"
	}
	return fmt.Sprintf("%d findings", n)
}

// fault is a finding that has no locator yet, as choosing one takes round trips.
type fault struct {
	rule, message string
	ref           int      // 0 for no element
	menu          []string // the path that leads on from that element
	box           image.Rectangle
}

func faultOf(e *inspect.Element, format string, args ...any) fault {
	return fault{message: fmt.Sprintf(format, args...), ref: e.Ref, box: placeOf(e)}
}

// evidence is what the rules judge.
type evidence struct {
	*inspect.Survey
	warnings []warning
}

type rule struct {
	name  string
	judge func(*evidence) []fault
}

var rules = []rule{
	{"clipped-text", eachElement(clippedText)},
	{"overlap", overlaps},
	{"no-size", eachElement(noSize)},
	{"outside-parent", eachElement(outsideParent)},
	{"no-name", eachElement(noName)},
	{"mnemonic-clash", mnemonicClashes},
	{"shortcut-clash", shortcutClashes},
	{"wrong-thread", wrongThreads},
	{"binding-loop", bindingLoops},
}

// eachElement makes a rule of a function that says what is wrong with one element, or returns "".
func eachElement(wrong func(*inspect.Element) string) func(*evidence) []fault {
	return func(ev *evidence) (faults []fault) {
		for _, e := range ev.Elements {
			if message := wrong(e); message != "" {
				faults = append(faults, faultOf(e, "%s %s", describe(e), message))
			}
		}
		return faults
	}
}

// Rules returns the names of the rules.
func Rules() []string {
	names := make([]string, len(rules))
	for i, r := range rules {
		names[i] = r.name
	}
	return names
}

// Without returns the auditor that applies all rules but these.
func Without(skipped []string) (Auditor, error) {
	kept := slices.Clone(rules)
	for _, name := range skipped {
		normal := strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(Rules(), normal) {
			return Auditor{}, fmt.Errorf("there is no audit rule %q; the rules are %s", name, strings.Join(Rules(), ", "))
		}
		kept = slices.DeleteFunc(kept, func(r rule) bool { return r.name == normal })
	}
	if len(kept) == 0 {
		return Auditor{}, errors.New("every audit rule is skipped, so nothing could be found")
	}
	return Auditor{kept}, nil
}

// Auditor applies a set of rules.
type Auditor struct{ rules []rule }

// Verdict is the faults in one survey.
type Verdict struct {
	run    *step.Run
	faults []fault
}

// Judge applies the rules to the reply to an [inspect.SurveyRequest].
func (a Auditor) Judge(r *step.Run, reply *wire.Reply) (Verdict, error) {
	survey, err := inspect.ReadSurvey(r.Session, reply)
	if err != nil {
		return Verdict{}, err
	}
	ev := &evidence{Survey: survey}
	if ev.warnings, err = readWarnings(r, survey); err != nil {
		return Verdict{}, err
	}
	v := Verdict{run: r}
	for _, rule := range a.rules {
		for _, f := range rule.judge(ev) {
			f.rule = rule.name
			v.faults = append(v.faults, f)
		}
	}
	return v, nil
}

// Count returns the number of findings.
func (v Verdict) Count() int { return len(v.faults) }

// Findings returns the first so many findings, each with the best locator that there is now.
func (v Verdict) Findings(most int) (Findings, error) {
	// Choosing searches the app several times, so an audit that finds thousands names the rest by their refs.
	const mostChosen = 200
	findings := Findings{}
	for i, f := range v.faults[:min(most, len(v.faults))] {
		var s selector.Selector
		var err error
		if f.ref != 0 && i < mostChosen {
			s, err = choose.Best(v.run.Query, f.ref)
		} else if f.ref != 0 {
			s = selector.OfRef(f.ref)
		}
		if err != nil && !errors.Is(err, choose.ErrGone) {
			return nil, err
		}
		if len(f.menu) > 0 {
			s = s.Then(selector.ByText(selector.Menu, f.menu...))
		}
		findings = append(findings, Finding{f.rule, f.message, v.run.Session.Scrub(s.String()), wire.BoxOf(f.box)})
	}
	return findings, nil
}
