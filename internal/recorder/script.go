package recorder

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// line is a recorded step, which later input may still amend or take back.
type line struct {
	step.Step
	ref     int  // of its element
	editing bool // it moves the caret or types: a Fill of its field makes it needless
	tabs    bool // it only moves the focus on, which any Fill does too
	secret  bool // its argument is a password
	files   *fileDialog
}

// script is the steps so far.
type script struct {
	lines   []*line
	fresh   *line       // the step that the last press or key made, if any
	inFiles *fileDialog // where that input went
	undone  []*line     // their passwords stay secret
}

// add appends a step on an element, unless that has no locator. It returns the line in either case.
func (s *script) add(v *step.Verb, on selector.Selector, ref int, args ...any) *line {
	l := &line{Step: step.Step{Verb: v, Selector: on, Args: args}, ref: ref, files: s.inFiles}
	if on != nil {
		s.lines, s.fresh = append(s.lines, l), l
	}
	return l
}

// onApp stands for the app where add wants a locator.
var onApp = selector.Selector{}

// last returns the last line, or an empty one.
func (s *script) last() *line {
	if len(s.lines) == 0 {
		return &line{}
	}
	return s.lines[len(s.lines)-1]
}

// dropWhile takes back the last lines for as long as they pass a test.
func (s *script) dropWhile(needless func(*line) bool) {
	for len(s.lines) > 0 && needless(s.last()) {
		s.lines = s.lines[:len(s.lines)-1]
	}
}

func (s *script) drop(l *line) { s.dropWhile(func(other *line) bool { return other == l }) }

// each visits the steps without their passwords, also where the app has shown one elsewhere.
func (s *script) each(visit func(hidden step.Step, password string)) {
	secrets := step.NewSession(step.Link{}, step.Settings{})
	var passwords []string
	for _, l := range slices.Concat(s.lines, s.undone) {
		if l.secret && l.Text(0) != "" {
			secrets.AddSecret(l.Text(0))
			passwords = append(passwords, l.Text(0))
		}
	}
	for _, l := range s.lines {
		hidden, password := l.Step, ""
		if !l.secret {
			hidden.Selector = scrubbed(l.Selector, secrets.Scrub)
		}
		if len(l.Args) == 1 && l.Verb != verb.Press {
			hidden.Args = []any{secrets.ScrubValue(l.Args[0])}
			if text, ok := l.Args[0].(string); ok && hidden.Args[0] != text {
				password = longestIn(text, passwords)
			} else if strings.Contains(text, step.Hidden) && (l.Verb.Params[0].Secret || l.Verb == verb.Select) {
				hidden.Args[0] = step.Code(strconv.QuoteToASCII(text)) // or they would pass for a password
			}
		}
		visit(hidden, password)
	}
}

func longestIn(text string, parts []string) (longest string) {
	for _, part := range parts {
		if len(part) > len(longest) && strings.Contains(text, part) {
			longest = part
		}
	}
	return longest
}

// scrubbed hides passwords in a locator. A caption that merely holds one, as "Change password" may, is no echo of it.
func scrubbed(s selector.Selector, scrub func(string) string) selector.Selector {
	s = slices.Clone(s)
	for i := range s {
		s[i].Texts = slices.Clone(s[i].Texts)
		for j, match := range s[i].Texts {
			isCaption := s[i].Kind != selector.Text && s[i].Kind != selector.Item && s[i].Kind != selector.Row &&
				!slices.Contains(entryRoles, s[i].Name)
			if text := scrub(match.Text); !isCaption || text == step.Hidden {
				s[i].Texts[j].Text = text
			}
		}
	}
	return s
}

func (s *script) code() (lines []string) {
	s.each(func(hidden step.Step, _ string) { lines = append(lines, codegen.Line(hidden)) })
	return lines
}

// AddTo adds the recorded steps to a test, and returns how many they are.
func (r *Recorder) AddTo(test *codegen.Test) int {
	r.each(test.AddSecret)
	return len(r.lines)
}
