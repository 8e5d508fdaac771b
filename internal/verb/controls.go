package verb

import (
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/qtpw/qtpw/internal/keys"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// The verbs that bring a control or a window into a state.
var (
	Check = declare(step.Verb{
		Name: "Check", Doc: "Check it, unless it is checked",
		Run: func(r *step.Run) (any, error) { return nil, setChecked(r, wire.IsChecked) },
	})
	Uncheck = declare(step.Verb{
		Name: "Uncheck", Doc: "Uncheck it, unless it is unchecked",
		Run: func(r *step.Run) (any, error) { return nil, setChecked(r, 0) },
	})
	Select = declare(step.Verb{
		Name: "Select", Doc: "Choose in a combo box, a completer, a view or a tab bar", Params: params(step.Text, "choices..."),
		Run: func(r *step.Run) (any, error) { return nil, choose(r) },
	})
	SetValue = declare(step.Verb{
		Name: "SetValue", Doc: "Set a slider, a spin box or a date edit", Params: params(step.Value, "value"), Run: setValue,
	})
	ChooseFiles = declare(step.Verb{
		Name: "ChooseFiles", Doc: "Choose files in a file dialog, and accept it", Params: params(step.Text, "paths..."),
		Run: func(r *step.Run) (any, error) {
			paths, err := absolutePaths(r)
			if err == nil {
				_, err = r.Act(wire.Request{Op: "chooseFiles", Args: paths})
			}
			return nil, err
		},
	})
	Close  = declare(step.Verb{Name: "Close", Doc: "Close the window, as its close button would", Run: acts("close")})
	Resize = declare(step.Verb{
		Name: "Resize", Doc: "Resize the window", Params: params(step.Int, "width", "height"), Run: acts("resize"),
	})
)

const checkStates = wire.IsChecked | wire.IsMixed

// settle waits until an element that was acted on passes a test, or is gone. It returns what it last saw.
func settle(r *step.Run, node wire.Node, unmet step.Unmet, passes func(wire.Node) bool) (last *wire.Node, err error) {
	request := wire.Request{
		Op: "readAll", Selector: pinned(node).Then(selector.Part{Kind: selector.Hidden}), Args: []any{1}, Fields: wire.WithIdentity,
	}
	_, err = r.Until(request, func(reply *wire.Reply) *step.Unmet {
		if last = nil; len(reply.Nodes) == 0 {
			return nil
		}
		if last = &reply.Nodes[0]; passes(*last) {
			return nil
		}
		return &unmet
	})
	return last, err
}

func setChecked(r *step.Run, goal wire.States) error {
	click := wire.Request{Op: "click", Pointer: &wire.Pointer{Aim: wire.AimToggle, Mask: checkStates, Goal: goal}}
	for range 2 { // a box with three states passes through the third
		reply, err := r.Act(click)
		if err != nil {
			return err
		}
		if reply.Value == false {
			r.CloseMenus()
			return nil
		}
		before := reply.Nodes[0]
		unmet := step.Unmet{Short: "clicked, but not changed", Long: "the click did not change it"}
		after, err := settle(r, before, unmet, func(n wire.Node) bool { return (n.States^before.States)&checkStates != 0 })
		if err != nil || after == nil || after.States&checkStates == goal {
			return err
		}
	}
	return r.Fail("two clicks did not bring it there")
}

func choose(r *step.Run) error {
	if len(r.Args) == 0 {
		return errors.New("name what to select")
	}
	reply, err := r.Act(wire.Request{Op: "read"})
	if err != nil {
		return err
	}
	control, scope := reply.Nodes[0], r.Selector
	if control.Role == "" {
		// A QTabWidget stands for its own bar. Its page may have tabs too.
		scope = scope.Then(selector.Part{Kind: selector.Role, Name: "tablist", Direct: true})
		if bar, err := r.Query(wire.Request{Op: "read", Selector: scope}); err == nil && len(bar.Nodes) == 1 {
			control = bar.Nodes[0]
		}
	}
	roles := map[string]string{"combobox": "option", "textbox": "option", "tablist": "tab", "group": "radio"}
	switch role := roles[control.Role]; {
	case control.Role == "list" || control.Role == "tree" || control.Role == "table":
		return chooseItems(r)
	case role == "":
		return r.Fail("it is not a combo box, a field with a completer, a view, a tab bar or a group of radio buttons")
	case len(r.Args) > 1:
		return r.Fail("it takes one choice")
	case role == "option":
		return chooseOption(r, control)
	default:
		_, err = r.Act(wire.Request{Op: "click", Selector: scope.Then(selector.ByRole(role, r.Text(0)))})
		return err
	}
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
	pointer := wire.Pointer{}
	for _, text := range r.Texts() {
		reply, err := r.Act(wire.Request{Op: "click", Selector: r.Selector.Then(selector.ByText(selector.Item, text)), Pointer: &pointer})
		if err != nil {
			return err
		}
		chosen = append(chosen, reply.Nodes[0])
		pointer = wire.Pointer{Modifiers: keys.Ctrl, Mask: wire.IsSelected, Goal: wire.IsSelected}
	}
	if len(chosen) == 1 {
		return nil
	}
	for _, item := range chosen {
		unmet := step.Unmet{Short: "not selected", Long: "it is not selected; the view may allow only one"}
		if _, err := settle(r, item, unmet, func(n wire.Node) bool { return n.States.Has(wire.IsSelected) }); err != nil {
			return err
		}
	}
	return nil
}

func setValue(r *step.Run) (any, error) {
	got, err := acts("setValue")(r)
	if err == nil && got != nil && !tookValue(got, r.Args[0]) {
		return nil, r.Fail("it did not take that value, and has %s", r.Show(got))
	}
	return nil, err
}

func tookValue(got, wanted any) bool {
	if text, ok := wanted.(string); ok {
		number, err := strconv.ParseFloat(text, 64)
		if _, isText := got.(string); !isText && err != nil {
			return true // the control has read the text in its own format
		} else if !isText {
			wanted = number
		}
	}
	if g, ok := got.(time.Time); ok {
		// An edit shows the date, the time of day or both, and its value has no other part.
		w, _ := wanted.(time.Time)
		date, clock := g.Format(time.DateOnly), g.Format(time.TimeOnly)
		sameDate, sameClock := date == w.Format(time.DateOnly), clock == w.Format(time.TimeOnly)
		return g.Equal(w) || sameDate && (sameClock || clock == "00:00:00") || sameClock && date == "2000-01-01"
	}
	return equal(got, wanted)
}

// nearlyEqual forgives the rounding in a slider's arithmetic.
func nearlyEqual(a, b float64) bool {
	return a == b || math.Abs(a-b) <= 1e-12*math.Min(math.Abs(a), math.Abs(b)) // by the larger, all would be near infinity
}
