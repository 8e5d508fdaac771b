package verb

import (
	"math"

	"github.com/qtpw/qtpw/internal/audit"
	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

const anywhere = step.OnElement | step.OnApp

// The verbs that look behind an app's elements, and for faults in them.
var (
	Objects     = inspection("Objects", "List the raw tree of QObjects", anywhere, inspect.ReadObjects)
	Members     = inspection("Members", "List its properties, signals, slots and methods", step.OnElement, inspect.ReadMembers)
	Actions     = inspection("Actions", "List all menus, actions and shortcuts", step.OnApp, inspect.ReadActions)
	ActivePopup = inspection("ActivePopup", "Describe the topmost menu, popup or modal dialog", step.OnApp, inspect.ReadPopup)
	SceneItems  = inspection("SceneItems", "List the items of a graphics scene", anywhere, inspect.ReadScene)
	VTKViews    = inspection("VTKViews", "List the cameras and actors of VTK's views", step.OnApp, inspect.ReadVTK)

	EvalPython = declare(step.Verb{
		Name: "EvalPython", Doc: "Run Python in the app's own interpreter", On: step.OnApp, Params: params(step.Text, "code"),
		Run: func(r *step.Run) (any, error) { return inspect.EvalPython(r, r.Text(0)) },
	})

	Audit = declare(step.Verb{
		Name: "Audit", Doc: "List the faults in what shows, but for those of the rules given", Kind: step.Read, On: anywhere,
		Params: params(step.Text, "skip..."),
		Run: func(r *step.Run) (any, error) {
			verdict, err := auditUntil(r, func(audit.Verdict) *step.Unmet { return nil })
			if err != nil {
				return nil, err
			}
			return verdict.Findings(math.MaxInt)
		},
	})
	ToPassAudit = assertion("ToPassAudit", "An audit finds nothing in it, but by the rules given", params(step.Text, "skip..."),
		func(r *step.Run) error {
			_, err := auditUntil(r, func(v audit.Verdict) *step.Unmet { return verdict(r, v.Count() == 0, auditFinds(v)) })
			return err
		})
)

func inspection[R any](name, doc string, on step.Receivers, read func(*step.Run) (R, error)) *step.Verb {
	return declare(step.Verb{Name: name, Doc: doc, Kind: step.Read, On: on, Run: func(r *step.Run) (any, error) { return read(r) }})
}

// auditUntil audits the step's element, or the app, each time that it changes, until a verdict will do.
func auditUntil(r *step.Run, judge func(audit.Verdict) *step.Unmet) (last audit.Verdict, _ error) {
	auditor, broken := audit.Without(r.Texts())
	if broken != nil {
		return last, broken
	}
	_, err := r.Until(inspect.SurveyRequest, func(reply *wire.Reply) *step.Unmet {
		if broken == nil {
			last, broken = auditor.Judge(r, reply)
		}
		if broken != nil {
			return nil
		}
		return judge(last)
	})
	if broken != nil {
		return last, broken
	}
	return last, err
}

func auditFinds(v audit.Verdict) *step.Unmet {
	count := audit.Count(v.Count())
	return &step.Unmet{Short: count, Long: "the audit has " + count, Details: func() []step.Detail {
		findings, err := v.Findings(listedInFailure)
		if err != nil || len(findings) == 0 {
			return nil
		}
		return []step.Detail{{Label: "findings", Text: findings.String()}}
	}}
}
