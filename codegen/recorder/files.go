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
	spy      any // on the signal that tells the choice, which outlives the dialog
}

var choiceSignals = []string{"filesSelected", "fileSelected", "folderSelected"}

func (r *Recorder) enterFileDialog(t target) {
	r.inFiles = nil
	dialog := t.nearest("dialog")
	if dialog.Ref == 0 || r.app.ofType(dialog.Ref, "QFileDialog", "QQuickFileDialogImpl", "QQuickFolderDialogImpl") != dialog.Ref {
		return
	}
	if r.files == nil || r.files.ref != dialog.Ref {
		r.files = &fileDialog{ref: dialog.Ref, selector: r.locate(dialog)}
		for _, signal := range choiceSignals {
			if reply := r.app.ask(wire.Request{Op: "spy", Selector: byRef(dialog.Ref), Args: []any{signal}}); reply.Status == wire.Done {
				r.files.spy = reply.Value
				break
			}
		}
	}
	r.inFiles = r.files
}

func (r *Recorder) followFileDialog() {
	dialog := r.files
	if dialog == nil {
		return
	}
	now := r.app.read(dialog.ref, 0)
	paths := pathsIn(r.app.ask(wire.Request{Op: "spied", Args: []any{dialog.spy, true}}).Value)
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

// pathsIn returns the paths and file URLs among a spy's calls.
func pathsIn(calls any) (paths []any) {
	wire.MapLeaves(calls, func(leaf any) any {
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
