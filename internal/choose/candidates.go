// Package choose gives an element the best locator that names it alone, and finds look-alikes for one that names nothing.
package choose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// Fields is what the nodes that this package judges must hold.
const Fields = wire.WithIdentity | wire.WithTexts

// The costs of the ways to name an element: the lower, the longer the locator should last and the better it reads.
const (
	costID          = 10
	costName        = 20
	costLabel       = 30
	costPlaceholder = 35
	costText        = 40
	costToolTip     = 50
	costRole        = 70
	costMadeUpID    = 80
	costType        = 90
	costScope       = 15 // on top of a quarter of the ancestor's own
	longestName     = 80
)

type candidate struct {
	selector selector.Selector
	cost     int
}

// madeUpID matches the names that Qt and Qt Designer give, which say nothing and change as a form is edited.
var madeUpID = regexp.MustCompile(`^(_?qt?_.*|.*_\d+|(push|tool|radio)Button|checkBox|(line|text|plainText|date|time|dateTime)Edit|(combo|spin|doubleSpin|group|button)Box|label|splitter|scrollArea(WidgetContents)?|textBrowser|(horizontal|vertical)Slider|(central|tab|stacked|list|tree|table)?[wW]idget|(list|tree|table)View|frame|Form|Dialog|root|control|contentItem|background)$`)

func usable(text string) bool { return text != "" && len(text) <= longestName }

// ways returns the single parts that would match a node, cheapest first.
func ways(node wire.Node) (found []candidate) {
	add := func(cost int, part selector.Part) { found = append(found, candidate{selector.Selector{part}, cost}) }
	switch {
	case node.ID == "":
	case madeUpID.MatchString(node.ID) || node.IsWindow() && node.Name != "":
		add(costMadeUpID, selector.Part{Kind: selector.ID, Name: node.ID})
	default:
		add(costID, selector.Part{Kind: selector.ID, Name: node.ID})
	}
	if usable(node.Name) && node.Role != "" && node.Role != "text" {
		add(costName, selector.ByRole(node.Role, node.Name))
	}
	for _, way := range []struct {
		cost int
		kind selector.Kind
		text string
	}{
		{costLabel, selector.Label, strings.TrimSuffix(cmp.Or(node.Texts["label"], node.Texts["accessibleName"]), ":")},
		{costPlaceholder, selector.Placeholder, node.Texts["placeholder"]},
		{costText, selector.Text, node.Texts["own"]},
		{costToolTip, selector.ToolTip, node.Texts["toolTip"]},
	} {
		// A combo box's text is its choice, which the next step may change. Any other's says more than a label.
		hasCaption := node.Texts["own"] != "" && node.Role != "combobox"
		if usable(way.text) && (way.kind != selector.Text || hasCaption) && (way.kind != selector.Label || !hasCaption) {
			add(way.cost, selector.ByText(way.kind, way.text))
		}
	}
	if node.Role != "" {
		add(costRole, selector.ByRole(node.Role))
	}
	if node.Type != "" {
		add(costType, selector.Part{Kind: selector.Style, Name: node.Type})
	}
	return sorted(found)
}

func sorted(candidates []candidate) []candidate {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	return candidates
}

// candidatesFor returns locators that match the last node of a lineage, the best first. None is proved to be unique.
// A lineage is an element's ancestors from the outside in, and then the element.
func candidatesFor(lineage []wire.Node) []selector.Selector {
	own := ways(lineage[len(lineage)-1])
	all := slices.Clone(own)
	for _, ancestor := range slices.Backward(lineage[:len(lineage)-1]) {
		for _, scope := range ways(ancestor) {
			if scope.cost > costRole || scope.cost == costRole && ancestor.Role == "window" {
				continue
			}
			for _, inner := range own {
				all = append(all, candidate{scope.selector.Then(inner.selector...), inner.cost + costScope + scope.cost/4})
			}
		}
	}
	var selectors []selector.Selector
	for _, c := range sorted(all) {
		selectors = append(selectors, c.selector)
	}
	return selectors
}
