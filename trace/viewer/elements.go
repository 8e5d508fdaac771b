package viewer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/trace"
)

// asLive returns a stored element in the form that snapshots and the chooser of locators take.
func asLive(n trace.Node) wire.Node {
	return wire.Node{
		Depth: n.Depth, Ref: n.Ref, Role: n.Role, Name: n.Name, States: wire.States(n.States), Text: n.Text, Value: n.Value,
		Type: n.Type, ID: n.ID, Box: n.Box, Omitted: n.Omitted, Texts: n.Texts,
	}
}

func treeIn(t *trace.Trace, frame int) (tree []wire.Node) {
	for _, node := range t.Tree(frame) {
		tree = append(tree, asLive(node))
	}
	return tree
}

// holdsOthers reports whether an element only holds or decorates others. A snapshot leaves those out.
func holdsOthers(node wire.Node) bool {
	return node.Name == "" && (node.Role == "text" || node.Role == "" && node.Value == nil)
}

// without returns a tree less some nodes, whose children move up.
func without(tree []wire.Node, drop func(wire.Node) bool) (kept []wire.Node) {
	var above []int // the old depths of the nodes that are kept above this one
	for _, node := range tree {
		for len(above) > 0 && above[len(above)-1] >= node.Depth {
			above = above[:len(above)-1]
		}
		if !drop(node) {
			above = append(above, node.Depth)
			node.Depth = len(above) - 1
			kept = append(kept, node)
		}
	}
	return kept
}

func elementsData(tree []wire.Node) []object {
	recorded := choose.Recorded(tree)
	listed := without(tree, func(node wire.Node) bool { return holdsOthers(node) && !choose.HasOwnID(node) })
	return each(listed, func(node wire.Node) object {
		var locator string
		if best, err := choose.Best(recorded, node.Ref); err == nil {
			locator = "app." + best.Go("app")
		}
		return object{
			"depth": node.Depth, "ref": node.Ref, "role": node.Role, "name": node.Name, "type": node.Type, "id": node.ID, "plain": holdsOthers(node),
			"locator": locator,
			"box":     wire.BoxOf(node.Bounds()), "properties": properties(node),
		}
	})
}

func properties(node wire.Node) []object {
	list := []object{}
	add := func(name, value string) {
		if value != "" {
			list = append(list, fact(name, value))
		}
	}
	add("role", node.Role)
	add("name", node.Name)
	if node.Value != nil {
		add("value", step.Literal(wire.Decode(node.Value)))
	}
	add("states", strings.Join(snapshot.States(node), ", "))
	add("type", node.Type)
	add("id", node.ID)
	for _, key := range slices.Sorted(maps.Keys(node.Texts)) {
		if text := node.Texts[key]; text != node.Name {
			add(strings.Replace(key, "own", "text", 1), text)
		}
	}
	box := node.Bounds()
	add("bounds", fmt.Sprintf("%d × %d at %d, %d", box.Dx(), box.Dy(), box.Min.X, box.Min.Y))
	if node.Omitted > 0 {
		add("off screen", fmt.Sprintf("%d rows", node.Omitted))
	}
	return list
}
