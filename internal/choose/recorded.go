package choose

import (
	"slices"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// Recorded stands in for the agent of an app that is gone, so that [Best] works on a tree from a trace. The tree's
// nodes must hold [Fields], and be all that were shown. It knows less than the app did: nothing of subclasses, or of rows that were off screen.
func Recorded(tree []wire.Node) Ask {
	r := recording{tree: tree, byRef: map[int]int{}, byPart: map[string][]int{}, found: map[string][]int{}}
	r.parents, r.ends = make([]int, len(tree)), make([]int, len(tree))
	for i, node := range tree {
		parent := i - 1
		for parent >= 0 && tree[parent].Depth >= node.Depth {
			parent = r.parents[parent]
		}
		r.parents[i], r.byRef[node.Ref] = parent, i
		for above := i; above >= 0; above = r.parents[above] {
			r.ends[above] = i + 1
		}
		for _, key := range matchedBy(node) {
			r.byPart[key] = append(r.byPart[key], i)
		}
	}
	return r.answer
}

// HasOwnID reports whether an element has an id that its author chose.
func HasOwnID(node wire.Node) bool { return node.ID != "" && !madeUpID.MatchString(node.ID) }

// A recording refers to nodes by their index.
type recording struct {
	tree          []wire.Node
	parents, ends []int
	byRef         map[int]int
	byPart        map[string][]int
	found         map[string][]int // by selector
}

// matchedBy returns the parts that find a node: its own ways, and those that are meant for others.
func matchedBy(node wire.Node) []string {
	parts := []selector.Part{selector.ByNumber(selector.Ref, node.Ref), selector.ByText(selector.Text, node.Texts["own"])}
	if node.States.Has(wire.IsCheckable) {
		parts = append(parts, selector.ByText(selector.Label, node.Name))
	}
	if contents, ok := node.Value.(string); ok && node.States.Has(wire.IsField) {
		parts = append(parts, selector.ByText(selector.Text, contents))
	}
	for _, way := range ways(node) {
		parts = append(parts, way.selector...)
	}
	var keys []string
	for _, part := range parts {
		keys = append(keys, selector.Selector{part}.String())
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (r *recording) answer(request wire.Request) (*wire.Reply, error) {
	reply := new(wire.Reply)
	switch request.Op {
	case "lineage":
		for i, known := r.byRef[request.Args[0].(int)]; known && i >= 0; i = r.parents[i] {
			reply.Nodes = append(reply.Nodes, r.tree[i])
		}
		slices.Reverse(reply.Nodes)
	case "rank":
		found := r.resolve(request.Selector)
		place, among := slices.BinarySearch(found, r.byRef[request.Args[0].(int)])
		if reply.Count, reply.Value = len(found), place; !among {
			reply.Value = -1
		}
	case "tree":
		for _, root := range r.resolve(request.Selector) {
			reply.Nodes = r.tree[root:min(r.ends[root], root+request.Args[1].(int))]
		}
	}
	return reply, nil
}

func (r *recording) resolve(s selector.Selector) []int {
	if len(s) == 0 {
		return []int{-1}
	}
	key := s.String()
	found, known := r.found[key]
	if known {
		return found
	}
	scopes, part := r.resolve(s[:len(s)-1]), s[len(s)-1]
	if part.Kind == selector.Nth {
		return scopes[min(part.Numbers[0], len(scopes)):min(part.Numbers[0]+1, len(scopes))]
	}
	for _, scope := range scopes {
		found = append(found, r.below(scope, part)...)
	}
	slices.Sort(found)
	r.found[key] = slices.Compact(found)
	return r.found[key]
}

// below returns what one part finds below a node, or below the app for -1.
func (r *recording) below(scope int, part selector.Part) (found []int) {
	end := len(r.tree)
	if scope >= 0 {
		end = r.ends[scope]
	}
	if part.Kind != selector.Item && part.Kind != selector.Row && part.Kind != selector.Column {
		all := r.byPart[selector.Selector{part}.String()]
		from, _ := slices.BinarySearch(all, scope+1)
		to, _ := slices.BinarySearch(all, end)
		return all[from:to]
	}
	for i := scope + 1; i < end; i++ {
		if part.Kind == selector.Column && r.parents[i] == scope && r.tree[i].Texts["header"] == part.Texts[0].Text ||
			part.Kind != selector.Column && r.endsPath(i, part.Texts) {
			found = append(found, i)
		}
	}
	return found
}

// endsPath reports whether a node is an entry that shows the last text, below entries that show the others.
func (r *recording) endsPath(entry int, path []selector.Match) bool {
	if len(path) == 0 || entry < 0 || !isEntry(r.tree[entry]) {
		return len(path) == 0
	}
	for i := entry; i < r.ends[entry] && (i == entry || !isEntry(r.tree[i])); i++ {
		if r.tree[i].Texts["own"] == path[len(path)-1].Text {
			return r.endsPath(r.parents[entry], path[:len(path)-1])
		}
	}
	return false
}
