package viewer

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/trace"
)

// object is a piece of a page's data. web/js/types.js has the types.
type object = map[string]any

// model is a trace as its page needs it.
type model struct {
	data      object
	resources resources
}

func newModel(t *trace.Trace) model {
	r := resources{trace: t, byName: map[string]resource{}}
	return model{resources: r, data: object{
		"test": t.Test, "status": statusOf(t), "started": t.Started, "duration": milliseconds(t.Duration()), "opensAt": keyStep(t),
		"verdict":     verdict(t),
		"environment": each(t.Environment, func(f trace.Fact) object { return fact(f.Name, f.Value) }),
		"steps":       each(t.Steps, func(s trace.Step) object { return stepData(s, r) }),
		"frames":      framesData(t.Frames, r),
		"sources":     each(t.Sources, func(s trace.Source) object { return object{"file": s.File, "line": s.Line, "text": s.Text} }),
		"messages": each(distinct(t.Messages), func(m trace.Message) object {
			return object{"time": milliseconds(m.Time), "level": m.Level, "text": m.Text, "category": m.Category, "source": m.Source}
		}),
	}}
}

func stepData(s trace.Step, r resources) object {
	data := object{
		"title": s.Title, "locator": s.Locator, "kind": s.Kind, "group": s.Group, "depth": s.Depth, "file": s.File, "line": s.Line,
		"start": milliseconds(s.Start), "end": milliseconds(s.End), "log": s.Log, "ref": 0, "subject": s.Locator,
		"before": s.Before, "after": s.After, "failure": s.Failure, "failed": s.Failed(),
	}
	if len(s.Point) == 2 {
		data["point"] = s.Point
	}
	if s.Target != nil {
		data["ref"] = s.Target.Ref
		if s.Target.Name != "" && s.Locator != "" {
			data["subject"] = snapshot.Name(asLive(*s.Target))
		}
		if !s.Target.Bounds().Empty() {
			data["target"] = s.Target.Box
		}
	}
	if c := s.Comparison; c != nil {
		data["comparison"] = object{"expected": r.addPNG(c.Expected), "actual": r.addPNG(c.Actual), "difference": r.addPNG(c.Difference)}
	}
	return data
}

func framesData(frames []trace.Frame, r resources) []object {
	patchData := func(p trace.Patch) object { return object{"box": p.Box, "image": r.addPatch(p)} }
	windowData := func(w trace.Window) object {
		data := object{"id": w.ID, "box": w.Box, "size": w.Size, "patches": each(w.Patches, patchData)}
		if w.Note != "" {
			data["note"] = w.Note
		}
		return data
	}
	list := make([]object, len(frames))
	var tree string
	for i, frame := range frames {
		if i == 0 || len(frame.Tree) > 0 {
			tree = r.addTree(i + 1)
		}
		list[i] = object{
			"windows": each(frame.Windows, windowData), "tree": tree,
			"staleTree": frame.StaleTree, "stalePixels": frame.StalePixels,
		}
	}
	return list
}

// keyStep returns the index of the step to look at first: the first that failed, else the last of a test that did
// not pass, else the first. It is -1 in a trace without steps.
func keyStep(t *trace.Trace) int {
	for i, step := range t.Steps {
		if step.Failed() {
			return i
		}
	}
	if statusOf(t) == results.Passed {
		return min(0, len(t.Steps)-1)
	}
	return len(t.Steps) - 1
}

// keyFrame returns the frame that goes with [keyStep] in a test that did not pass.
func keyFrame(t *trace.Trace) int {
	if i := keyStep(t); i >= 0 && t.Steps[i].Failed() {
		return t.Steps[i].After
	}
	return len(t.Frames)
}

func statusOf(t *trace.Trace) results.Status {
	switch {
	case t.Result == nil:
		return results.Interrupted
	case t.Result.Failed:
		return results.Failed
	}
	return results.Passed
}

// verdict explains a test that did not pass.
func verdict(t *trace.Trace) string {
	if i := keyStep(t); i >= 0 && t.Steps[i].Failed() {
		return t.Steps[i].Failure
	}
	switch statusOf(t) {
	case results.Interrupted:
		return "The trace was cut short after its last step: the test was killed, or the trace could not be written."
	case results.Failed:
		return "The test failed outside this app's steps. The output of go test has the message."
	}
	return ""
}

// distinct returns messages in the order of their times, less the lines of output that only repeat one from Qt.
func distinct(messages []trace.Message) []trace.Message {
	printed := map[string]int{}
	for _, m := range messages {
		if m.Level == trace.Output {
			continue
		}
		text := m.Text
		if m.Category != "default" {
			text = m.Category + ": " + text
		}
		for line := range strings.SplitSeq(text, "\n") {
			printed[line]++
		}
	}
	list := slices.DeleteFunc(slices.Clone(messages), func(m trace.Message) bool {
		if m.Level != trace.Output || printed[m.Text] == 0 {
			return false
		}
		printed[m.Text]--
		return true
	})
	slices.SortStableFunc(list, func(a, b trace.Message) int { return cmp.Compare(a.Time, b.Time) })
	return list
}

func fact(name, value string) object { return object{"name": name, "value": value} }

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

// each maps a list, and never returns nil, which JSON has no list for.
func each[T any](list []T, convert func(T) object) []object {
	converted := make([]object, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
