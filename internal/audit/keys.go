package audit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/inspect"
)

// reachable returns the commands that a person could get to now, through enabled menus from something that shows.
func reachable(ev *evidence) []inspect.Placed {
	return slices.DeleteFunc(ev.Place(), func(p inspect.Placed) bool {
		return p.Holder == nil || p.Hidden || slices.ContainsFunc(p.Above, func(c inspect.Command) bool { return c.Hidden || !c.Enabled })
	})
}

func nameOf(p inspect.Placed) string {
	if p.Text == "" {
		return strings.TrimSuffix(p.Type+"#"+p.ID, "#") + " of " + describe(p.Holder)
	}
	return strconv.Quote(strings.Join(p.Path(), " > "))
}

// faultAt locates a command by its menu path, or else by what shows or holds it.
func faultAt(ev *evidence, p inspect.Placed, format string, args ...any) fault {
	f := faultOf(p.Holder, format, args...)
	if first := ev.ByRef[append(slices.Clip(p.Above), p.Command)[0].Ref]; first != nil {
		f.box = placeOf(first)
		if len(p.Above) == 0 {
			f.ref = first.Ref
		}
	}
	switch {
	case len(p.Above) == 0 || p.Text == "":
	case p.Holder.Role == "button": // it stands for the first entry
		f.menu = p.Path()[1:]
	case hasRole(p.Holder, "menubar", "menu"):
		f.menu = p.Path()
	}
	return f
}

// A claim is a command's hold on some keys.
type claim struct {
	inspect.Placed
	keys     string
	mnemonic bool
}

// claims returns the keys that work while no menu is open.
func claims(ev *evidence) (all []claim) {
	for _, p := range reachable(ev) {
		if !p.Enabled {
			continue
		}
		for _, keys := range p.Keys {
			all = append(all, claim{p, keys, false})
		}
		if p.Mnemonic != "" && !p.InMenu {
			all = append(all, claim{p, p.Mnemonic, true})
		}
	}
	return all
}

// reach returns the element in which the focus must be for the keys to work; nil for anywhere in the app.
func (c claim) reach() *inspect.Element {
	switch {
	case c.Context == inspect.InApp:
		return nil
	case c.Context != inspect.InWindow && !c.mnemonic:
		return c.Holder
	}
	// Each MDI child and each modal Popup keeps its keys to itself.
	e := c.Holder
	for e.Parent != nil && !e.IsWindow() {
		e = e.Parent
	}
	return e
}

// covers reports whether a claim holds wherever another does.
func (c claim) covers(other claim) bool {
	outer, inner := c.reach(), other.reach()
	switch {
	case outer == nil || outer == inner:
		return true
	case inner == nil || c.Context == inspect.InWidget && !c.mnemonic:
		return false
	}
	return inner.IsWithin(outer) && inner.Role != "dialog"
}

// clashes reports each claim that meets an earlier one, where both are mnemonics or, else, where one at least is not.
func clashes(ev *evidence, mnemonics bool) (faults []fault) {
	earlier := map[string][]claim{}
	reported := map[string]bool{}
	for _, c := range claims(ev) {
		i := slices.IndexFunc(earlier[c.keys], func(rival claim) bool {
			distinct := rival.Source != c.Source || c.OnlyMnemonic && rival.Text != c.Text // tabs share their bar
			return distinct && (rival.mnemonic && c.mnemonic) == mnemonics && (rival.covers(c) || c.covers(rival))
		})
		if id := fmt.Sprint(c.keys, c.Source, c.Text); i >= 0 && !reported[id] {
			rival := earlier[c.keys][i]
			// The same pair meets again in each place that offers them.
			reported[id], reported[fmt.Sprint(c.keys, rival.Source, rival.Text)] = true, true
			faults = append(faults, faultAt(ev, c.Placed, "%s belongs to both %s and %s", c.keys, nameOf(c.Placed), nameOf(rival.Placed)))
		}
		earlier[c.keys] = append(earlier[c.keys], c)
	}
	return faults
}

func shortcutClashes(ev *evidence) []fault { return clashes(ev, false) }

func mnemonicClashes(ev *evidence) []fault {
	type letter struct {
		menu     int
		mnemonic string
	}
	faults, first, seen := clashes(ev, true), map[letter]inspect.Placed{}, map[[2]int]bool{}
	for _, p := range reachable(ev) {
		entry, key := [2]int{p.Command.Holder, p.Source}, letter{p.Command.Holder, p.Mnemonic}
		if !p.InMenu || p.Mnemonic == "" || seen[entry] {
			continue
		}
		seen[entry] = true
		if rival, taken := first[key]; taken {
			faults = append(faults, faultAt(ev, p, "the letter %s belongs to both %s and %q",
				strings.TrimPrefix(p.Mnemonic, "Alt+"), nameOf(p), rival.Text))
		} else {
			first[key] = p
		}
	}
	return faults
}
