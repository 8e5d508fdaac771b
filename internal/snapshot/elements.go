package snapshot

import (
	"cmp"
	"strconv"

	"github.com/qtpw/qtpw/internal/wire"
)

// Element is a line of a snapshot, with those below it, for a program to read as JSON.
type Element struct {
	Ref         string    `json:"ref"`
	Role        string    `json:"role"`
	Name        string    `json:"name,omitempty"`
	Value       string    `json:"value,omitempty"`
	States      []string  `json:"states,omitempty"`
	Type        string    `json:"type,omitempty"`
	ID          string    `json:"id,omitempty"`
	Box         []int     `json:"box,omitempty"` // x, y, width and height
	OmittedRows int       `json:"omittedRows,omitempty"`
	Children    []Element `json:"children,omitempty"`
}

// Elements nests a tree, which is in depth-first order.
func Elements(nodes []wire.Node) []Element {
	elements := []Element{}
	for len(nodes) > 0 {
		node, end := &nodes[0], 1
		for end < len(nodes) && nodes[end].Depth > node.Depth {
			end++
		}
		element := Element{
			Ref: "e" + strconv.Itoa(node.Ref), Role: cmp.Or(node.Role, generic), Name: node.Name, Value: valueOf(node), States: States(*node),
			Type: node.Type, ID: node.ID, Box: node.Box, OmittedRows: node.Omitted, Children: Elements(nodes[1:end]),
		}
		elements, nodes = append(elements, element), nodes[end:]
	}
	return elements
}
