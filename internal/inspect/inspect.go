// Package inspect reads what lies behind an app's elements: its objects, their members, its actions, its graphics
// scenes and its Python. Each result prints as text, and marshals as JSON.
package inspect

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// decode fills a struct from a value of the agent's, without the passwords that the session knows.
func decode(session *step.Session, value, into any) error {
	text, err := json.Marshal(wire.MapLeaves(session.ScrubValue(wire.Decode(value)), finite))
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", wire.ErrProtocol, err)
	}
	return nil
}

// finite drops a number that JSON has no form for.
func finite(leaf any) any {
	if f, ok := leaf.(float64); ok && (math.IsNaN(f) || math.IsInf(f, 0)) {
		return nil
	}
	return leaf
}

// Ref is the number of an element or an object. It prints as e7, and the selector ref=e7 names what has it.
type Ref int

func (r Ref) String() string { return "e" + strconv.Itoa(int(r)) }

// MarshalText writes the ref as it prints.
func (r Ref) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// typeAndID writes a class and a name as a selector would.
func typeAndID(class, id string) string {
	if id == "" {
		return class
	}
	return class + "#" + oneLine(id)
}

// oneLine keeps an app's text from breaking the lines of a listing.
func oneLine(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// flag returns an attribute as a snapshot writes it, if it is set.
func flag(set bool, name string) string {
	if set {
		return " [" + name + "]"
	}
	return ""
}

func indent(depth int) string { return strings.Repeat("  ", depth) }
