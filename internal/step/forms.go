package step

import (
	"strings"

	"github.com/qtpw/qtpw/internal/wire"
)

// Forms holds a text as a person reads it. The rules live in the agent, which matches by them.
type Forms struct {
	Readable   string // white space folded, accents composed
	Comparable string // and without a trailing "..." or ":"
}

// Learn looks up the forms of several texts in one round trip.
func (r *Run) Learn(texts ...string) {
	var unknown []any
	for _, text := range texts {
		if _, ok := r.forms[text]; !ok {
			unknown = append(unknown, strings.ToValidUTF8(text, "\uFFFD"))
		}
	}
	if len(unknown) == 0 {
		return
	}
	if r.forms == nil {
		r.forms = map[string]Forms{}
	}
	reply, err := r.Query(wire.Request{Op: "forms", Args: unknown})
	if err != nil {
		r.broken = err
		return
	}
	pairs, _ := reply.Value.([]any)
	for i := range min(len(pairs), len(unknown)) {
		if pair, _ := pairs[i].([]any); len(pair) == 2 {
			readable, _ := pair[0].(string)
			name, _ := pair[1].(string)
			r.forms[unknown[i].(string)] = Forms{readable, name}
		}
	}
}

// Forms returns the forms of a text. If the app does not answer, the step fails whatever its judge says.
func (r *Run) Forms(text string) Forms {
	r.Learn(text)
	return r.forms[text]
}

// Reads reports whether a text of the app reads as expected.
func (r *Run) Reads(actual, expected string) bool {
	if actual == expected {
		return true
	}
	r.Learn(actual, expected)
	return r.forms[actual].Comparable == r.forms[expected].Comparable
}
