package choose

import (
	"errors"
	"math"
	"slices"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// Ask has the agent answer a request at once.
type Ask func(wire.Request) (*wire.Reply, error)

// ErrGone says that an element no longer exists, or that no locator reaches it.
var ErrGone = errors.New("the element is gone")

// Best returns the best locator that names the element with this ref and no other, as the app is now.
// It ends in an index only where nothing else tells the element from its twins.
func Best(ask Ask, ref int) (selector.Selector, error) {
	ask = aside(ask)
	reply, err := ask(wire.Request{Op: "lineage", Args: []any{ref}, Fields: Fields})
	if err != nil {
		return nil, err
	}
	if len(reply.Nodes) == 0 {
		return nil, ErrGone
	}
	c := chooser{ask: ask, hidden: reply.Nodes[len(reply.Nodes)-1].States.Has(wire.IsHidden)}
	best := c.best(reply.Nodes)
	if c.err == nil && best == nil {
		c.err = ErrGone
	}
	return c.complete(best), c.err
}

func aside(ask Ask) Ask {
	return func(request wire.Request) (*wire.Reply, error) {
		request.Aside = true
		return ask(request)
	}
}

// A chooser keeps its first error, after which nothing matches.
type chooser struct {
	ask    Ask
	hidden bool
	err    error
}

// mostTried bounds the work for an element that has many ancestors and many twins.
const mostTried = 24

func (c *chooser) complete(s selector.Selector) selector.Selector {
	if c.hidden && s != nil {
		return s.OrHidden()
	}
	return s
}

func (c *chooser) query(request wire.Request) *wire.Reply {
	if c.err == nil {
		var reply *wire.Reply
		if reply, c.err = c.ask(request); c.err == nil {
			return reply
		}
	}
	return &wire.Reply{}
}

// rank returns the node's place among what a selector names, or -1, and how many that is. It may stop at enough.
func (c *chooser) rank(s selector.Selector, node wire.Node, enough int) (place, count int) {
	reply := c.query(wire.Request{Op: "rank", Selector: c.complete(s), Args: []any{node.Ref, enough}})
	if place, ok := wire.Decode(reply.Value).(int); ok {
		return place, reply.Count
	}
	return -1, 0
}

func (c *chooser) firstUnique(node wire.Node, candidates ...selector.Selector) selector.Selector {
	for _, s := range candidates {
		if place, count := c.rank(s, node, 2); place == 0 && count == 1 {
			return s
		}
	}
	return nil
}

func (c *chooser) best(lineage []wire.Node) selector.Selector {
	node := lineage[len(lineage)-1]
	if s := c.inView(lineage); s != nil {
		return s
	}
	candidates := candidatesFor(lineage)
	if s := c.firstUnique(node, candidates[:min(len(candidates), mostTried)]...); s != nil {
		return s
	}
	// Within the nearest ancestor that has an identity, a way that is not unique in the app may be.
	var scope selector.Selector
	for end := len(lineage) - 1; end > 0 && scope == nil; end-- {
		if ancestor := lineage[end-1]; ancestor.Role != "" || ancestor.ID != "" && !madeUpID.MatchString(ancestor.ID) {
			scope = c.best(lineage[:end])
		}
	}
	var indexed selector.Selector
	for _, prefix := range []selector.Selector{scope, nil} {
		for _, way := range append(ways(node), candidate{selector: selector.Selector{{Kind: selector.Tray}}}) {
			s := prefix.Then(way.selector...)
			switch place, count := c.rank(s, node, math.MaxInt32); {
			case place == 0 && count == 1:
				return s
			// A row is counted among all rows, since those that read alike come and go.
			case place >= 0 && indexed == nil && (!isEntry(node) || way.cost >= costRole):
				indexed = s.Then(selector.ByNumber(selector.Nth, place))
			}
		}
		if indexed != nil {
			break
		}
	}
	return indexed
}

func isEntry(node wire.Node) bool {
	return node.Role == "row" || node.Role == "listitem" || node.Role == "treeitem"
}

// viewOf returns the place in a lineage of the view that holds its entries, or -1.
func viewOf(lineage []wire.Node) int {
	view := slices.IndexFunc(lineage, isEntry) - 1
	for view >= 0 && lineage[view].Role == "" {
		view--
	}
	return max(view, -1)
}

// inView names a row or a cell by what it reads, which lasts when the view is sorted or grows.
func (c *chooser) inView(lineage []wire.Node) selector.Selector {
	node, view := lineage[len(lineage)-1], viewOf(lineage)
	switch {
	case view >= 0 && node.Role == "cell":
		return c.cell(c.best(lineage[:view+1]), lineage)
	case view >= 0 && isEntry(node):
		return c.entry(c.best(lineage[:view+1]), lineage)
	}
	return nil
}

func (c *chooser) cell(view selector.Selector, lineage []wire.Node) selector.Selector {
	last := len(lineage) - 1
	node := lineage[last]
	var candidates []selector.Selector
	if header := node.Texts["header"]; header != "" && isEntry(lineage[last-1]) {
		if row := c.entry(view, lineage[:last]); row != nil {
			candidates = append(candidates, row.Then(selector.ByText(selector.Column, header)))
		}
	}
	if usable(node.Name) {
		candidates = append(candidates, view.Then(selector.ByRole("cell", node.Name)))
	}
	if s := c.firstUnique(node, candidates...); s != nil {
		return s
	}
	// Its place in the model is the one seen unless rows or columns are hidden or moved, and then this proves false.
	var place []int
	for _, name := range []string{"row", "column"} {
		reply, err := c.ask(wire.Request{Op: "property", Selector: c.pinned(node), Args: []any{name}})
		if err != nil || reply.Value == nil {
			return nil
		}
		n, _ := wire.Decode(reply.Value).(int)
		place = append(place, n)
	}
	return c.firstUnique(node, view.Then(selector.ByNumber(selector.Cell, place...)))
}

func (c *chooser) pinned(node wire.Node) selector.Selector {
	return c.complete(selector.OfRef(node.Ref))
}

func (c *chooser) entry(scope selector.Selector, lineage []wire.Node) selector.Selector {
	last, view := len(lineage)-1, viewOf(lineage)
	node := lineage[last]
	var path []string
	for _, above := range lineage[view+1 : last] {
		if isEntry(above) {
			path = append(path, append(c.textsIn(above), "")[0])
		}
	}
	kind := selector.Item
	if node.Role == "row" && len(path) == 0 && lineage[view].Role == "table" {
		kind = selector.Row
	}
	for _, text := range slices.Compact(c.textsIn(node)) {
		if s := c.firstUnique(node, scope.Then(selector.ByText(kind, append(slices.Clip(path), text)...))); s != nil {
			return s
		}
	}
	return nil
}

// textsIn returns the first few texts that an entry shows.
func (c *chooser) textsIn(entry wire.Node) (texts []string) {
	const deepest, most = 3, 8
	reply := c.query(wire.Request{
		Op: "tree", Selector: c.pinned(entry),
		Args: []any{deepest, most}, Fields: Fields,
	})
	for i, node := range reply.Nodes {
		if i > 0 && isEntry(node) {
			break
		}
		if text := node.Texts["own"]; usable(text) {
			texts = append(texts, text)
		}
	}
	return texts
}
