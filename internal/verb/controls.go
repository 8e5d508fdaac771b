package verb

import (
	"math"
	"strconv"
	"time"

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
		Name: "Select", Doc: "Choose in a combo box, a completer, a view, a tab bar or a tool box", Params: params(step.Text, "choices..."),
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
		Op: "readAll", Selector: pinned(node).OrHidden(), Args: []any{1}, Fields: wire.WithIdentity,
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
