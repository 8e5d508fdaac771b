package sight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/wire"
)

const longestValue = 200

// Namer returns the number under which a reader is to know an element.
type Namer func(wire.Node) int

// render writes trees as YAML of about so many bytes at most, and returns how many elements that leaves out.
func render(trees []*element, budget int, name Namer) (text string, left int) {
	const refAndCount = len(" [ref=e1000]:\n")
	taken := map[*element]bool{}
	for _, e := range byImportance(trees) {
		line := snapshot.Format([]wire.Node{e.Node}, snapshot.Options{LongestValue: longestValue})
		if budget -= len(line) + len(e.notes) + len(e.comment) + refAndCount; budget < 0 && len(taken) > 0 {
			break
		}
		taken[e] = true
	}
	top := &element{children: trees}
	left = prune(top, func(e *element) bool { return taken[e] })

	var nodes []wire.Node
	notes := map[int]string{}
	shown := flatten(top.children)
	for _, e := range shown {
		node := e.Node
		node.Ref = name(node)
		if notes[node.Ref] = e.notes; e.left > 0 {
			notes[node.Ref] += fmt.Sprintf(" [more=%d]", e.left)
		}
		nodes = append(nodes, node)
	}
	extra := func(node wire.Node) string { return notes[node.Ref] }
	return withComments(snapshot.Format(nodes, snapshot.Options{Refs: true, LongestValue: longestValue, Extra: extra}), shown), left
}

// withComments ends each element's line with its comment, which may be longer than YAML lets a key be.
func withComments(yaml string, elements []*element) string {
	lines := strings.Split(yaml, "\n")
	for i, line := range lines {
		if item, ok := strings.CutPrefix(strings.TrimLeft(line, " "), "- "); ok && item[0] != '/' {
			lines[i], elements = line+elements[0].comment, elements[1:]
		}
	}
	return strings.Join(lines, "\n")
}

// prune cuts off the elements below a parent that are not to be kept, and returns their number.
func prune(parent *element, keep func(*element) bool) (left int) {
	parent.children = slices.DeleteFunc(parent.children, func(e *element) bool {
		if keep(e) {
			left += prune(e, keep)
			return false
		}
		size := len(flatten([]*element{e}))
		parent.left += size
		left += size
		return true
	})
	return left
}

// byImportance orders elements so that any prefix is a fair summary: windows, then what is in popups, then the rest
// from the outside in, with many siblings of one role giving way to others. A parent comes before its children.
func byImportance(trees []*element) []*element {
	const siblingsPerLevel, behind = 8, 1 << 20
	all := flatten(trees)
	rank := map[*element]int{}
	for i, tree := range trees {
		rank[tree] = i / siblingsPerLevel
	}
	for _, e := range all {
		earlier := map[string]int{}
		for _, child := range e.children {
			if rank[child] = rank[e] + 1 + earlier[child.Role]/siblingsPerLevel; e.Depth == 0 && !e.floats() {
				rank[child] += behind
			}
			earlier[child.Role]++
		}
	}
	slices.SortStableFunc(all, func(a, b *element) int { return cmp.Compare(rank[a], rank[b]) })
	return all
}
