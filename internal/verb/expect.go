package verb

import (
	"errors"
	"math"
	"slices"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// The assertions on an element's presence, states and values.
var (
	ToBeVisible = visibility("ToBeVisible", "It is shown", true)
	ToBeHidden  = visibility("ToBeHidden", "It is not shown, or does not exist", false)

	ToBeEnabled  = state("ToBeEnabled", wire.IsDisabled, false, "disabled", "enabled")
	ToBeDisabled = state("ToBeDisabled", wire.IsDisabled, true, "disabled", "enabled")
	ToBeFocused  = state("ToBeFocused", wire.IsFocused, true, "focused", "not focused")
	ToBeSelected = state("ToBeSelected", wire.IsSelected, true, "selected", "not selected")
	ToBeExpanded = state("ToBeExpanded", wire.IsExpanded, true, "expanded", "not expanded")

	ToBeChecked = assertion("ToBeChecked", "It is checked", nil, func(r *step.Run) error {
		return onNode(r, 0, func(n wire.Node) *step.Unmet {
			switch {
			case !n.States.Has(wire.IsCheckable):
				return is("not something that can be checked")
			case n.States.Has(wire.IsMixed):
				return verdict(r, false, is("partly checked"))
			case n.States.Has(wire.IsChecked):
				return verdict(r, true, is("checked"))
			}
			return verdict(r, false, is("not checked"))
		})
	})
	ToBeEditable = assertion("ToBeEditable", "It takes text", nil, func(r *step.Run) error {
		return onNode(r, 0, func(n wire.Node) *step.Unmet {
			switch {
			case n.States.Has(wire.IsDisabled):
				return verdict(r, false, is("disabled"))
			case n.States.Has(wire.IsReadOnly):
				return verdict(r, false, is("read-only"))
			case n.States.Has(wire.IsEditable):
				return verdict(r, true, is("editable"))
			}
			return verdict(r, false, is("not editable"))
		})
	})
	ToHaveCount = assertion("ToHaveCount", "So many elements match", params(step.Int, "count"), func(r *step.Run) error {
		if r.Args[0].(int) < 0 {
			return errors.New("a count cannot be negative")
		}
		return onMatches(r, listedInFailure, 0, func(reply *wire.Reply) *step.Unmet {
			return has(r, "the count is", reply.Count == r.Args[0], reply.Count, r.Args[0])
		})
	})
	ToHaveValue = assertion("ToHaveValue", "Its value is this", contents(step.Value, "value"), func(r *step.Run) error {
		return onNode(r, wire.WithValue, func(n wire.Node) *step.Unmet {
			if n.Value == nil {
				return &step.Unmet{Short: "no value", Long: "it has no value; for what it shows, use ToHaveText"}
			}
			value := wire.Decode(n.Value)
			return has(r, "its value is", equal(value, r.Args[0]), value, r.Args[0])
		})
	})
	ToHaveProperty = assertion("ToHaveProperty", "A property has this value", nameAndValue, func(r *step.Run) error {
		_, err := r.Until(wire.Request{Op: "property", Args: r.Args[:1]}, func(reply *wire.Reply) *step.Unmet {
			value := wire.Decode(reply.Value)
			return has(r, "its "+r.Text(0)+" is", equal(value, r.Args[1]), value, r.Args[1])
		})
		return err
	})
)

const (
	listedInFailure = 10
	longestInLog    = 40
)

func assertion(name, doc string, params []step.Param, run func(*step.Run) error) *step.Verb {
	return declare(step.Verb{
		Name: name, Doc: doc, Kind: step.Assertion, Params: params,
		Run: func(r *step.Run) (any, error) { return nil, run(r) },
	})
}

// onNode waits until the one element passes. While there is none, nothing passes, negated or not.
func onNode(r *step.Run, fields wire.Fields, judge func(wire.Node) *step.Unmet) error {
	_, err := r.Until(wire.Request{Op: "read", Fields: fields | wire.WithSecrets}, func(reply *wire.Reply) *step.Unmet {
		return judge(reply.Nodes[0])
	})
	return err
}

// onMatches waits until the matches pass, of which the reply describes so many.
func onMatches(r *step.Run, described int, fields wire.Fields, judge step.Judge) error {
	_, err := r.Until(wire.Request{Op: "readAll", Args: []any{described}, Fields: fields | wire.WithIdentity}, judge)
	return err
}

// verdict applies Not.
func verdict(r *step.Run, holds bool, otherwise *step.Unmet) *step.Unmet {
	if holds != r.Not {
		return nil
	}
	return otherwise
}

func is(state string) *step.Unmet { return &step.Unmet{Short: state, Long: "it is " + state} }

// has is the verdict on a comparison.
func has(r *step.Run, lead string, holds bool, actual, expected any) *step.Unmet {
	if holds != r.Not {
		return nil
	}
	shown := r.Show(actual)
	return &step.Unmet{Short: snapshot.Cut(shown, longestInLog), Long: lead + " " + shown, Details: diff(r, actual, expected)}
}

func state(name string, flag wire.States, wanted bool, set, unset string) *step.Verb {
	words := map[bool]string{true: set, false: unset}
	return assertion(name, "It is "+words[wanted], nil, func(r *step.Run) error {
		return onNode(r, 0, func(n wire.Node) *step.Unmet {
			return verdict(r, n.States.Has(flag) == wanted, is(words[n.States.Has(flag)]))
		})
	})
}

func visibility(name, doc string, visible bool) *step.Verb {
	shown := func(n wire.Node) bool { return !n.States.Has(wire.IsHidden) }
	return assertion(name, doc, nil, func(r *step.Run) error {
		if visible != r.Not {
			return onNode(r, 0, func(n wire.Node) *step.Unmet {
				if shown(n) {
					return nil
				}
				return is("hidden")
			})
		}
		described := listedInFailure
		if r.Selector.Uses(selector.Hidden) {
			described = math.MaxInt32
		}
		return onMatches(r, described, 0, func(reply *wire.Reply) *step.Unmet {
			if slices.ContainsFunc(reply.Nodes, shown) {
				return is("visible")
			}
			return nil
		})
	})
}
