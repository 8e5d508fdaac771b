package mcp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/audit"
	"github.com/qtpw/qtpw/internal/audit/marks"
	inspection "github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	inspectGroup  = "inspect"
	listingBudget = 12000 // bytes
)

// inspectTools names the tool of each verb that qt_do refuses: its refs need the server's numbers, or it runs code.
var inspectTools = map[*step.Verb]string{
	verb.Audit: "qt_audit", verb.Objects: "qt_objects", verb.Members: "qt_members", verb.Actions: "qt_actions",
	verb.ActivePopup: "qt_popup", verb.SceneItems: "qt_scene", verb.VTKViews: "qt_vtk", verb.EvalPython: "qt_python",
}

func init() {
	declare(inspectGroup, "audit a UI; list objects, signals, actions and scenes; run Python in the app",
		onApp(spec{name: inspectTools[verb.Audit], doc: "Find faults in what shows, each with a selector. Rules: " + strings.Join(audit.Rules(), ", ") + "."}, auditApp),
		listingTool(verb.Objects, "List the raw QObject tree, with timers, models and layouts."),
		listingTool(verb.Members, "List a target's properties, slots and signals, and which are connected. It takes a ref from qt_objects too."),
		listingTool(verb.Actions, "List all menus, actions and shortcuts, without opening any."),
		listingTool(verb.ActivePopup, "Show the topmost open menu, list, popup or modal dialog."),
		listingTool(verb.SceneItems, "List the items of a QGraphicsView's scene."),
		listingTool(verb.VTKViews, "List the cameras and actors of a Python app's VTK views."),
		onApp(spec{
			name: inspectTools[verb.EvalPython], effect: acts,
			doc: "Run Python on the GUI thread of an app that has an interpreter, in __main__. Returns the last expression.",
		}, runPython),
	)
}

type listingArgs struct {
	optionalTargetArg
	Filter string `json:"filter,omitempty" jsonschema:"only the lines that hold this text"`
}

// listingTool makes the tool for a verb whose result prints itself.
func listingTool(v *step.Verb, doc string) tool {
	return onApp(spec{name: inspectTools[v], doc: doc}, func(c *call, a *app, args listingArgs) (reply, error) {
		result, err := a.inspect(c, v, args.Target)
		if err != nil {
			return reply{}, err
		}
		return reply{text: withinBudget(fmt.Sprint(a.renumbered(result)), args.Filter)}, nil
	})
}

// inspect runs a verb that is no part of a test's draft.
func (a *app) inspect(c *call, v *step.Verb, target string, args ...any) (any, error) {
	aimed, err := a.aimAtObject(target)
	if err != nil {
		return nil, err
	}
	result, record := a.record(c, step.Step{Verb: v, Selector: aimed.lasting, Args: args}, func(r *step.Run) (any, error) {
		return pinned(r, aimed, v.Run)
	})
	if record.Failure != nil {
		return nil, record.Failure
	}
	return result, nil
}

// aimAtObject is aimAt for a ref that may be of a timer or a model, which no lasting locator finds.
func (a *app) aimAtObject(target string) (aim, error) {
	parsed, err := parseTarget(target)
	if err == nil && len(parsed) == 1 && parsed[0].Kind == selector.Ref {
		if from, err := a.server.originOf(parsed[0].Numbers[0]); err == nil && from.app == a && a.runs() {
			return aim{selector.OfRef(from.node.Ref).OrHidden(), parsed}, nil
		}
	}
	return a.aimAt(target)
}

func (a *app) renumbered(result any) any {
	renumber := func(ref *inspection.Ref, name string) {
		*ref = inspection.Ref(a.name(wire.Node{Ref: int(*ref), Name: name}))
	}
	switch result := result.(type) {
	case inspection.Objects:
		for i := range result {
			renumber(&result[i].Ref, result[i].Name)
		}
	case inspection.SceneItems:
		for i := range result {
			renumber(&result[i].Ref, result[i].Text)
		}
	case inspection.Popup:
		return inspection.NumberedPopup(result, a.name)
	}
	return result
}

func withinBudget(text, filter string) string {
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool {
		return !strings.Contains(strings.ToLower(line), strings.ToLower(filter))
	})
	if len(lines) == 0 {
		return fmt.Sprintf("No line holds %q.", filter)
	}
	size := 0
	for i, line := range lines {
		if size += len(line); size > listingBudget {
			return fmt.Sprintf("%s# and %d more lines; give a target or a filter", strings.Join(lines[:i], ""), len(lines)-i)
		}
	}
	return strings.Join(lines, "")
}

type auditArgs struct {
	optionalTargetArg
	Skip       []string `json:"skip,omitempty" jsonschema:"rules to leave out"`
	Screenshot bool     `json:"screenshot,omitempty" jsonschema:"also return a picture with the findings drawn on it"`
}

func auditApp(c *call, a *app, args auditArgs) (r reply, _ error) {
	const most = 50
	result, err := a.inspect(c, verb.Audit, args.Target, step.Spread(args.Skip)...)
	if err != nil {
		return r, err
	}
	all := result.(audit.Findings)
	findings := all[:min(most, len(all))]
	if r.text = findings.String(); len(all) > most {
		r.text += fmt.Sprintf("# and %d more; give a target, or skip a rule", len(all)-most)
	}
	if args.Screenshot {
		r.image, err = marks.Screenshot(a.Session.Root(nil), findings)
	}
	return r, err
}

type pythonArgs struct {
	appArg
	Code string `json:"code"`
}

func runPython(c *call, a *app, args pythonArgs) (reply, error) {
	result, err := a.inspect(c, verb.EvalPython, "", args.Code)
	if err != nil {
		return reply{}, err
	}
	a.watcher.Settle()
	return reply{text: "result: " + string(must(json.Marshal(a.shown(new(step.Record), result)))) + "\n" + a.changes()}, nil
}
