package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Placed is a command, and the way to it.
type Placed struct {
	Command
	Holder *Element  // the menu bar, toolbar, control or window at the start of the way; nil if the survey lacks it
	Above  []Command // the entries that open its menu, from the outside in
}

// Path returns the texts of the entries that lead to the command, and its own.
func (p Placed) Path() []string {
	var path []string
	for _, above := range p.Above {
		path = append(path, above.Text)
	}
	return append(path, p.Text)
}

// Place returns each way to each command, menu by menu. Actions that nothing offers come last.
func (s *Survey) Place() (placed []Placed) {
	entries, opened, offered := map[int][]Command{}, map[int]bool{}, map[int]bool{}
	var holders []int
	for _, c := range s.Commands {
		if entries[c.Holder] == nil && c.Holder != 0 {
			holders = append(holders, c.Holder)
		}
		entries[c.Holder] = append(entries[c.Holder], c)
		opened[c.Opens] = true
		offered[c.Source] = offered[c.Source] || c.Holder != 0
	}
	var descend func(menu int, holder *Element, above []Command)
	descend = func(menu int, holder *Element, above []Command) {
		for _, c := range entries[menu] {
			placed = append(placed, Placed{c, holder, above})
			isLoop := slices.ContainsFunc(above, func(a Command) bool { return a.Opens == c.Opens })
			if c.Opens != 0 && !isLoop {
				descend(c.Opens, holder, append(slices.Clip(above), c))
			}
		}
	}
	for _, holder := range holders {
		if !opened[holder] {
			descend(holder, s.ByRef[entries[holder][0].HolderRef], nil)
		}
	}
	for _, c := range entries[0] {
		if !offered[c.Source] {
			placed = append(placed, Placed{Command: c})
		}
	}
	return placed
}

// Action is a menu entry, an action or a shortcut.
type Action struct {
	In        string   `json:"in"`   // what offers it: a menu bar, a toolbar, a context menu, a control or a window
	Path      []string `json:"path"` // the menus above it, then its own text
	ID        string   `json:"id,omitempty"`
	Shortcuts []string `json:"shortcuts,omitempty"`
	Enabled   bool     `json:"enabled"`
	Hidden    bool     `json:"hidden,omitempty"`
	Checkable bool     `json:"checkable,omitempty"`
	Checked   bool     `json:"checked,omitempty"`
}

// Actions lists an app's actions. One that several places offer is listed for each.
type Actions []Action

// ReadActions returns all menus, actions and shortcuts. It opens no menu.
func ReadActions(r *step.Run) (Actions, error) {
	s, err := takeSurvey(r, wire.WithHidden)
	if err != nil {
		return nil, err
	}
	placed := s.Place()
	slices.SortStableFunc(placed, func(a, b Placed) int { return cmp.Compare(a.rank(), b.rank()) })
	inMenu := map[int]bool{}
	for _, p := range placed {
		inMenu[p.Source] = inMenu[p.Source] || p.InMenu
	}
	actions := Actions{}
	for _, p := range placed {
		// A toolbar's button holds its toolbar's action once more, and so does a QML menu's window.
		isRepeat := p.Holder != nil && (p.Holder.Parent != nil && p.Holder.Parent.Role == "toolbar" && p.Type != p.Holder.Type ||
			p.Holder.Role == "window" && inMenu[p.Source] && !p.InMenu)
		if p.OnlyMnemonic || isRepeat || p.Text == "" && p.ID == "" && len(p.Keys) == 0 && p.Opens == 0 {
			continue
		}
		actions = append(actions, Action{p.holderName(), p.Path(), p.ID, p.Keys, p.Enabled, p.Hidden, p.Checkable, p.Checked})
	}
	return actions, nil
}

// rank puts first what a person looks at first.
func (p Placed) rank() int {
	switch {
	case p.Holder == nil && p.Command.Holder == 0:
		return 4
	case p.Holder == nil || p.Holder.States.Has(wire.IsHidden):
		return 3
	case p.Holder.Role == "menubar":
		return 0
	case p.Holder.Role == "toolbar":
		return 1
	}
	return 2
}

func (p Placed) holderName() string {
	first := append(slices.Clip(p.Above), p.Command)[0]
	switch {
	case p.Holder != nil:
		return snapshot.Describe(p.Holder.Node) + flag(p.Holder.States.Has(wire.IsHidden), "hidden")
	case first.InMenu:
		return snapshot.Name(wire.Node{Role: "menu", Name: first.HolderTitle})
	}
	return "no menu or control"
}

func (actions Actions) String() string {
	var text strings.Builder
	for i, a := range actions {
		if i == 0 || a.In != actions[i-1].In {
			fmt.Fprintf(&text, "%s:\n", a.In)
		}
		name := "(no text)"
		if own := a.Path[len(a.Path)-1]; own != "" {
			name = strconv.Quote(own)
		}
		fmt.Fprintf(&text, "%s- %s%s%s%s%s%s\n", indent(len(a.Path)), name, flag(a.ID != "", "id="+oneLine(a.ID)),
			flag(len(a.Shortcuts) > 0, "keys="+strings.Join(a.Shortcuts, " or ")),
			flag(!a.Enabled && !a.Hidden, "disabled"), flag(a.Hidden, "hidden"), flag(a.Checked, "checked"))
	}
	return cmp.Or(text.String(), "The app has no menus, actions or shortcuts.\n")
}
