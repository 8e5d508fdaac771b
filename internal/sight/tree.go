// Package sight tells, in few words, what a person sees of an app and what has changed in it.
package sight

import (
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Scrubbed returns an Ask whose replies hold none of the session's passwords.
func Scrubbed(session *step.Session, ask choose.Ask) choose.Ask {
	return func(request wire.Request) (*wire.Reply, error) {
		if request.Op == "properties" {
			if err := session.LearnPasswords(ask); err != nil {
				return nil, err
			}
		}
		reply, err := ask(request)
		if err == nil {
			session.ScrubNodes(reply.Nodes)
			reply.Value = session.ScrubValue(reply.Value)
		}
		return reply, err
	}
}

// element is a node with its children.
type element struct {
	wire.Node
	children []*element
	notes    string // attributes to add to its line
	comment  string // to end its line with
	left     int    // how many elements below it were left out for lack of room
}

// nest turns nodes in depth-first order into trees.
func nest(nodes []wire.Node) []*element {
	path := []*element{{}}
	for _, node := range nodes {
		e := &element{Node: node}
		path = path[:min(len(path), node.Depth+1)]
		parent := path[len(path)-1]
		parent.children = append(parent.children, e)
		path = append(path, e)
	}
	return path[0].children
}

// flatten lists trees in depth-first order, and sets each depth.
func flatten(trees []*element) (all []*element) {
	var visit func([]*element, int)
	visit = func(siblings []*element, depth int) {
		for _, e := range siblings {
			e.Depth = depth
			all = append(all, e)
			visit(e.children, depth+1)
		}
	}
	visit(trees, 0)
	return all
}

// fold takes out what says nothing: a wrapper around controls, a bare group or picture, and a text that only repeats
// the name of its parent or of the field after it.
func fold(siblings []*element, parentName string) (kept []*element) {
	for _, e := range siblings {
		if e.isLayout() {
			kept = append(kept, fold(e.children, parentName)...)
			continue
		}
		e.children = fold(e.children, e.Name)
		foldCells(e)
		kept = append(kept, e)
	}
	for i, e := range slices.Backward(kept) {
		words := strings.TrimRight(e.Name, ": ")
		labelsNext := i+1 < len(kept) && isField(kept[i+1].Node) && kept[i+1].Name == words
		if e.Role == "text" && len(e.children) == 0 && (words == parentName || labelsNext) {
			kept = slices.Delete(kept, i, i+1)
		}
	}
	return kept
}

func (e *element) isLayout() bool {
	if e.Value != nil || e.Omitted > 0 || e.States.Has(wire.IsCheckable|wire.IsModal|wire.IsPopup) {
		return false
	}
	if e.Role == "" {
		return slices.ContainsFunc(e.children, func(child *element) bool { return child.Role != "text" && child.Role != "img" })
	}
	return e.Name == "" && (e.Role == "group" || e.Role == "img" || e.Role == "status")
}

// foldCells writes a row of plain cells on one line.
func foldCells(row *element) {
	var texts []string
	cells := slices.DeleteFunc(slices.Clone(row.children), func(e *element) bool { return e.Role != "cell" })
	for _, cell := range cells {
		if len(cell.children) > 0 || cell.States.Has(wire.IsCheckable) || cell.States.Has(wire.IsSelected) && !row.States.Has(wire.IsSelected) {
			return
		}
		texts = append(texts, cell.Name)
	}
	if len(cells) > 0 {
		row.Name = strings.Join(texts, " | ")
		row.children = slices.DeleteFunc(row.children, func(e *element) bool { return e.Role == "cell" })
	}
}

func (e *element) floats() bool {
	openList := e.Role == "combobox" && e.States.Has(wire.IsExpanded)
	return (e.States.Has(wire.IsModal|wire.IsPopup) || openList) && !e.States.Has(wire.IsHidden)
}

// floatingFirst lifts open popups and modal dialogs out of the trees and puts them in front, the topmost first.
func floatingFirst(trees []*element) []*element {
	var floating []*element
	var lift func([]*element) []*element
	lift = func(siblings []*element) (staying []*element) {
		for _, e := range siblings {
			if e.floats() {
				floating = append(floating, e)
			} else {
				staying = append(staying, e)
			}
			e.children = lift(e.children)
		}
		return staying
	}
	rest := lift(trees)
	slices.Reverse(floating)
	return append(floating, rest...)
}
