package snapshot

import (
	"cmp"
	"fmt"

	"github.com/qtpw/qtpw/internal/wire"
)

// Texts returns the words in the pattern, to be looked up for Match.
func (p Pattern) Texts() (texts []string) {
	for _, e := range p {
		for _, t := range []*text{e.name, e.value} {
			if t != nil && t.expression == nil {
				texts = append(texts, t.words)
			}
		}
		texts = append(texts, e.children.Texts()...)
	}
	return texts
}

// Match returns "" if the tree has the pattern's elements, and else names the first one that it lacks.
// An element's children may stand at any depth below it. reads says whether a text of the app reads as expected.
func (p Pattern) Match(nodes []wire.Node, reads func(actual, expected string) bool) string {
	m := matcher{nodes: nodes, reads: reads, ends: make([]int, len(nodes)), known: map[attempt]bool{}}
	for i := len(nodes) - 1; i >= 0; i-- {
		for m.ends[i] = i + 1; m.ends[i] < len(nodes) && nodes[m.ends[i]].Depth > nodes[i].Depth; {
			m.ends[i] = m.ends[m.ends[i]]
		}
	}
	if m.sequence(p, 0, len(nodes)) {
		return ""
	}
	return fmt.Sprintf("nothing matches line %d of the snapshot, in its place: %s", m.lacking.line, m.lacking.written)
}

type attempt struct {
	element *element
	node    int
}

type matcher struct {
	nodes   []wire.Node
	ends    []int // where each node's subtree ends
	reads   func(actual, expected string) bool
	known   map[attempt]bool
	lacking *element // the furthest one that was not found
}

// sequence gives each element the match that ends first, which leaves the most room for the rest.
func (m *matcher) sequence(pattern Pattern, from, to int) bool {
	for i := range pattern {
		e, end := &pattern[i], to+1
		for n := from; n < min(to, end); n++ {
			if m.ends[n] < end && m.matches(e, n) {
				end = m.ends[n]
			}
		}
		if from = end; end > to {
			if m.lacking == nil || e.line > m.lacking.line {
				m.lacking = e
			}
			return false
		}
	}
	return true
}

func (m *matcher) matches(e *element, n int) bool {
	node := &m.nodes[n]
	if e.role != cmp.Or(node.Role, generic) || node.States&e.on != e.on || node.States.Has(e.off) ||
		!m.textMatches(e.name, node.Name, false) {
		return false
	}
	if e.value != nil && (node.States.Has(wire.IsSecret) || !m.textMatches(e.value, shownValue(node), node.States.Has(wire.IsField))) {
		return false
	}
	if len(e.children) == 0 {
		return true
	}
	matches, ok := m.known[attempt{e, n}]
	if !ok {
		matches = m.sequence(e.children, n+1, m.ends[n])
		m.known[attempt{e, n}] = matches
	}
	return matches
}

// shownValue lets `- listitem: Apple` stand for `- listitem "Apple"`, as it does in Playwright.
func shownValue(node *wire.Node) string {
	if value := valueOf(node); value != "" || node.States.Has(wire.IsField) {
		return value
	}
	return node.Name
}

func (m *matcher) textMatches(expected *text, actual string, exact bool) bool {
	switch {
	case expected == nil:
		return true
	case expected.expression != nil:
		return expected.expression.MatchString(actual)
	}
	return actual == expected.words || !exact && m.reads(actual, expected.words)
}
