package mcp

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

const longestBatch = 200

var asArguments = strings.NewReplacer("[", "", "]", "", " ", ",")

func init() {
	declare(defaultGroup, "",
		stepTool(spec{name: "qt_click", doc: `Click an element. A menu entry can be reached at once: menu="File" > "Open".`}, clickArgs.order),
		stepTool(spec{name: "qt_type", doc: "Replace a field's text."}, typeArgs.order),
		stepTool(spec{name: "qt_press", doc: "Press keys, on an element or on what has the focus."}, pressArgs.order),
		stepTool(spec{name: "qt_select", doc: "Choose by text in a combo box, a view, a tab bar or a radio group."}, selectArgs.order),
		stepTool(spec{name: "qt_do", doc: "Do any other verb: " + verbList(step.Action) + ". Or read: " + verbList(step.Read) + "."}, doArgs.order),
		onApp(spec{name: "qt_expect", doc: "Assert, retrying until it holds: " + verbList(step.Assertion) + ".", output: outcome{}}, expect),
		onApp(spec{
			name: "qt_batch", effect: acts, long: true, output: outcome{},
			doc: "Run steps in order, until one fails. A verb is Click, Fill, Press, Select, or any of qt_do or qt_expect.",
		}, batch),
	)
}

// stepTool makes a tool that runs one step.
func stepTool[A aimed](s spec, orderOf func(A) order) tool {
	s.effect, s.output = acts, outcome{}
	return onApp(s, func(c *call, a *app, args A) (reply, error) {
		o := orderOf(args)
		_, o.Target = args.aim()
		return a.perform(c, o)
	})
}

// verbList names the verbs of a kind that have no tool of their own, with their parameters.
func verbList(kind step.Kind) string {
	ownTool := []*step.Verb{verb.Click, verb.Fill, verb.Type, verb.Press, verb.Select}
	var names []string
	for _, v := range verb.All() {
		if new(Server).checkVerb(v.Name) == nil && v.Kind == kind && !slices.Contains(ownTool, v) {
			if v.Params == nil {
				names = append(names, v.Name)
			} else {
				names = append(names, v.Name+"("+strings.ToLower(asArguments.Replace(v.Usage()))+")")
			}
		}
	}
	return strings.Join(names, " ")
}

// point is a place in an element, as [x, y] from its top left.
type point *[2]int

func pointOf(p point) *image.Point {
	if p == nil {
		return nil
	}
	return &image.Point{X: p[0], Y: p[1]}
}

type clickArgs struct {
	targetArg
	At      point  `json:"at,omitempty" jsonschema:"x, y in it"`
	Holding string `json:"holding,omitempty" jsonschema:"such as Ctrl"`
}

func (a clickArgs) order() order {
	return order{Verb: verb.Click.Name, at: pointOf(a.At), holding: a.Holding}
}

type typeArgs struct {
	targetArg
	Text     string `json:"text"`
	KeyByKey bool   `json:"keyByKey,omitempty" jsonschema:"type at the cursor instead"`
}

func (a typeArgs) order() order {
	if a.KeyByKey {
		return order{Verb: verb.Type.Name, Value: a.Text}
	}
	return order{Verb: verb.Fill.Name, Value: a.Text}
}

type pressArgs struct {
	Keys string `json:"keys" jsonschema:"such as Enter or Ctrl+Shift+S"`
	optionalTargetArg
}

func (a pressArgs) order() order { return order{Verb: verb.Press.Name, Value: a.Keys} }

type selectArgs struct {
	targetArg
	Value any `json:"value" jsonschema:"a text, or a list of them"`
}

func (a selectArgs) order() order { return order{Verb: verb.Select.Name, Value: a.Value} }

type doArgs struct {
	Verb string `json:"verb"`
	optionalTargetArg
	Value   any          `json:"value,omitempty" jsonschema:"its argument, or a list of them"`
	At      point        `json:"at,omitempty"`
	To      point        `json:"to,omitempty"`
	Holding string       `json:"holding,omitempty"`
	Timeout milliseconds `json:"timeout,omitempty" jsonschema:"ms"`
}

func (a doArgs) order() order {
	return order{Verb: a.Verb, Value: a.Value, Timeout: a.Timeout, at: pointOf(a.At), to: pointOf(a.To), holding: a.Holding}
}

type expectArgs struct {
	targetArg
	That       string       `json:"that"`
	Value      any          `json:"value,omitempty" jsonschema:"its argument, or a list of them"`
	Not        bool         `json:"not,omitempty"`
	Timeout    milliseconds `json:"timeout,omitempty" jsonschema:"ms"`
	Throughout milliseconds `json:"throughout,omitempty" jsonschema:"ms for which it must keep holding"`
}

func expect(c *call, a *app, args expectArgs) (reply, error) {
	if v, err := verb.Named(args.That); err == nil && v.Kind != step.Assertion {
		return reply{}, fmt.Errorf("%s is not an assertion; these are: %s", v.Name, verbList(step.Assertion))
	}
	return a.perform(c, order{
		Verb: args.That, Target: args.Target, Value: args.Value, Not: args.Not, Timeout: args.Timeout, throughout: args.Throughout,
	})
}

type batchArgs struct {
	Steps []order `json:"steps"`
	appArg
}

func (a batchArgs) aim() (_ appName, target string) {
	for _, o := range a.Steps {
		if parsed, _ := parseTarget(o.Target); parsed.Uses(selector.Ref) {
			return a.App, o.Target
		}
	}
	return a.App, ""
}

func batch(c *call, a *app, args batchArgs) (reply, error) {
	switch {
	case len(args.Steps) == 0:
		return reply{}, errors.New("there are no steps")
	case len(args.Steps) > longestBatch:
		return reply{}, fmt.Errorf("there are %d steps, and the limit is %d", len(args.Steps), longestBatch)
	}
	return a.perform(c, args.Steps...)
}
