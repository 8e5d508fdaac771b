package sight

import (
	"cmp"
	"fmt"
	"slices"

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
		if budget -= len(line) + len(e.notes) + refAndCount; budget < 0 && len(taken) > 0 {
			break
		}
		taken[e] = true
	}
	top := &element{children: trees}
	left = prune(top, func(e *element) bool { return taken[e] })

	var nodes []wire.Node
	notes := map[int]string{}
	for _, e := range flatten(top.children) {
		node := e.Node
		node.Ref = name(node)
		if notes[node.Ref] = e.notes; e.left > 0 {
			notes[node.Ref] += fmt.Sprintf(" [more=%d]", e.left)
		}
		nodes = append(nodes, node)
	}
	extra := func(node wire.Node) string { return notes[node.Ref] }
	return snapshot.Format(nodes, snapshot.Options{Refs: true, LongestValue: longestValue, Extra: extra}), left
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
// from the outside in, with a long run of siblings giving way to other branches. A parent comes before its children.
func byImportance(trees []*element) []*element {
	const siblingsPerLevel, behind = 8, 1 << 20
	all := flatten(trees)
	rank := map[*element]int{}
	for i, tree := range trees {
		rank[tree] = i / siblingsPerLevel
	}
	for _, e := range all {
		for i, child := range e.children {
			if rank[child] = rank[e] + 1 + i/siblingsPerLevel; e.Depth == 0 && !e.floats() {
				rank[child] += behind
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *element) int { return cmp.Compare(rank[a], rank[b]) })
	return all
}
