// Package starter writes a project's first test from what its app shows, and sets up the folder around it.
package starter

import (
	"errors"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// roles are those that a first test asserts, the most telling first.
var roles = []string{"window", "dialog", "menuitem", "tab", "textbox", "combobox", "checkbox", "button", "text"}

const (
	mostOfARole = 3
	longestName = 60
	patience    = 300 * time.Millisecond // for each element of an app that has settled
)

// Propose returns an assertion for each named element that an app shows.
func Propose(app step.Target) ([]step.Step, error) {
	settle(app)
	tree, err := app.Try(step.Step{Verb: verb.SnapshotElements})
	if err != nil {
		return nil, err
	}
	elements := flatten(tree.([]snapshot.Element))
	count := map[[2]string]int{}
	for _, e := range elements {
		count[[2]string{e.Role, e.Name}]++
	}
	var steps []step.Step
	for _, role := range roles {
		taken := 0
		for _, e := range elements {
			if e.Role == role && e.Name != "" && len(e.Name) <= longestName && count[[2]string{role, e.Name}] == 1 && taken < mostOfARole {
				steps, taken = append(steps, visible(selector.Selector{selector.ByRole(role, e.Name)})), taken+1
			}
		}
	}
	return steps, nil
}

// Confirm returns the assertions that hold in another run of the app, which drops those on a clock or a process id.
func Confirm(app step.Target, proposed []step.Step) ([]step.Step, error) {
	settle(app)
	var held []step.Step
	for _, s := range proposed {
		switch _, err := app.Within(patience).Try(s); {
		case err == nil:
			held = append(held, s)
		case !errors.Is(err, step.ErrTimeout) && !errors.Is(err, step.ErrAmbiguous):
			return nil, err
		}
	}
	if len(held) == 0 {
		return nil, errors.New("the app shows nothing whose name is the same in two runs; `qtpw snapshot` prints what it shows")
	}
	return held, nil
}

// settle waits for a first control, which a splash screen lacks. An app may have none at all.
func settle(app step.Target) {
	controls := selector.Selector{selector.ByRole("button")}
	for _, role := range []string{"menuitem", "tab", "textbox"} {
		controls = controls.Then(selector.Part{Kind: selector.Or, Inner: selector.Selector{selector.ByRole(role)}})
	}
	_, _ = app.Try(visible(controls.Then(selector.ByNumber(selector.Nth, 0))))
}

func visible(s selector.Selector) step.Step { return step.Step{Verb: verb.ToBeVisible, Selector: s} }

func flatten(tree []snapshot.Element) (all []snapshot.Element) {
	for _, e := range tree {
		all = append(append(all, e), flatten(e.Children)...)
	}
	return all
}
