package recorder

import (
	"fmt"
	"slices"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// locate returns a locator that names an element alone, as the app is now; nil if there is none.
func (a *app) locate(t target) selector.Selector { return a.locateBy(t, func(*wire.Node) {}) }

// locateByIdentity is locate without what the element reads, for an assertion on just that.
func (a *app) locateByIdentity(t target) selector.Selector {
	return a.locateBy(t, func(node *wire.Node) {
		if node.Ref != t.Ref {
			return
		}
		if node.Texts["own"] != "" && node.Texts["label"] == "" {
			node.Name = ""
		}
		delete(node.Texts, "own")
	})
}

// locateBy lets the chooser see each element of the lineage only after it has been through edit.
func (a *app) locateBy(t target, edit func(*wire.Node)) selector.Selector {
	if t.is("menuitem") {
		if path := a.menuPath(t); path != nil {
			return path
		}
	}
	best, err := choose.Best(func(request wire.Request) (*wire.Reply, error) {
		reply := a.ask(request)
		for i := 0; request.Op == "lineage" && i < len(reply.Nodes); i++ {
			edit(&reply.Nodes[i])
		}
		return reply, a.err
	}, t.Ref)
	if err != nil {
		return nil
	}
	// What stands in each row of a view is told apart by its row.
	if entry := t.parent().nearest(entryRoles...); entry.Ref != 0 && len(best) > 1 && !t.is(entryRoles...) {
		if inRow := a.locate(entry).Then(best[len(best)-1]); a.names(inRow, t.Ref) {
			return inRow
		}
	}
	return a.inDialog(t, best)
}

// inDialog starts a locator at the element's dialog. It reads better so, and a step meant for one dialog's "OK" does
// not land on that of the dialog before.
func (a *app) inDialog(t target, s selector.Selector) selector.Selector {
	dialog := t.parent().nearest("dialog")
	if dialog.Ref == 0 {
		return s
	}
	scope := a.locate(dialog)
	scoped := scope.Then(s...)
	if len(s) > 1 && a.names(s[:1], dialog.Ref) {
		scoped = scope.Then(s[1:]...)
	}
	if a.names(scoped, t.Ref) {
		return scoped
	}
	return s
}

// names reports whether a locator finds this element and no other.
func (a *app) names(s selector.Selector, ref int) bool {
	reply := a.ask(wire.Request{Op: "rank", Selector: s, Args: []any{ref}})
	return reply.Count == 1 && wire.Decode(reply.Value) == 0
}

// menuPath returns the path that opens the menus down to an entry; nil if no path tells it from the others.
func (a *app) menuPath(entry target) selector.Selector {
	var names []string
	outermost, opener := entry, entry
	for opener.is("menuitem") && len(names) < deepestMenu {
		names = slices.Insert(names, 0, opener.Name)
		outermost, opener = opener, a.opener(opener.nearest("menu").Ref)
	}
	if opener.Ref == 0 {
		if path := (selector.Selector{selector.ByText(selector.Menu, names...)}); a.names(path, entry.Ref) {
			return path
		}
		opener = outermost.nearest("window", "dialog", "menu")
	}
	if path := a.locate(opener).Then(selector.ByText(selector.Menu, names...)); a.names(path, entry.Ref) {
		return path
	}
	return nil
}

const deepestMenu = 32 // a menu may hold itself

// opener returns the entry or the button whose menu this is; nothing for a context menu.
func (a *app) opener(menu int) target {
	return a.target(first(a.ask(wire.Request{Op: "opener", Args: []any{menu}}).Nodes).Ref)
}

// locate is [app.locate] for a step, and says so where it fails. Within a run of steps on one field, the locator stays
// that of the first: it was proved before the typing that one Fill replaces.
func (r *Recorder) locate(t target) selector.Selector {
	if last := r.last(); last.ref == t.Ref && last.editing && len(last.Selector) > 0 {
		return last.Selector
	}
	s := r.app.locate(t)
	if s == nil && r.app.err == nil {
		r.screen.Say(fmt.Sprintf("not recorded: no locator finds the %s there", t.Type))
	}
	return s
}
