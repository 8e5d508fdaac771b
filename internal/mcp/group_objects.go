package mcp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

const objectsGroup = "objects"

// objectVerbs run code in the app that no user could, so qt_do and qt_batch refuse them while this group is off.
var objectVerbs = []*step.Verb{verb.SetProperty, verb.Call, verb.Eval}

func init() {
	declare(objectsGroup, "set properties, call methods and evaluate QML",
		stepTool(spec{name: "qt_set_property", doc: "Set a property of an element, with no input."}, setPropertyArgs.order),
		onApp(spec{name: "qt_methods", doc: "List an element's slots and functions, each with the JSON Schema of its args for qt_call."}, listMethods),
		stepTool(spec{name: "qt_call", doc: "Call a slot, an invokable method or a QML function."}, callArgs.order),
		stepTool(spec{name: "qt_eval", doc: "Evaluate a QML expression in an element's context."}, evalArgs.order),
	)
}

type setPropertyArgs struct {
	targetArg
	Name  string `json:"name"`
	Value any    `json:"value" jsonschema:"an enum is its key, and a colour #rrggbb"`
}

func (a setPropertyArgs) order() order {
	return order{Verb: verb.SetProperty.Name, Value: []any{a.Name, a.Value}}
}

type callArgs struct {
	targetArg
	Method string `json:"method"`
	Args   []any  `json:"args,omitempty"`
}

func (a callArgs) order() order {
	return order{Verb: verb.Call.Name, Value: append([]any{a.Method}, a.Args...)}
}

type evalArgs struct {
	targetArg
	Expression string `json:"expression"`
}

func (a evalArgs) order() order { return order{Verb: verb.Eval.Name, Value: a.Expression} }

type methodsArgs struct {
	targetArg
	Name string `json:"name,omitempty" jsonschema:"a part of the method's name"`
}

func listMethods(c *call, a *app, args methodsArgs) (reply, error) {
	const most = 60
	target, err := a.aimAt(args.Target)
	if err != nil {
		return reply{}, err
	}
	var lines []string
	err = a.look(c, "Methods", target, func(_ *step.Run, ask choose.Ask, ref int) error {
		answer, err := ask(wire.Request{Op: "methods", Selector: selector.OfRef(ref).OrHidden()})
		if err != nil {
			return err
		}
		methods, _ := answer.Value.([]any)
		for _, method := range methods {
			if words, _ := method.([]any); strings.Contains(strings.ToLower(fmt.Sprint(words[0])), strings.ToLower(args.Name)) {
				lines = append(lines, describeMethod(words))
			}
		}
		return nil
	})
	if len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("# and %d more; give a part of the name", len(lines)-most))
	}
	return reply{text: cmp.Or(strings.Join(lines, "\n"), "It has no such method.")}, err
}

// describeMethod takes a name, a result's type, and a type and a name for each parameter.
func describeMethod(words []any) string {
	var declarations []string
	var items []map[string]string
	for pair := range slices.Chunk(words[2:], 2) {
		kind, name := fmt.Sprint(pair[0]), fmt.Sprint(pair[1])
		declarations = append(declarations, strings.TrimSpace(kind+" "+name))
		item := map[string]string{"title": cmp.Or(name, kind)}
		if jsonTypes[kind] != "" {
			item["type"] = jsonTypes[kind]
		}
		items = append(items, item)
	}
	line := fmt.Sprintf("%s %s(%s)", words[1], words[0], strings.Join(declarations, ", "))
	if len(items) == 0 {
		return line
	}
	return line + " " + string(must(json.Marshal(map[string]any{"type": "array", "prefixItems": items, "minItems": len(items), "items": false})))
}

var jsonTypes = map[string]string{
	"bool": "boolean", "double": "number", "float": "number", "qreal": "number",
	"int": "integer", "uint": "integer", "short": "integer", "ushort": "integer", "long": "integer", "ulong": "integer",
	"qlonglong": "integer", "qulonglong": "integer", "qint64": "integer", "quint64": "integer", "qsizetype": "integer",
	"QString": "string", "QByteArray": "string", "QUrl": "string", "QColor": "string", "QKeySequence": "string",
	"QStringList": "array", "QVariantList": "array", "QVariantMap": "object",
}
