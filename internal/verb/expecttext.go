package verb

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// The assertions on what a person reads.
var (
	ToHaveText = assertion("ToHaveText", "Its whole text is this", contents(step.Text, "text"), func(r *step.Run) error {
		return onText(r, r.Text(0), func(n wire.Node) bool { return nodeReads(r, n, r.Text(0)) })
	})
	ToContainText = assertion("ToContainText", "Its text contains this", contents(step.Text, "text"), func(r *step.Run) error {
		part := r.Text(0)
		if part == "" {
			return errors.New("every text contains the empty text")
		}
		return onText(r, nil, func(n wire.Node) bool {
			return strings.Contains(n.Text, part) ||
				!n.States.Has(wire.IsField) && r.Forms(part).Readable != "" && strings.Contains(n.Text, r.Forms(part).Readable)
		})
	})
	ToMatchText = assertion("ToMatchText", "Its text matches a pattern", contents(step.Pattern, "pattern"), func(r *step.Run) error {
		pattern := r.Args[0].(*regexp.Regexp)
		if pattern == nil {
			return errors.New("the pattern is nil")
		}
		return onText(r, nil, func(n wire.Node) bool { return pattern.MatchString(n.Text) })
	})
	ToHaveTitle = assertion("ToHaveTitle", "The window's title is this", params(step.Text, "title"), func(r *step.Run) error {
		return onNode(r, wire.WithTexts, func(n wire.Node) *step.Unmet {
			title := n.Texts["title"]
			if title == "" && !n.IsWindow() {
				return &step.Unmet{Short: "no title", Long: "it is not a window, and has no title"}
			}
			return has(r, "its title is", r.Reads(title, r.Text(0)), title, r.Text(0))
		})
	})
	ToHaveTexts     = assertion("ToHaveTexts", "The matches have these texts, in order", contents(step.Text, "texts..."), toHaveTexts)
	ToHaveRows      = assertion("ToHaveRows", "The view has these rows, in order", params(step.Rows, "rows"), toHaveRows)
	ToMatchSnapshot = assertion("ToMatchSnapshot", "It holds the elements of this YAML, in order", params(step.Text, "yaml"), toMatchSnapshot)
)

// spare is how many more rows or texts than expected are fetched, for the diff.
const spare = 50

func onText(r *step.Run, expected any, passes func(wire.Node) bool) error {
	return onNode(r, wire.WithText, func(n wire.Node) *step.Unmet {
		return has(r, "its text is", passes(n), n.Text, expected)
	})
}

func nodeReads(r *step.Run, n wire.Node, expected string) bool {
	return n.Text == expected || !n.States.Has(wire.IsField) && r.Reads(n.Text, expected)
}

func toHaveTexts(r *step.Run) error {
	expected := r.Texts()
	return onMatches(r, len(expected)+spare, wire.WithText|wire.WithSecrets, func(reply *wire.Reply) *step.Unmet {
		if reply.Count == 0 && len(expected) > 0 {
			return &step.Unmet{Short: "not found"}
		}
		actual := make([]string, len(reply.Nodes))
		for i, n := range reply.Nodes {
			actual[i] = n.Text
			r.Secret = r.Secret || n.States.Has(wire.IsSecret)
		}
		same := slices.EqualFunc(reply.Nodes, expected, func(n wire.Node, text string) bool { return nodeReads(r, n, text) })
		return has(r, "the texts are", same, actual, expected)
	})
}

func toHaveRows(r *step.Run) error {
	expected := r.Args[0].([][]string)
	_, err := r.Until(wire.Request{Op: "rows", Args: []any{len(expected) + spare}}, func(reply *wire.Reply) *step.Unmet {
		actual := [][]string{}
		for _, row := range listOf[any](reply.Value) {
			actual = append(actual, listOf[string](row))
		}
		same := slices.EqualFunc(actual, expected, func(a, e []string) bool { return slices.EqualFunc(a, e, r.Reads) })
		lead := "its rows are"
		if reply.Count > len(actual) {
			lead = fmt.Sprintf("it has %d rows, and the first are", reply.Count)
		}
		return has(r, lead, same, actual, expected)
	})
	return err
}

func toMatchSnapshot(r *step.Run) error {
	const mostShown, longestValue = 80, 120
	pattern, err := snapshot.ParsePattern(r.Text(0))
	if err != nil {
		return err
	}
	_, err = r.Until(treeRequest, func(reply *wire.Reply) *step.Unmet {
		if reply.Value == false {
			return &step.Unmet{Short: "too large", Long: errTooLarge.Error()}
		}
		texts := pattern.Texts()
		for _, n := range reply.Nodes {
			texts = append(texts, n.Name)
		}
		r.Learn(texts...)
		lack := pattern.Match(reply.Nodes, r.Reads)
		unmet := &step.Unmet{Short: "no match", Long: lack, Details: func() []step.Detail {
			shown := reply.Nodes[:min(len(reply.Nodes), mostShown)]
			r.Session.ScrubNodes(shown)
			text := snapshot.Format(shown, snapshot.Options{LongestValue: longestValue})
			if more := len(reply.Nodes) - len(shown); more > 0 {
				text += fmt.Sprintf("# %d more elements", more)
			}
			return []step.Detail{{Label: "actual", Text: text}}
		}}
		if lack == "" {
			unmet.Short, unmet.Long = "matches", "it matches the snapshot"
		}
		return verdict(r, lack == "", unmet)
	})
	return err
}
