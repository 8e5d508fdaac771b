package verb

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

var nameAndValue = append(params(step.Text, "name"), contents(step.Value, "value")...)

// The verbs that reach the object behind an element.
var (
	Property = declare(step.Verb{
		Name: "Property", Doc: "Read a property", Kind: step.Read, Params: params(step.Text, "name"), Run: asks("property"),
	})
	SetProperty = declare(step.Verb{
		Name: "SetProperty", Doc: "Set a property, with no input", Params: nameAndValue,
		Run: func(r *step.Run) (any, error) {
			taken, err := runsCode("setProperty")(r)
			if taken == false {
				return nil, r.Fail("its property %q does not take that value", r.Text(0))
			}
			return nil, err
		},
	})
	Call = declare(step.Verb{
		Name: "Call", Doc: "Call a slot, an invokable method or a QML function",
		Params: append(params(step.Text, "method"), params(step.Value, "args...")...), Run: runsCode("call"),
	})
	Eval = declare(step.Verb{
		Name: "Eval", Doc: "Evaluate a QML expression in its context", Params: params(step.Text, "expression"), Run: runsCode("eval"),
	})

	Spy = declare(step.Verb{
		Name: "Spy", Doc: "Start noting a signal's emissions, and return the spy's name", Kind: step.Read,
		Params: params(step.Text, "signal"), Run: spy,
	})
	SpyCount = spyVerb("Count", "Count a spy's emissions", nil, func(r *step.Run) (any, error) {
		reply, err := r.Ask(spied(r, false))
		if err != nil {
			return nil, err
		}
		return reply.Count, nil
	})
	SpyCalls = spyVerb("Calls", "List the arguments of a spy's emissions", nil, spyCalls)
	SpyWait  = spyVerb("Wait", "Wait until a spy has had so many emissions", params(step.Int, "count"), func(r *step.Run) (any, error) {
		count := r.Args[1].(int)
		_, err := r.Until(spied(r, false), func(reply *wire.Reply) *step.Unmet {
			if reply.Count >= count {
				return nil
			}
			return &step.Unmet{
				Short: strconv.Itoa(reply.Count) + " emissions",
				Long:  fmt.Sprintf("the signal was emitted %d times, and this waits for emission %d", reply.Count, count),
			}
		})
		if err != nil {
			return nil, err
		}
		return spyCalls(r)
	})
)

// runsCode is acts for an operation that runs the app's code, which may put a password into the step's field.
func runsCode(op string) func(*step.Run) (any, error) {
	return func(r *step.Run) (any, error) {
		result, err := acts(op)(r)
		if err == nil && r.Secret {
			err = r.Session.LearnPasswords(r.Query)
		}
		return result, err
	}
}

// onPassword ends the name of a spy on a password field, whose signals spell the password out key by key.
const onPassword = "-secret"

func spy(r *step.Run) (any, error) {
	name, err := asks("spy")(r)
	if err == nil && r.Secret {
		name, r.Secret = fmt.Sprint(name, onPassword), false
	}
	return name, err
}

func spied(r *step.Run, withCalls bool) wire.Request {
	var name string
	name, r.Secret = strings.CutSuffix(r.Text(0), onPassword)
	return wire.Request{Op: "spied", Args: []any{name, withCalls}}
}

func spyVerb(name, doc string, more []step.Param, run func(*step.Run) (any, error)) *step.Verb {
	return declare(step.Verb{
		Name: "Spy" + name, Doc: doc, Kind: step.Read, On: step.OnApp, Params: append(params(step.Text, "spy"), more...), Run: run,
	})
}

func spyCalls(r *step.Run) (any, error) {
	reply, err := r.Ask(spied(r, true))
	if err != nil {
		return nil, err
	}
	calls := listOf[[]any](wire.Decode(reply.Value))
	if len(calls) < reply.Count {
		return nil, fmt.Errorf("the signal was emitted %d times, and a spy keeps the arguments of %d", reply.Count, len(calls))
	}
	return calls, nil
}
