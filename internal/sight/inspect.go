package sight

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// lineageOf returns an element's ancestors from the outside in, and then the element.
func lineageOf(ask choose.Ask, ref int, fields wire.Fields) ([]wire.Node, error) {
	reply, err := ask(wire.Request{Op: "lineage", Args: []any{ref}, Fields: fields})
	if err != nil {
		return nil, err
	}
	if len(reply.Nodes) == 0 {
		return nil, choose.ErrGone
	}
	return reply.Nodes, nil
}

// Inspect describes one element: its locator, its place, its texts, and the properties whose names hold one of the
// words. With no words these are its dynamic properties; "*" stands for all.
func Inspect(ask choose.Ask, ref int, words []string, name Namer) (string, error) {
	const longest = 1000
	lineage, err := lineageOf(ask, ref, choose.Fields|wire.WithBox|wire.WithValue)
	if err != nil {
		return "", err
	}
	self := &element{Node: lineage[len(lineage)-1]}
	self.notes = geometry(self.Node)
	text, _ := render([]*element{self}, 0, name)
	if best, err := choose.Best(ask, ref); err == nil {
		text += "selector: " + best.String() + "\ngo: app." + best.Go("app") + "\n"
	}
	for i, ancestor := range slices.Backward(lineage[:len(lineage)-1]) {
		if isParent := i == len(lineage)-2; isParent || ancestor.Role != "" {
			text += fmt.Sprintf("in: %s [ref=e%d]\n", snapshot.Describe(ancestor), name(ancestor))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(self.Texts)) {
		if self.Texts[key] != self.Name || len(self.Name) > longestValue {
			text += key + ": " + strconv.Quote(snapshot.Cut(self.Texts[key], longest)) + "\n"
		}
	}
	answers, _, err := askEach(ask, "properties", len(words) == 0, []*element{self})
	if err != nil {
		return "", err
	}
	properties, _ := answers[0].(map[string]any)
	if len(words) > 0 && !slices.Contains(words, "*") {
		maps.DeleteFunc(properties, func(name string, _ any) bool {
			return !slices.ContainsFunc(words, func(w string) bool { return strings.Contains(strings.ToLower(name), strings.ToLower(w)) })
		})
		if len(properties) == 0 {
			text += fmt.Sprintf("# No property has %q in its name. \"*\" lists all.\n", words)
		}
	}
	if len(properties) > 0 {
		text += "properties: " + listProperties(properties, longest) + "\n"
	}
	return text, nil
}

func listProperties(properties map[string]any, longest int) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		value := strings.ReplaceAll(step.Literal(properties[name]), "map[string]any", "")
		pairs = append(pairs, word(name)+"="+snapshot.Cut(value, longest))
	}
	return strings.Join(pairs, " ")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_:.-]+$`)

// word quotes a name that the app has chosen, unless it is plain.
func word(name string) string {
	const longest = 120 // as a count in the pattern, it would slow the start of every command
	if utf8.RuneCountInString(name) <= longest && plainWord.MatchString(name) {
		return name
	}
	return strconv.Quote(snapshot.Cut(name, longestValue))
}
