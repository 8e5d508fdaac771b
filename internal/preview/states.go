package preview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/stage"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// States lists the states that any component can be put in.
var States = []string{"normal", "hovered", "pressed", "focused", "disabled"}

// tabInto gives the focus as the Tab key does, since a style draws its focus ring only then.
const tabInto = `(item => {
	const next = item.activeFocusOnTab ? item : item.nextItemInFocusChain();
	let outer = next;
	while (outer && outer !== item) outer = outer.parent;
	(outer ? next : item).forceActiveFocus(Qt.TabFocusReason);
})(this instanceof Object && "activeFocusOnTab" in this ? this : contentItem)`

// enterState brings a state about as a person would, with real input, where there is a way to.
func enterState(app step.Target, shown stage.Shown, target selector.Selector, state string) error {
	if len(target) == 0 {
		target = shown.Root
	}
	var steps []step.Step
	switch strings.ToLower(state) {
	case "", "normal":
	case "hovered":
		steps = []step.Step{{Verb: verb.Hover, Selector: target}}
	case "pressed":
		steps = []step.Step{{Verb: verb.Hover, Selector: target}, {Verb: verb.MouseDown}}
	case "focused":
		steps = []step.Step{{Verb: verb.Eval, Selector: target, Args: []any{tabInto}}}
	case "disabled":
		steps = []step.Step{{Verb: verb.Eval, Selector: target, Args: []any{`("enabled" in this ? this : contentItem).enabled = false`}}}
	default:
		own, err := app.Try(step.Step{Verb: verb.Eval, Selector: target, Args: []any{`Array.from(this.states || [], s => s.name)`}})
		if err != nil {
			return err
		}
		if names, _ := own.([]any); !slices.Contains(names, any(state)) {
			return fmt.Errorf("there is no state %q; the states are %s", state,
				strings.Trim(fmt.Sprint(append(step.Spread(States), names...)), "[]"))
		}
		steps = []step.Step{{Verb: verb.SetProperty, Selector: target, Args: []any{"state", state}}}
	}
	for _, s := range steps {
		if _, err := app.Try(s); err != nil {
			return err
		}
	}
	return nil
}
