package recorder

import (
	"reflect"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// followStates rewrites a click by what it brings about: a box that is checked, a branch that opens.
func (r *Recorder) followStates(click *line, before target, onIt bool) {
	if click.Holding != "" || !before.States.Has(wire.IsCheckable|wire.IsExpandable) {
		return
	}
	r.follow = func() {
		now := r.app.read(before.Ref, 0)
		changed := now.States ^ before.States
		switch {
		case now.Ref == 0 || click.Verb != verb.Click:
		case changed.Has(wire.IsExpanded) && before.is(entryRoles...) && !onIt: // a click cannot aim at the arrow beside it
			click.Verb, click.Args = verb.Press, []any{map[bool]string{true: expandKey, false: "Left"}[now.States.Has(wire.IsExpanded)]}
		case !changed.Has(wire.IsChecked|wire.IsMixed) || now.States.Has(wire.IsMixed):
		case now.States.Has(wire.IsChecked):
			click.Verb = verb.Check
		default:
			click.Verb = verb.Uncheck
		}
	}
}

const expandKey = "Right"

// dropExpansionsAbove takes back the steps that only opened the way to an entry, as its path does that.
func (r *Recorder) dropExpansionsAbove(t target) {
	r.dropWhile(func(l *line) bool {
		return l.Verb == verb.Press && l.Text(0) == expandKey && !l.editing && l.ref != 0 && t.parent().within(l.ref)
	})
}

// followValue records the value that a slider, a spin box or a combo box ends up with, however it got there.
func (r *Recorder) followValue(t target) {
	enter, before := r.entering(t), r.app.read(t.Ref, wire.WithValue|wire.WithText)
	r.follow = func() {
		now := r.app.read(t.Ref, wire.WithValue|wire.WithText)
		switch changed := !reflect.DeepEqual(now.Value, before.Value); {
		case now.Ref == 0:
			return
		case changed && t.is("combobox"):
			enter(verb.Select, now.Value, now.Text)
		case changed:
			enter(verb.SetValue, valueOf(now), now.Text)
		case now.Text != before.Text && now.States.Has(wire.IsEditable): // it takes its value once it is left
			enter(verb.Fill, now.Text, now.Text)
		}
		before = now
	}
}

// valueOf returns an element's value. A time reads the same in UTC, where tests run, as it does here.
func valueOf(n wire.Node) any {
	value := wire.Decode(n.Value)
	if t, ok := value.(time.Time); ok {
		_, offset := t.Zone()
		return t.Add(time.Duration(offset) * time.Second).UTC()
	}
	return value
}

func (r *Recorder) chooseOption(option target) {
	if owner := option.nearest("combobox", "textbox"); owner.is("combobox") {
		r.follow = nil
		r.entering(owner)(verb.Select, option.Name, option.Name).editing = false
	} else if owner.Ref != 0 { // a completer's options come with the typing, which must stay
		r.add(verb.Select, r.locate(owner), owner.Ref, option.Name)
	}
}

// editedCell returns the entry of a view whose editor this is.
func editedCell(editor target) target {
	if cell := editor.parent().nearest(entryRoles...); cell.States.Has(wire.IsEditable) {
		return cell
	}
	return target{}
}

// entering names a control now, and returns how to record what is then entered into it. That one step replaces all
// that led up to it. For a cell's editor it is a Fill of the cell with the text.
func (r *Recorder) entering(t target) func(v *step.Verb, value any, text string) *line {
	cell := editedCell(t)
	var on selector.Selector
	if cell.Ref != 0 {
		on = r.locate(cell)
	} else {
		on = r.locate(t)
	}
	return func(v *step.Verb, value any, text string) *line {
		r.dropWhile(func(l *line) bool { return l.tabs || l.editing && l.ref == t.Ref })
		ref := t.Ref
		if cell.Ref != 0 {
			r.dropWhile(func(l *line) bool { return opensEditor(l, cell) })
			v, value, ref = verb.Fill, text, cell.Ref
		}
		l := r.add(v, on, ref, value)
		l.editing = true
		return l
	}
}

func opensEditor(l *line, cell target) bool {
	if len(l.Selector) == 0 {
		return l.Verb == verb.Type || l.Verb == verb.Press && l.Text(0) == "F2"
	}
	return l.ref == cell.Ref && (l.editing || l.Verb == verb.Click || l.Verb == verb.DoubleClick)
}
