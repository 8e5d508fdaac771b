// Package selector holds what a locator means: its parts, and their forms as selector text and as Go.
// The agent does the matching.
package selector

import "slices"

// Selector is a chain of parts, each applied to what the one before found. The empty one is the app.
type Selector []Part

// Kind says what a [Part] does.
type Kind string

// The kinds that search below each element found so far.
const (
	Role        Kind = "role" // Name is the role, and Texts may hold the element's name
	Text        Kind = "text"
	Label       Kind = "label"
	Placeholder Kind = "placeholder"
	ToolTip     Kind = "tooltip"
	ID          Kind = "id"    // Name is the id
	Style       Kind = "style" // as in a style sheet: Name is the type, and may be empty
	Window      Kind = "window"
	Tray        Kind = "tray"
	Menu        Kind = "menu" // Texts is the path
	Item        Kind = "item" // Texts is the path
	Row         Kind = "row"
	Column      Kind = "column"
	Cell        Kind = "cell" // Numbers holds the row and the column
	Ref         Kind = "ref"  // Numbers holds a node's ref
)

// The kinds that work on the elements found so far.
const (
	Nth     Kind = "nth" // Numbers holds the index; a negative one counts from the end
	Parent  Kind = "parent"
	HasText Kind = "has-text"
	Has     Kind = "has"
	Or      Kind = "or"
	Hidden  Kind = "include-hidden" // makes the whole chain match hidden elements too
)

// Part is one link of a [Selector].
type Part struct {
	Kind    Kind     `cbor:"kind"`
	Name    string   `cbor:"name,omitempty"`
	Texts   []Match  `cbor:"texts,omitempty"`
	Numbers []int    `cbor:"numbers,omitempty"`
	Inner   Selector `cbor:"inner,omitempty"`

	// For Style. Role takes Properties too.
	ID         string     `cbor:"id,omitempty"`
	Properties []Property `cbor:"properties,omitempty"`
	Direct     bool       `cbor:"direct,omitempty"` // children only, as after ">"
}

// Property is a test such as [text="OK"].
type Property struct {
	Name  string `cbor:"name"`
	Match Match  `cbor:"match"`
}

// Match is a whole text, or a pattern.
type Match struct {
	Text string `cbor:"text"` // the text, or the pattern as written
	// Pattern is Text in the syntax of the agent's engine. It is empty for a plain text.
	Pattern    string `cbor:"pattern,omitempty"`
	IgnoreCase bool   `cbor:"-"` // the pattern was written with the flag i
}

// ByText returns a part of a kind that takes texts.
func ByText(kind Kind, texts ...string) Part {
	part := Part{Kind: kind}
	for _, text := range texts {
		part.Texts = append(part.Texts, Match{Text: text})
	}
	return part
}

// ByRole returns the part for a role and, if one is given, a name.
func ByRole(role string, name ...string) Part {
	part := ByText(Role, name...)
	part.Name = role
	return part
}

// ByNumber returns a part of a kind that takes numbers.
func ByNumber(kind Kind, numbers ...int) Part { return Part{Kind: kind, Numbers: numbers} }

// OfRef returns the selector of the element with this ref, while it is shown.
func OfRef(ref int) Selector { return Selector{ByNumber(Ref, ref)} }

// OrHidden returns the selector that matches hidden elements too.
func (s Selector) OrHidden() Selector { return s.Then(Part{Kind: Hidden}) }

// Then returns the selector with more parts, and leaves s as it is.
func (s Selector) Then(parts ...Part) Selector { return append(slices.Clip(s), parts...) }

// Uses reports whether any part, at any depth, is of this kind.
func (s Selector) Uses(kind Kind) bool {
	return slices.ContainsFunc(s, func(p Part) bool { return p.Kind == kind || p.Inner.Uses(kind) })
}
