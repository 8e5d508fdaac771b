// Package snapshot is the one text form of an element tree: YAML, a line for each element.
package snapshot

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/qtpw/qtpw/internal/wire"
)

// generic stands for the role of an element that has none.
const generic = "generic"

type attribute struct {
	name  string
	state wire.States
}

var attributes = []attribute{
	{"hidden", wire.IsHidden}, {"disabled", wire.IsDisabled}, {"focused", wire.IsFocused}, {"checked", wire.IsChecked},
	{"checked=mixed", wire.IsMixed}, {"selected", wire.IsSelected}, {"expanded", wire.IsExpanded},
	{"readonly", wire.IsReadOnly}, {"password", wire.IsSecret},
}

// Options says what a snapshot shows.
type Options struct {
	Refs bool
	// LongestValue cuts longer texts to so many characters; 0 keeps them whole.
	LongestValue int
	// Extra adds attributes, such as " [box=0,0,80,24]", to an element's line.
	Extra func(wire.Node) string
}

// Format writes a tree, which is in depth-first order.
func Format(nodes []wire.Node, options Options) string {
	out := make([]byte, 0, 48*len(nodes))
	indent := func(depth int) {
		for range depth {
			out = append(out, "  "...)
		}
	}
	var uncounted []wire.Node // the views whose last row is still to come
	countRows := func(depth int) {
		for ; len(uncounted) > 0 && uncounted[len(uncounted)-1].Depth >= depth; uncounted = uncounted[:len(uncounted)-1] {
			view := uncounted[len(uncounted)-1]
			indent(view.Depth + 1)
			out = fmt.Appendf(out, "# %d more rows, not on screen\n", view.Omitted)
		}
	}
	for i := range nodes {
		node := &nodes[i]
		countRows(node.Depth)
		indent(node.Depth)
		out = appendKey(append(out, "- "...), node, options)
		value := Cut(valueOf(node), options.LongestValue)
		if i+1 < len(nodes) && nodes[i+1].Depth > node.Depth {
			out = append(out, ":\n"...)
			if value != "" {
				indent(node.Depth + 1)
				out = append(appendScalar(append(out, "- /value: "...), value), '\n')
			}
		} else if value != "" {
			out = append(appendScalar(append(out, ": "...), value), '\n')
		} else {
			out = append(out, '\n')
		}
		if node.Omitted > 0 {
			uncounted = append(uncounted, *node)
		}
	}
	countRows(0)
	return string(out)
}

func appendKey(out []byte, node *wire.Node, options Options) []byte {
	start := len(out)
	out = append(out, cmp.Or(node.Role, generic)...)
	if node.Name != "" && node.Role != "text" {
		out = strconv.AppendQuote(append(out, ' '), Cut(node.Name, options.LongestValue))
	}
	for _, a := range attributes {
		if node.States.Has(a.state) {
			out = append(append(append(out, " ["...), a.name...), ']')
		}
	}
	if options.Extra != nil {
		out = append(out, options.Extra(*node)...)
	}
	if options.Refs {
		out = append(strconv.AppendInt(append(out, " [ref=e"...), int64(node.Ref), 10), ']')
	}
	if key := string(out[start:]); strings.Contains(key, ": ") || strings.Contains(key, " #") {
		return append(out[:start], "'"+strings.ReplaceAll(key, "'", "''")+"'"...)
	}
	return out
}

// valueOf returns what follows the colon: a text's words, or a control's value.
func valueOf(node *wire.Node) string {
	if node.Role == "text" {
		return node.Name
	}
	switch v := wire.Decode(node.Value).(type) {
	case nil, bool: // a bool shows as [checked]
		return ""
	case string:
		if v == node.Name && !node.States.Has(wire.IsField) {
			return ""
		}
		return v
	case time.Time:
		return v.Format(time.DateTime)
	default:
		return fmt.Sprint(v)
	}
}

var yamlWord = regexp.MustCompile(`^(?i:null|~)$`)

func appendScalar(out []byte, text string) []byte {
	odd := func(r rune) bool { return !unicode.IsPrint(r) }
	if strings.ContainsAny(text[:1], " -?:,[]{}#&*!|>'\"%@`/") || strings.ContainsAny(text[len(text)-1:], " :") ||
		strings.Contains(text, ": ") || strings.Contains(text, " #") || strings.ContainsFunc(text, odd) ||
		len(text) <= 4 && yamlWord.MatchString(text) {
		return strconv.AppendQuote(out, text)
	}
	return append(out, text...)
}

// Cut shortens a text to so many characters and an ellipsis. A length of 0 keeps it whole.
func Cut(text string, length int) string {
	if length == 0 || len(text) <= length {
		return text
	}
	for i := range text {
		if length--; length < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Describe names an element for a message: `button "OK" (QPushButton#okButton)`.
func Describe(node wire.Node) string {
	text := Name(node)
	if node.Type == "" {
		return text
	}
	if node.ID == "" {
		return text + " (" + node.Type + ")"
	}
	return text + " (" + node.Type + "#" + node.ID + ")"
}

// Name is Describe without the type and the id.
func Name(node wire.Node) string {
	const longestName = 80
	text := cmp.Or(node.Role, "element")
	if node.Name != "" {
		text += " " + strconv.Quote(Cut(node.Name, longestName))
	}
	return text
}

// States returns the words that a snapshot has for an element's states.
func States(node wire.Node) (words []string) {
	for _, a := range attributes {
		if node.States.Has(a.state) {
			words = append(words, a.name)
		}
	}
	return words
}
