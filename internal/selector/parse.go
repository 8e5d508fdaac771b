package selector

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	space      = regexp.MustCompile(`^[\s\x{FEFF}]*`)
	keyword    = regexp.MustCompile(`^[a-zA-Z-]+\s*=`)
	identifier = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.-]*(::[\pL\pN_]+)*`)
	integer    = regexp.MustCompile(`^-?\d+`)
	quoted     = regexp.MustCompile(`^(?s:"(\\.|[^"\\])*"|'(\\.|[^'\\])*')`)
	slashed    = regexp.MustCompile(`^(?s:/(\\.|\[\^?\]?(\\.|[^\]\\])*\]|[^/\\])+/)`)
	letters    = regexp.MustCompile(`^[a-zA-Z]*`)
)

// SyntaxError is a mistake in selector text.
type SyntaxError struct {
	Source  string
	Column  int // in characters, from 1
	Problem string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("bad selector, at column %d: %s\n    %s\n    %s^", e.Column, e.Problem, e.Source, strings.Repeat(" ", e.Column-1))
}

// Parse reads selector text. A mistake in it is a [*SyntaxError].
func Parse(source string) (Selector, error) {
	if len(source) > MaxLength {
		return nil, fmt.Errorf("the selector is %d bytes long, and the limit is %d", len(source), MaxLength)
	}
	if !utf8.ValidString(source) {
		return nil, fmt.Errorf("the selector %q is not valid UTF-8", source)
	}
	p := parser{source: source}
	s := p.chain()
	if p.rest() != "" {
		p.fail(`expected ">>" or the end`)
	}
	if p.err != nil {
		return nil, p.err
	}
	return s, s.Check()
}

// A parser keeps its first error, and sees no more text after it.
type parser struct {
	source  string
	at      int
	nesting int
	err     *SyntaxError
}

func (p *parser) rest() string { return p.source[p.at:] }

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = &SyntaxError{p.source, utf8.RuneCountInString(p.source[:p.at]) + 1, fmt.Sprintf(format, args...)}
	}
	p.at = len(p.source)
}

func (p *parser) failAt(at int, format string, args ...any) {
	if p.err == nil {
		p.at = at
	}
	p.fail(format, args...)
}

func (p *parser) scan(token *regexp.Regexp) string {
	text := token.FindString(p.rest())
	p.at += len(text)
	return text
}

func (p *parser) sees(text string) bool { return strings.HasPrefix(p.rest(), text) }

// takes consumes a token, with the space before it.
func (p *parser) takes(token string) bool {
	start := p.at
	p.scan(space)
	if !p.sees(token) || (token == ">" && p.sees(">>")) {
		p.at = start
		return false
	}
	p.at += len(token)
	return true
}

func (p *parser) expect(token string) {
	if !p.takes(token) {
		p.scan(space)
		p.fail("expected %q", token)
	}
}

func (p *parser) chain() Selector {
	s := p.link()
	for p.takes(">>") {
		s = append(s, p.link()...)
	}
	p.scan(space)
	return s
}

func (p *parser) link() Selector {
	for token, kind := range bareKinds {
		if p.takes(token) {
			return Selector{{Kind: kind}}
		}
	}
	p.scan(space)
	start := p.at
	word := p.scan(keyword)
	if word == "" {
		return p.styles()
	}
	p.scan(space)
	part := Part{Kind: Kind(strings.ToLower(strings.TrimRight(word, "= \t")))}
	switch part.Kind {
	case Role:
		p.role(&part)
	case Text, Label, Placeholder, ToolTip, Window, Row, Column, HasText:
		part.Texts = []Match{p.match(">>")}
	case Menu, Item:
		for more := true; more; more = p.takes(">") {
			part.Texts = append(part.Texts, p.match(">"))
		}
	case ID:
		part.Name = p.text(">>")
	case Cell:
		row := p.number()
		p.expect(",")
		part.Numbers = []int{row, p.number()}
	case Ref:
		p.expect("e")
		part.Numbers = []int{p.number()}
	case Nth:
		part.Numbers = []int{p.number()}
	case Has, Or:
		part.Inner = p.nested()
	default:
		p.failAt(start, "unknown kind %q; the kinds are role, text, label, placeholder, tooltip, id, window, menu, item, row, column, cell, nth, has-text, has, or and ref", part.Kind)
	}
	return Selector{part}
}

func (p *parser) nested() Selector {
	if p.nesting++; p.nesting > MaxNesting {
		p.fail("nested more than %d deep", MaxNesting)
		return nil
	}
	p.expect("(")
	inner := p.chain()
	p.expect(")")
	p.nesting--
	return inner
}

func (p *parser) role(part *Part) {
	start := p.at
	part.Name = p.scan(letters)
	if err := CheckRole(part.Name); err != nil {
		p.failAt(start, "%v", err)
	}
	for _, property := range p.properties() {
		if property.Name == "name" {
			part.Texts = append(part.Texts, property.Match)
		} else {
			part.Properties = append(part.Properties, property)
		}
	}
}

// styles reads what a style sheet would: `QDialog#prefs > QPushButton[text="OK"]`.
func (p *parser) styles() Selector {
	var s Selector
	for more := true; more; {
		part := Part{Kind: Style, Direct: p.takes(">")}
		p.scan(space)
		start := p.at
		if !p.takes("*") {
			part.Name = p.name()
		}
		if p.sees("#") {
			p.at++
			if part.ID = p.name(); part.ID == "" {
				p.fail(`expected an id after "#"`)
			}
		}
		part.Properties = p.properties()
		if p.at == start {
			p.fail(`expected a type, "#id", "[property=value]" or a kind such as text="…"`)
		}
		if part.Name == "" && part.ID != "" && part.Properties == nil && !part.Direct {
			part = Part{Kind: ID, Name: part.ID}
		}
		s = append(s, part)
		spaced := p.scan(space) != ""
		more = p.rest() != "" && !p.sees(">>") && !p.sees(")") && (spaced || p.sees(">"))
	}
	return s
}

// name reads a type or an id, which needs quotes unless it is an identifier.
func (p *parser) name() string {
	if p.sees("{") {
		p.at++
		defer p.expect("}")
		return p.text("}")
	}
	return p.scan(identifier)
}

func (p *parser) properties() (properties []Property) {
	for p.sees("[") {
		p.at++
		p.scan(space)
		property := Property{Name: p.scan(identifier), Match: Match{Text: "true"}}
		if property.Name == "" {
			p.fail("expected the name of a property")
		}
		if p.takes("=") {
			property.Match = p.match("]")
		}
		p.expect("]")
		properties = append(properties, property)
	}
	return properties
}

func (p *parser) number() int {
	p.scan(space)
	start := p.at
	n, err := strconv.Atoi(p.scan(integer))
	if err != nil {
		p.failAt(start, "expected a whole number")
	}
	return n
}

func (p *parser) match(end string) Match {
	p.scan(space)
	if !p.sees("/") {
		return Match{Text: p.text(end)}
	}
	start := p.at
	written := p.scan(slashed)
	if written == "" {
		p.fail(`this pattern has no closing "/"`)
		return Match{}
	}
	flagsAt := p.at
	flags := p.scan(letters)
	if flags != "" && flags != "i" {
		p.failAt(flagsAt, `the only flag is "i"`)
	}
	match, err := pattern(written[1:len(written)-1], flags == "i")
	if err != nil {
		p.failAt(start, "%v", err)
	}
	return match
}

// text reads a quoted text, or a bare one up to end.
func (p *parser) text(end string) string {
	start := p.at
	if !p.sees(`"`) && !p.sees("'") {
		bare, _, _ := strings.Cut(p.rest(), end)
		if p.nesting > 0 {
			bare, _, _ = strings.Cut(bare, ")")
		}
		if bare = strings.TrimSpace(bare); bare == "" {
			p.fail("expected a text")
		}
		p.at += len(bare)
		return bare
	}
	literal := p.scan(quoted)
	if literal == "" {
		p.fail("this text has no closing quote")
		return ""
	}
	var text strings.Builder
	for rest := literal[1 : len(literal)-1]; rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, literal[0])
		if err != nil {
			p.failAt(start+len(literal)-1-len(rest), `unknown escape; write a backslash as \\`)
			break
		}
		text.WriteRune(r)
		rest = tail
	}
	return text.String()
}

// pattern has Go parse an expression and print it again. That spells out classes and flags, and leaves only
// syntax which means the same to the agent's engine.
func pattern(expression string, ignoreCase bool) (Match, error) {
	flags := syntax.Perl
	if ignoreCase {
		flags |= syntax.FoldCase
	}
	tree, err := syntax.Parse(expression, flags)
	if err != nil {
		return Match{}, err
	}
	spellOutEnds(tree)
	return Match{Text: expression, Pattern: tree.String(), IgnoreCase: ignoreCase}, nil
}

// spellOutEnds makes "$" print as `\z`, since elsewhere it also matches before a last newline.
func spellOutEnds(tree *syntax.Regexp) {
	tree.Flags &^= syntax.WasDollar
	for _, sub := range tree.Sub {
		spellOutEnds(sub)
	}
}
