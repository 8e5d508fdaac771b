package recorder

import (
	"strings"

	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// menus is a walk through menus, of which only the end is recorded: a Menu path opens them again.
type menus struct {
	open []wire.Node // from the outside in
	// byStep is set while a step of the test, such as a right click, has opened them, and none has closed them.
	byStep bool
}

func (r *Recorder) followMenus() {
	switch open := r.app.popups("menu"); {
	case r.app.err != nil:
	case len(open) == 0:
		r.leaveMenus()
		r.menus = menus{}
	case r.menus.open == nil && r.app.opener(open[0].Ref).Ref != 0:
		r.drop(r.fresh)
		r.menus = menus{open: open}
	case r.menus.open == nil:
		r.menus = menus{open: open, byStep: r.fresh != nil}
	default:
		r.menus.open = open
	}
}

// leaveMenus has the test close the menus that it has opened, as the person chose nothing there.
func (r *Recorder) leaveMenus() {
	if r.menus.byStep {
		r.add(verb.Press, onApp, 0, "Escape")
	}
	r.menus.byStep = false
}

func (r *Recorder) chooseEntry(entry target) {
	if !entry.States.Has(wire.IsExpandable | wire.IsDisabled) {
		r.menus.byStep = false
		r.followStates(r.add(verb.Click, r.locate(entry), entry.Ref), entry, true)
	}
}

// keyInMenu records the entry that a key sets off: the current one, or the only one with that mnemonic.
func (r *Recorder) keyInMenu(in input) {
	if r.menus.open == nil {
		return
	}
	const depth = 3
	var chosen []wire.Node
	for _, n := range r.app.tree(r.menus.open[len(r.menus.open)-1].Ref, depth, 0) {
		switch {
		case n.Role != "menuitem":
		case in.key() == "Enter" || in.key() == "Space":
			if n.States.Has(wire.IsFocused) {
				chosen = append(chosen, n)
			}
		case len([]rune(in.Key)) == 1:
			if text, _ := r.app.property(n.Ref, "text").(string); strings.Contains(strings.ToUpper(strings.ReplaceAll(text, "&&", "")), "&"+in.Key) {
				chosen = append(chosen, n)
			}
		}
	}
	if len(chosen) == 1 {
		r.chooseEntry(r.app.target(chosen[0].Ref))
	}
}
