package recorder

import (
	"regexp"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// longestFill is the length past which a text that was there before counts as a document, which is not written out.
const longestFill = 256

// editingChord matches the keys that move a caret, or change the text at it.
var editingChord = regexp.MustCompile(`^((Ctrl\+)?(Shift\+)?(Left|Right|Up|Down|Home|End|PgUp|PgDown|Backspace|Delete|Ins)|Ctrl\+[AVXYZ]|Ctrl\+Shift\+Z)$`)

func isField(t target) bool { return t.is("textbox", "combobox") && t.States.Has(wire.IsEditable) }

func (r *Recorder) key(in input, focus target) {
	t := focus.nearest(controlRoles...)
	if t.is("option") {
		t = t.nearest("combobox", "textbox")
	}
	edits := in.types() || editingChord.MatchString(in.chord())
	switch last := r.last(); {
	case r.menus.open != nil || focus.nearest("menubar").Ref != 0 && in.plain():
		r.keyInMenu(in)
	case t.is("combobox") && !isField(t) && (edits || t.States.Has(wire.IsExpanded) || in.chord() == "Alt+Down" || in.chord() == "F4"),
		t.is("slider", "spinbutton") && edits:
		r.followValue(t)
	case last.Verb == verb.Fill && last.editing && last.ref == editedCell(t).Ref && slices.Contains([]string{"Enter", "Tab", "Escape"}, in.key()):
		last.editing = false // Fill commits by itself
		if in.key() == "Escape" {
			r.drop(last)
		}
	case isField(t) && (edits || in.plain() && (in.key() == "Enter" || in.key() == "Tab")):
		r.keyInField(in, t)
	case t.is(buttonRoles...) && in.chord() == "Space":
		r.followStates(r.add(verb.Click, r.locate(t), t.Ref), t, true)
	case in.types() && last.Verb == verb.Type && len(last.Selector) == 0:
		last.Args = []any{last.Text(0) + in.Text}
	case in.types():
		r.add(verb.Type, onApp, 0, in.Text)
	default:
		r.add(verb.Press, onApp, 0, in.chord()).tabs = in.key() == "Tab" && in.plain()
	}
}

// keyInField records the key as it is, and then, if it changes the text, a Fill in place of all keys so far.
func (r *Recorder) keyInField(in input, t target) {
	const contents = wire.WithText | wire.WithSecrets
	r.secret[t.Ref] = r.secret[t.Ref] || t.States.Has(wire.IsSecret)
	secret, before, enter := r.secret[t.Ref], r.app.read(t.Ref, contents).Text, r.entering(t)
	fills := secret || r.replaces(t, before)
	fill := func(text string) *line {
		l := enter(verb.Fill, text, text)
		l.secret = secret
		return l
	}
	key := r.last()
	switch {
	case in.types() && secret:
		key = fill(before + in.Text)
	case in.types() && key.Verb == verb.Type && key.ref == t.Ref:
		key.Args = []any{key.Text(0) + in.Text}
	case in.types():
		key = r.addOnField(verb.Type, t, in.Text)
	default:
		key = r.addOnField(verb.Press, t, in.chord())
	}
	// Enter and Tab are text only where they add themselves. Elsewhere the app may clear the field in answer.
	control := map[string]string{"Enter": "\n", "Tab": "\t"}[in.key()]
	key.editing, key.tabs = in.key() != "Enter", in.key() == "Tab"
	r.follow = func() {
		now := r.app.read(t.Ref, contents)
		if now.Ref == 0 || now.Text == before || control != "" && strings.Count(now.Text, control) <= strings.Count(before, control) {
			return
		}
		r.follow = nil
		if in.types() && now.Text == "" { // the app took the text, as for the last digit of a code
			return
		}
		if key.editing, key.tabs = true, false; fills {
			fill(now.Text)
		}
	}
}

func (r *Recorder) addOnField(v *step.Verb, t target, arg string) *line {
	l := r.add(v, r.locate(t), t.Ref, arg)
	l.editing = true
	return l
}

// replaces reports whether the typing that is under way may become a Fill. In a document it stays as keys, as a Fill
// would spell all of it out, and undo its formatting.
func (r *Recorder) replaces(t target, text string) bool {
	for _, l := range slices.Backward(r.lines) {
		if !l.editing || l.ref != t.Ref {
			break
		}
		if l.Verb == verb.Fill {
			return true
		}
	}
	return text == "" || len(text) <= longestFill && !r.app.holdsRichText(t) || editedCell(t).Ref != 0
}

func (a *app) holdsRichText(t target) bool {
	const plainText = "PlainText"
	format := a.property(t.Ref, "textFormat")
	return a.property(t.Ref, "acceptRichText") != nil || format != nil && format != plainText
}
