package recorder

import (
	"net/url"
	"slices"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// fileDialog is one of Qt's file dialogs while a person uses it. Once it is accepted, one ChooseFiles replaces all that
// was done there.
type fileDialog struct {
	ref      int
	selector selector.Selector
	// Spies on its signals, which outlive it.
	choices, accepted any
}

var choiceSignals = []string{"filesSelected", "selectedFileChanged", "selectedFolderChanged"}

func (r *Recorder) enterFileDialog(t target) {
	r.inFiles = nil
	dialog := t.nearest("dialog")
	if dialog.Ref == 0 || r.app.ofType(dialog.Ref, "QFileDialog", "QQuickFileDialogImpl", "QQuickFolderDialogImpl") != dialog.Ref {
		return
	}
	if r.files == nil || r.files.ref != dialog.Ref {
		r.files = &fileDialog{dialog.Ref, r.locate(dialog), r.app.spy(dialog.Ref, choiceSignals...), r.app.spy(dialog.Ref, "accepted")}
	}
	r.inFiles = r.files
}

func (r *Recorder) followFileDialog() {
	dialog := r.files
	if dialog == nil {
		return
	}
	now := r.app.read(dialog.ref, 0)
	var paths []any
	if len(r.app.calls(dialog.accepted)) > 0 {
		for _, call := range r.app.calls(dialog.choices) {
			if chosen := pathsIn(call); chosen != nil {
				paths = chosen
			}
		}
	}
	if len(paths) > 0 || now.Ref == 0 || now.States.Has(wire.IsHidden) {
		r.files = nil
	}
	inDialog := func(l *line) bool { return l.files == dialog }
	start := slices.IndexFunc(r.lines, inDialog)
	if len(paths) == 0 || start < 0 {
		return
	}
	// What follows the last step there, such as a Yes to overwriting, follows ChooseFiles too.
	end := len(r.lines)
	for !inDialog(r.lines[end-1]) {
		end--
	}
	r.lines = slices.Replace(r.lines, start, end, &line{Step: step.Step{Verb: verb.ChooseFiles, Selector: dialog.selector, Args: paths}})
	r.follow = nil
}

// pathsIn returns the paths and file URLs among a signal's arguments.
func pathsIn(arguments any) (paths []any) {
	wire.MapLeaves(arguments, func(leaf any) any {
		if path, _ := leaf.(string); path != "" {
			if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
				path = address.Path
			}
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

// spy starts to note the first of these signals that an element has, and returns the spy's name.
func (a *app) spy(ref int, signals ...string) any {
	for _, signal := range signals {
		if reply := a.ask(wire.Request{Op: "spy", Selector: selector.OfRef(ref), Args: []any{signal}}); reply.Status == wire.Done {
			return reply.Value
		}
	}
	return nil
}

func (a *app) calls(spy any) []any {
	calls, _ := a.ask(wire.Request{Op: "spied", Args: []any{spy, true}}).Value.([]any)
	return calls
}
