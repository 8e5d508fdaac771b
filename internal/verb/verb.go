// Package verb declares each thing that a step can do, once. The Go API, the shell commands and the MCP server all
// work from this list.
package verb

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/near"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

var declared = map[string]*step.Verb{}

// declare adds a verb to the list. It works on an element unless it says otherwise.
func declare(v step.Verb) *step.Verb {
	if v.On == 0 {
		v.On = step.OnElement
	}
	declared[key(v.Name)] = &v
	return &v
}

var dashes = strings.NewReplacer("-", "", "_", "")

// key makes "DoubleClick", "double-click" and "double_click" the same.
func key(name string) string {
	return strings.ToLower(dashes.Replace(name))
}

// All returns every verb, by name.
func All() []*step.Verb {
	return slices.SortedFunc(maps.Values(declared), func(a, b *step.Verb) int { return strings.Compare(a.Name, b.Name) })
}

// Named returns a verb by its name, in any case and with or without dashes.
func Named(name string) (*step.Verb, error) {
	if v, ok := declared[key(name)]; ok {
		return v, nil
	}
	var names []string
	for _, v := range All() {
		names = append(names, v.Name)
	}
	if alike := near.Names(name, names, 3); len(alike) > 0 {
		return nil, fmt.Errorf("unknown verb %q; did you mean %s?", name, strings.Join(alike, " or "))
	}
	return nil, fmt.Errorf("unknown verb %q; the verbs are %s", name, strings.Join(names, ", "))
}

func params(kind step.Type, names ...string) (list []step.Param) {
	for _, name := range names {
		name, variadic := strings.CutSuffix(name, "...")
		list = append(list, step.Param{Name: name, Type: kind, Variadic: variadic})
	}
	return list
}

// contents is a parameter that is, or is compared with, what a field holds.
func contents(kind step.Type, name string) []step.Param {
	list := params(kind, name)
	list[0].Secret = true
	return list
}

// request passes the step's arguments to an operation of the agent.
func request(r *step.Run, op string) wire.Request {
	return wire.Request{Op: op, Args: wire.Encode(r.Args).([]any)}
}

// acts returns the Run of a verb that is one operation which changes the app.
func acts(op string) func(*step.Run) (any, error) {
	return func(r *step.Run) (any, error) { return answer(r.Act(request(r, op))) }
}

// asks returns the Run of a verb that is one operation which only looks.
func asks(op string) func(*step.Run) (any, error) {
	return func(r *step.Run) (any, error) { return answer(r.Ask(request(r, op))) }
}

func answer(reply *wire.Reply, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return wire.Decode(reply.Value), nil
}

// pinned names an element for the rest of a step, whose own actions may change what the step's locator finds.
func pinned(node wire.Node) selector.Selector { return selector.OfRef(node.Ref) }

// listOf returns the items of a list from the agent.
func listOf[V any](value any) []V {
	items, _ := value.([]any)
	list := make([]V, len(items))
	for i, item := range items {
		list[i], _ = item.(V)
	}
	return list
}
