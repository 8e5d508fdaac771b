package choose

import (
	"cmp"
	"slices"

	"github.com/qtpw/qtpw/internal/near"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// Miss explains a selector that names nothing.
type Miss struct {
	Matched int         // how many of its parts still find something
	Alike   []wire.Node // the elements nearest to what the next part asks for, hidden ones too
}

// Explain finds the part at which a selector loses its last element, and what that part may have meant.
func Explain(ask Ask, s selector.Selector) (Miss, error) {
	const mostLookedAt, mostAlike = 20_000, 4
	const elsewhere = 0.6 // outside the scope, only a close match beats the least one inside
	var miss Miss
	for miss.Matched = len(s) - 1; miss.Matched > 0; miss.Matched-- {
		reply, err := ask(wire.Request{Op: "rank", Selector: s[:miss.Matched], Args: []any{0}})
		if err != nil {
			return miss, err
		}
		if reply.Count > 0 {
			break
		}
	}
	part := s[miss.Matched]
	// The options of a combo box are the choice that there is, however unlike they are.
	options := part.Kind == selector.Role && part.Name == "option"
	byID := part.Kind == selector.ID || part.Kind == selector.Style && part.ID != ""
	scores := map[int]float64{}
	consider := func(scope selector.Selector, weight float64) error {
		reply, err := ask(wire.Request{
			Op: "tree", Selector: scope, Args: []any{1000, mostLookedAt}, Fields: Fields | wire.WithHidden | wire.WithLayout,
		})
		if err != nil || reply.Status != wire.Done {
			return err
		}
		for _, node := range reply.Nodes {
			score := likeness(part, node)
			if len(scope) > 0 && node.Depth > 0 && (options && node.Role == part.Name || byID && HasOwnID(node)) {
				score = max(score, near.Alike)
			}
			if _, seen := scores[node.Ref]; score >= near.Alike && !seen {
				scores[node.Ref] = score * weight
				miss.Alike = append(miss.Alike, node)
			}
		}
		return nil
	}
	if err := consider(s[:miss.Matched], 1); err != nil {
		return miss, err
	}
	if miss.Matched > 0 && !options {
		if err := consider(nil, elsewhere); err != nil {
			return miss, err
		}
	}
	slices.SortStableFunc(miss.Alike, func(a, b wire.Node) int { return cmp.Compare(scores[b.Ref], scores[a.Ref]) })
	miss.Alike = miss.Alike[:min(len(miss.Alike), mostAlike)]
	return miss, nil
}

func likeness(part selector.Part, node wire.Node) float64 {
	const otherKind, sameKindOnly, hidden = 0.8, near.Alike + 0.01, 0.99
	wanted, sameKind := []string{part.ID}, true
	var actual []string
	switch part.Kind {
	case selector.ID:
		wanted, actual = []string{part.Name}, []string{node.ID, node.Name}
	case selector.Style:
		if actual = []string{node.ID}; part.ID == "" {
			wanted, actual = []string{part.Name}, []string{node.Type}
		}
	default:
		for _, match := range part.Texts {
			wanted = append(wanted, match.Text)
		}
		actual = []string{node.Name, node.Texts["label"], node.Texts["placeholder"], node.Texts["toolTip"], node.Texts["own"]}
		sameKind = isKind(part, node)
	}
	score := 0.0
	for _, w := range wanted {
		for _, a := range actual {
			score = max(score, near.Score(w, a))
		}
	}
	switch {
	case !sameKind:
		score *= otherKind
	case part.Kind == selector.Role || part.Kind == selector.Window:
		score = max(score, sameKindOnly)
	}
	if node.States.Has(wire.IsHidden) {
		score *= hidden
	}
	return score
}

func isKind(part selector.Part, node wire.Node) bool {
	switch part.Kind {
	case selector.Role:
		return node.Role == part.Name
	case selector.Window:
		return node.IsWindow()
	case selector.Menu:
		return node.Role == "menuitem"
	case selector.Label:
		return node.Role != "text"
	}
	return true
}
