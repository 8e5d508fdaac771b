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

func elementsData(tree []trace.Node) []object {
	recorded := choose.Recorded(tree)
	return each(tree, func(node trace.Node) object {
		var locator string
		if best, err := choose.Best(recorded, node.Ref); err == nil {
			locator = "app." + best.Go("app")
		}
		box := node.Bounds()
		return object{
			"depth": node.Depth, "ref": node.Ref, "role": node.Role, "name": node.Name, "type": node.Type, "locator": locator,
			"box": trace.Box{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}, "properties": properties(node),
		}
	})
}

func properties(node trace.Node) []object {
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
