package step

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/near"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/wire"
)

const ambiguous = "several matches"

var reasons = map[wire.Reason]Unmet{
	wire.Missing:     {Short: "not found"},
	wire.Ambiguous:   {Short: ambiguous},
	wire.Hidden:      {Short: "hidden", Long: "it is hidden"},
	wire.Disabled:    {Short: "disabled", Long: "it is disabled"},
	wire.Blocked:     {Short: "blocked by a modal dialog", Long: "it is blocked by the modal "},
	wire.PopupOpen:   {Short: "behind an open popup", Long: "the input would go to the open "},
	wire.Covered:     {Short: "covered", Long: "it is covered by the "},
	wire.Moving:      {Short: "moving", Long: "it is still moving"},
	wire.OutOfView:   {Short: "out of view", Long: "it is out of view, and scrolling does not bring it in"},
	wire.NotExposed:  {Short: "not on screen", Long: "its window is not on screen"},
	wire.ReadOnly:    {Short: "read-only", Long: "it is read-only"},
	wire.NoFocus:     {Short: "not focused", Long: "it does not take the keyboard focus"},
	wire.Loading:     {Short: "on its way", Long: "a menu on the way does not open, or a view is still loading rows"},
	wire.Interrupted: {Short: "When handler", Long: "the locator of a When handler still matches: "},
}

func (r *Run) wordReason(request wire.Request, reply *wire.Reply) *Unmet {
	unmet := reasons[reply.Reason]
	culprit := wire.Node{Role: "window"}
	if len(reply.Culprit) > 0 {
		culprit = reply.Culprit[0]
	}
	switch reply.Reason {
	case wire.Blocked, wire.PopupOpen:
		if culprit.Name == "" {
			unmet.Long += snapshot.Describe(culprit)
		} else {
			unmet.Long += snapshot.Name(culprit)
		}
	case wire.Covered:
		unmet.Long += snapshot.Describe(culprit)
	case wire.ReadOnly:
		unmet.Long += ", and holds " + r.Show(reply.Value)
	case wire.Interrupted:
		unmet.Long += request.Interrupts[reply.Count].Go("app")
	case wire.Other:
		unmet.Short, unmet.Long = strings.TrimPrefix(reply.Detail, "it is "), reply.Detail
	}
	return &unmet
}

// refused words a reply that says that waiting cannot help.
func (r *Run) refused(request wire.Request, reply *wire.Reply) error {
	f := r.Fail("%s", reply.Detail)
	if known, ok := reply.Value.([]any); ok && len(request.Args) > 0 {
		names := make([]string, len(known))
		for i, name := range known {
			names[i] = fmt.Sprint(name)
		}
		f.Add("near", strings.Join(near.Names(fmt.Sprint(request.Args[0]), names, 5), ", "))
	}
	return f
}

// explain words a step whose time is up. It asks the app some more, and does without what the app cannot tell.
func (r *Run) explain(cause error, request wire.Request, unmet *Unmet) error {
	f := &Failure{Cause: cause, Headline: "timed out after " + r.timeout.Round(time.Millisecond).String()}
	if errors.Is(cause, errBroken) {
		f.Headline = "failed after " + time.Since(r.start).Round(time.Millisecond).String()
	}
	reply, wanted := unmet.reply, request.Selector
	if reply.Value == "destination" && request.Pointer != nil {
		wanted = request.Pointer.Onto
	}
	switch {
	case reply.Reason == wire.Ambiguous:
		r.Target = nil
		f.Cause, f.Headline = ErrAmbiguous, fmt.Sprintf("is ambiguous: %d elements match, and it needs one", reply.Count)
		f.Add("found", r.list(reply.Nodes, reply.Count))
	case reply.Reason == wire.Missing || request.Op == "readAll" && reply.Status == wire.Done && reply.Count == 0:
		r.explainMiss(f, wanted)
	case request.Op == "readAll" && reply.Count > 1:
		f.Add("found", r.list(reply.Nodes, reply.Count))
	case len(reply.Nodes) > 0 && len(wanted) > 0:
		f.Add("found", snapshot.Describe(reply.Nodes[0]))
	}
	f.Add("but", unmet.Long)
	if unmet.Details != nil {
		f.Details = append(f.Details, unmet.Details()...)
	}
	return f
}

func (r *Run) explainMiss(f *Failure, wanted selector.Selector) {
	miss, err := choose.Explain(r.Query, wanted)
	found := "nothing"
	switch missing := wanted[:miss.Matched+1]; {
	case err != nil:
	case missing[miss.Matched].Kind == selector.Ref:
		found += ": the element is gone or hidden"
	case missing[0].Kind == selector.Ref:
		found += " for " + missing[1:].Go("app") + " in it"
	case len(missing) < len(wanted) || wanted.String() != r.Selector.String():
		found += " for " + missing.Go("app")
	case miss.Matched > 0:
		found += ", though " + wanted[:miss.Matched].Go("app") + " matches"
	}
	f.Add("found", found)
	f.Add("similar", r.list(miss.Alike, len(miss.Alike)))
}

// list describes elements, each with a locator that would pick it.
func (r *Run) list(nodes []wire.Node, count int) string {
	const most = 10
	var lines []string
	for _, node := range nodes[:min(len(nodes), most)] {
		line := snapshot.Describe(node)
		if node.States.Has(wire.IsHidden) {
			line += ", hidden"
		}
		if best, err := choose.Best(r.Query, node.Ref); err == nil {
			line += ": " + best.Go("app")
		}
		lines = append(lines, line)
	}
	if count > len(lines) {
		more := " more"
		if len(lines) == 0 {
			more = " elements"
		}
		lines = append(lines, strconv.Itoa(count-len(lines))+more)
	}
	return strings.Join(lines, "\n")
}
