package verb

import (
	"errors"
	"slices"

	"github.com/qtpw/qtpw/internal/keys"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

func choose(r *step.Run) error {
	if len(r.Args) == 0 {
		return errors.New("name what to select")
	}
	reply, err := r.Act(wire.Request{Op: "read"})
	if err != nil {
		return err
	}
	control := reply.Nodes[0]
	if control.Role == "list" || control.Role == "tree" || control.Role == "table" {
		return chooseItems(r)
	}
	hasPopup := control.Role == "combobox" || control.Role == "textbox"
	var choice selector.Selector
	if !hasPopup {
		choice = choiceIn(r, control)
	}
	switch {
	case !hasPopup && choice == nil:
		return r.Fail("it is not a combo box, a field with a completer, a view, a tab bar, a tool box or a group of radio buttons")
	case len(r.Args) > 1:
		return r.Fail("it takes one choice")
	case hasPopup:
		return chooseOption(r, control)
	}
	if reply, err = r.Act(wire.Request{Op: "click", Selector: choice}); err != nil {
		return err
	}
	return staysChosen(r, reply.Nodes[0], wire.IsSelected|wire.IsChecked, "the click did not select it")
}

// choiceIn returns the selector of the step's choice in a control that shows all of its choices; nil for any other.
func choiceIn(r *step.Run, control wire.Node) selector.Selector {
	children := func(role string) (selector.Selector, []wire.Node) {
		const most = 1000
		all := r.Selector.Then(selector.Part{Kind: selector.Role, Name: role, Direct: true})
		if reply, err := r.Query(wire.Request{Op: "readAll", Selector: all, Args: []any{most}}); err == nil {
			return all, reply.Nodes
		}
		return nil, nil
	}
	switch control.Role {
	case "tablist":
		return r.Selector.Then(selector.ByRole("tab", r.Text(0)))
	case "group":
		return r.Selector.Then(selector.ByRole("radio", r.Text(0)))
	case "":
		// A tab widget stands for its own bar, and a tool box for its own headings. Their pages may have such too.
		if bar, found := children("tablist"); len(found) == 1 {
			return bar.Then(selector.ByRole("tab", r.Text(0)))
		}
		if _, found := children("button"); slices.ContainsFunc(found, func(n wire.Node) bool { return n.States.Has(wire.IsSelected) }) {
			heading := selector.ByRole("button", r.Text(0))
			heading.Direct = true
			return r.Selector.Then(heading)
		}
	}
	return nil
}

// staysChosen waits until what was clicked has one of these states. A choice may also close what offered it.
func staysChosen(r *step.Run, choice wire.Node, states wire.States, otherwise string) error {
	unmet := step.Unmet{Short: "not selected", Long: otherwise}
	_, err := settle(r, choice, unmet, func(n wire.Node) bool { return n.States.Has(states | wire.IsHidden) })
	return err
}

func chooseOption(r *step.Run, control wire.Node) error {
	// The control is pinned only while it is open, when the step's locator may match an option too.
	open := func() (selector.Selector, error) {
		if control.Role == "combobox" && !isOpen(r, control) {
			pointer := &wire.Pointer{Aim: wire.AimOpen, Mask: wire.IsExpanded, Goal: wire.IsExpanded}
			reply, err := r.Act(wire.Request{Op: "click", Pointer: pointer})
			if err != nil {
				return nil, err
			}
			control = reply.Nodes[0]
		}
		return pinned(control).Then(selector.ByRole("option", r.Text(0))), nil
	}
	option, err := open()
	if err != nil {
		return err
	}
	_, err = r.ActInPopup(wire.Request{Op: "click", Selector: option}, open)
	if err != nil {
		if errors.Is(err, step.ErrTimeout) || errors.Is(err, step.ErrAmbiguous) {
			closePopup(r, control)
		}
		return err
	}
	unmet := step.Unmet{Short: "clicked, but still open", Long: "its popup stays open after the click"}
	_, err = settle(r, control, unmet, func(n wire.Node) bool { return !n.States.Has(wire.IsExpanded) })
	return err
}

// closePopup leaves the app usable after a failed Select, for a caller that goes on.
func closePopup(r *step.Run, control wire.Node) {
	if isOpen(r, control) {
		_, _ = r.Query(wire.Request{Op: "press", Args: []any{[]any{0, "Esc"}}})
	}
}

func isOpen(r *step.Run, control wire.Node) bool {
	reply, err := r.Query(wire.Request{Op: "read", Selector: pinned(control)})
	return err == nil && len(reply.Nodes) == 1 && reply.Nodes[0].States.Has(wire.IsExpanded)
}

func chooseItems(r *step.Run) error {
	var chosen []wire.Node
	adding := wire.Pointer{Modifiers: keys.Ctrl, Mask: wire.IsSelected, Goal: wire.IsSelected}
	for i, text := range r.Texts() {
		click := wire.Request{Op: "click", Selector: r.Selector.Then(selector.ByText(selector.Item, text))}
		if i > 0 {
			click.Pointer = &adding
		}
		reply, err := r.Act(click)
		if err != nil {
			return err
		}
		item := reply.Nodes[0]
		if chosen = append(chosen, item); i == 0 && item.States.Has(wire.IsSelected) && wasToggledOff(r, item) {
			if _, err := r.Act(click); err != nil {
				return err
			}
		}
	}
	if len(chosen) == 1 { // many views only react to the click, and keep no selection
		return nil
	}
	for _, item := range chosen {
		if err := staysChosen(r, item, wire.IsSelected, "it is not selected; the view may allow only one"); err != nil {
			return err
		}
	}
	return nil
}

// wasToggledOff is true in a view where a plain click takes an entry out of the selection.
func wasToggledOff(r *step.Run, item wire.Node) bool {
	reply, err := r.Query(wire.Request{Op: "read", Selector: pinned(item)})
	return err == nil && len(reply.Nodes) == 1 && !reply.Nodes[0].States.Has(wire.IsSelected)
}
