// Package find searches an app for the elements that some words describe, and ranks them.
package find

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	mostSearched = 200_000
	longestQuery = 200
	longestShown = 60
	hiddenWeight = 0.8
	// A hit that scores under this share of the best one is noise.
	runnerUp = 0.6
)

// Hit is an element that fits.
type Hit struct {
	Element  string `json:"element"` // its role and name
	Hidden   bool   `json:"hidden,omitempty"`
	Field    string `json:"field"`          // where the words were found
	Text     string `json:"text,omitempty"` // what that holds, unless it is the name
	Selector string `json:"selector"`

	Node    wire.Node         `json:"-"`
	Locator selector.Selector `json:"-"`
	Score   float64           `json:"-"`
}

// String returns the hit on one line.
func (h Hit) String() string {
	text := h.Element
	if h.Hidden {
		text += " [hidden]"
	}
	if text += ", by " + h.Field; h.Text != "" {
		text += " " + strconv.Quote(h.Text)
	}
	return text + ": " + h.Selector
}

// Best sorts hits, the best first, and keeps so many at most.
func Best[H any](hits []H, score func(H) float64, most int) []H {
	slices.SortStableFunc(hits, func(a, b H) int { return cmp.Compare(score(b), score(a)) })
	if end := slices.IndexFunc(hits, func(h H) bool { return score(h) < runnerUp*score(hits[0]) }); end >= 0 {
		hits = hits[:end]
	}
	return hits[:min(len(hits), most)]
}

// Search returns so many elements at most, the best first. Hidden ones count, but for less.
func Search(ask choose.Ask, words string, most int) ([]Hit, error) {
	if len(words) > longestQuery {
		return nil, fmt.Errorf("the words to find take %d bytes, and the limit is %d", len(words), longestQuery)
	}
	q := newQuery(words)
	if q.whole == "" {
		return nil, errors.New("there are no words to find")
	}
	nodes, err := candidates(ask, strings.TrimSpace(words))
	if err != nil {
		return nil, err
	}
	properties, err := dynamicProperties(ask, nodes)
	if err != nil {
		return nil, err
	}
	menus := menuPaths(nodes)
	var hits []Hit
	for i, node := range nodes {
		score, matched := q.rate(node, fieldsOf(node, properties[i]))
		if score == 0 {
			continue
		}
		hit := Hit{Node: node, Score: score, Element: snapshot.Name(node), Field: matched.name, Locator: menus[node.Ref]}
		// A step opens the menus on a path, so an entry there is as good as shown.
		if hit.Hidden = node.States.Has(wire.IsHidden) && hit.Locator == nil; hit.Hidden {
			hit.Score *= hiddenWeight
		}
		if strings.TrimRight(matched.text, ":.…") != node.Name {
			hit.Text = snapshot.Cut(matched.text, longestShown)
		}
		hits = append(hits, hit)
	}
	return withLocators(ask, Best(hits, func(h Hit) float64 { return h.Score }, most))
}

func withLocators(ask choose.Ask, hits []Hit) ([]Hit, error) {
	located := []Hit{}
	for _, hit := range hits {
		var err error
		if hit.Locator == nil {
			hit.Locator, err = choose.Best(ask, hit.Node.Ref)
		}
		if errors.Is(err, choose.ErrGone) {
			continue
		} else if err != nil {
			return nil, err
		}
		hit.Selector = hit.Locator.String()
		located = append(located, hit)
	}
	return located, nil
}

// candidates returns the app's tree, and after it the rows off screen that hold the words as they are.
func candidates(ask choose.Ask, words string) ([]wire.Node, error) {
	const mostOffScreen = 50
	const mostRowsForPattern = 100_000 // past this a pattern would freeze the app, and only a whole text is looked for
	const fields = choose.Fields | wire.WithValue
	tree, err := ask(wire.Request{Op: "tree", Args: []any{math.MaxInt32, mostSearched}, Fields: fields | wire.WithHidden | wire.WithLayout})
	if err != nil {
		return nil, err
	}
	offScreen := 0
	for _, node := range tree.Nodes {
		offScreen += node.Omitted
	}
	if offScreen == 0 {
		return tree.Nodes, nil
	}
	pattern := selector.Selector{selector.ByText(selector.Text, words)}
	if offScreen <= mostRowsForPattern {
		if pattern, err = selector.Parse("text=/" + strings.ReplaceAll(regexp.QuoteMeta(words), "/", `\/`) + "/i"); err != nil {
			return nil, err
		}
	}
	rows, err := ask(wire.Request{Op: "readAll", Selector: pattern, Args: []any{mostOffScreen}, Fields: fields})
	if err != nil {
		return nil, err
	}
	return append(tree.Nodes, slices.DeleteFunc(rows.Nodes, func(row wire.Node) bool {
		return slices.ContainsFunc(tree.Nodes, func(n wire.Node) bool { return n.Ref == row.Ref })
	})...), nil
}

func dynamicProperties(ask choose.Ask, nodes []wire.Node) ([]map[string]any, error) {
	args := []any{true}
	for _, node := range nodes {
		args = append(args, node.Ref)
	}
	reply, err := ask(wire.Request{Op: "properties", Args: args})
	if err != nil {
		return nil, err
	}
	answers, _ := wire.Decode(reply.Value).([]any)
	properties := make([]map[string]any, len(nodes))
	for i := range min(len(nodes), len(answers)) {
		properties[i], _ = answers[i].(map[string]any)
	}
	return properties, nil
}

// field is a text of an element, and how much a match in it counts.
type field struct {
	name, text string
	weight     float64
}

func fieldsOf(node wire.Node, properties map[string]any) []field {
	own := "text"
	if node.Role == "tab" {
		own = "tabText"
	}
	value, _ := node.Value.(string)
	fields := []field{{own, node.Texts["own"], 1}, {"id", node.ID, 0.9}, {"class", node.Type, 0.75}, {"value", value, 0.8}}
	for _, f := range []field{
		{name: "title", weight: 1}, {name: "label", weight: 1}, {name: "accessibleName", weight: 0.95},
		{name: "placeholder", weight: 0.9}, {name: "toolTip", weight: 0.85}, {name: "statusTip", weight: 0.75},
		{name: "whatsThis", weight: 0.75}, {name: "styleSheet", weight: 0.65},
	} {
		fields = append(fields, field{f.name, node.Texts[f.name], f.weight})
	}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		fields = append(fields, field{"property", fmt.Sprint(name, "=", properties[name]), 0.75})
	}
	return slices.DeleteFunc(fields, func(f field) bool { return f.text == "" })
}

// menuPaths returns, by ref, the way from the menu bar to each entry whose menus bear the names of their entries.
func menuPaths(nodes []wire.Node) map[int]selector.Selector {
	var inBar []wire.Node
	entries := map[string][]wire.Node{} // by their menu's title
	var above []wire.Node
	for _, node := range nodes {
		above = above[:min(len(above), node.Depth)]
		switch {
		case node.Role != "menuitem" || len(above) == 0:
		case above[len(above)-1].Role == "menubar" && !node.States.Has(wire.IsHidden):
			inBar = append(inBar, node)
		case above[len(above)-1].Role == "menu":
			title := above[len(above)-1].Name
			entries[title] = append(entries[title], node)
		}
		above = append(above, node)
	}
	paths := map[int]selector.Selector{}
	var descend func(path []string, items []wire.Node)
	descend = func(path []string, items []wire.Node) {
		for _, item := range items {
			if item.Name == "" || paths[item.Ref] != nil {
				continue
			}
			longer := append(slices.Clip(path), item.Name)
			if paths[item.Ref] = (selector.Selector{selector.ByText(selector.Menu, longer...)}); item.States.Has(wire.IsExpandable) {
				descend(longer, entries[item.Name])
			}
		}
	}
	descend(nil, inBar)
	return paths
}
