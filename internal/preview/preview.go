// Package preview renders one QML component to a picture, for the shell and for MCP.
package preview

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/stage"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
)

// maxVariants is the most pictures that a contact sheet holds.
const maxVariants = 64

// Request says what to render. With several sets of properties or several states, each set is shown in each state.
type Request struct {
	stage.Spec
	PropSets []map[string]any  // each on top of Props
	States   []string          // "normal", "hovered", "pressed", "focused", "disabled", or one of the component's own
	Target   selector.Selector // what takes the state; the component by default

	Scale   float64
	Display display.Kind  // by default offscreen, and Xvfb for a component that needs OpenGL
	Env     []string      // NAME=value
	Timeout time.Duration // for WaitFor and for a state
	Lint    bool          // run qmllint even if QML has no complaint

	Progress func(string) // is told of a build
}

// Result is a picture, and what was noticed while taking it.
type Result struct {
	Image *image.RGBA `json:"-"`

	Width    int    `json:"width"` // of the picture, in device pixels
	Height   int    `json:"height"`
	Qt       string `json:"qt"`
	Display  string `json:"display"`
	Settled  bool   `json:"settled"` // two frames in a row were equal
	Variants int    `json:"variants"`

	Notes     []string        `json:"notes,omitempty"`
	Problems  []stage.Problem `json:"problems,omitempty"`
	Lint      []stage.Problem `json:"lint,omitempty"`
	StubCalls [][]string      `json:"stubCalls,omitempty"`
	// Undrawn holds the areas of the component whose effects need OpenGL, which the display lacks.
	Undrawn []wire.Box `json:"undrawn,omitempty"`
	// Flat is the colour of a picture that has only one. Properties then holds the component's, as "name: value".
	Flat       string   `json:"flat,omitempty"`
	Properties []string `json:"properties,omitempty"`
}

func (r *Result) String() string {
	f := step.Failure{Headline: fmt.Sprintf("%d×%d px, Qt %s, %s, settled: %t", r.Width, r.Height, r.Qt, r.Display, r.Settled)}
	var calls []string
	for _, call := range r.StubCalls {
		calls = append(calls, fmt.Sprintf("%q", call))
	}
	f.Add("note", strings.Join(r.Notes, "\n"))
	f.Add("qml", stage.Lines(r.Problems))
	f.Add("qmllint", stage.Lines(r.Lint))
	f.Add("stubs ran", strings.Join(calls, "\n"))
	f.Add("its props", strings.Join(r.Properties, "\n"))
	return f.Error() + "\n"
}

// A variant is one picture of a request.
type variant struct {
	label string
	props map[string]any
	state string
}

func (r Request) variants() (all []variant) {
	sets, states := r.PropSets, r.States
	if len(sets) == 0 {
		sets = []map[string]any{nil}
	}
	if len(states) == 0 {
		states = []string{""}
	}
	for _, set := range sets {
		props := map[string]any{}
		maps.Copy(props, r.Props)
		maps.Copy(props, set)
		var words []string
		for _, name := range slices.Sorted(maps.Keys(set)) {
			words = append(words, inspect.Property{Name: name, Value: set[name]}.String())
		}
		for _, state := range states {
			label := strings.TrimSpace(state + "\n" + strings.Join(words, ", "))
			all = append(all, variant{cmp.Or(label, "default"), props, strings.TrimSpace(state)})
		}
	}
	return all
}

// Check refuses a request that no file could honour.
func (r Request) Check() error {
	switch count := max(1, len(r.PropSets)) * max(1, len(r.States)); {
	case count > maxVariants:
		return fmt.Errorf("that makes %d pictures, and a contact sheet holds %d", count, maxVariants)
	case r.Display == display.Headed:
		return errors.New("a preview never uses your screen; choose offscreen or xvfb, also in QTPW_DISPLAY")
	case r.Timeout < 0:
		return errors.New("the timeout is negative")
	case len(r.Target) > 0 && len(r.States) == 0:
		return errors.New("a target is what takes a state; give a state too")
	}
	for _, entry := range r.Env {
		if name, _, found := strings.Cut(entry, "="); !found || name == "" {
			return fmt.Errorf("the variable %q is not given as NAME=VALUE", entry)
		}
	}
	return cmp.Or(r.Spec.Check(), display.Settings{Kind: r.Display, Scale: r.Scale}.Check())
}

// Render renders a request. The error of a component that does not load is a [*stage.LoadError].
func (h *Hosts) Render(ctx context.Context, r Request) (*Result, error) {
	set, err := switches.Read()
	if err != nil {
		return nil, err
	}
	r.Display, r.Timeout = cmp.Or(set.Display, r.Display), cmp.Or(r.Timeout, set.Timeout, step.DefaultTimeout)
	if err := r.Check(); err != nil {
		return nil, err
	}
	variants := r.variants()
	plan, err := stage.NewPlan(ctx, r.Spec, r.Progress)
	if err != nil {
		return nil, err
	}
	result, err := h.renderAll(ctx, r, plan, variants)
	if err != nil || len(result.Undrawn) == 0 {
		return result, err
	}
	if _, missing := display.FindXvfb(); missing != nil || r.Display != "" {
		result.Notes = append(result.Notes, "the striped areas have effects that need OpenGL, and are not drawn; "+
			cmp.Or(missing, errors.New("the display xvfb draws them")).Error())
		return result, nil
	}
	r.Display = display.Xvfb
	if result, err = h.renderAll(ctx, r, plan, variants); err == nil {
		result.Notes = append(result.Notes, "it has effects that need OpenGL, which the offscreen display cannot draw, so it was drawn under Xvfb")
	}
	return result, err
}

// renderAll gives each variant a new host, so that none sees what another left in a singleton.
func (h *Hosts) renderAll(ctx context.Context, r Request, plan *stage.Plan, variants []variant) (*Result, error) {
	all := &Result{Settled: true, Variants: len(variants), Display: string(cmp.Or(r.Display, display.Offscreen))}
	var cells []cell
	for i, v := range variants {
		own := *plan
		own.Props = v.props
		one, err := h.renderOne(ctx, r, &own, v.state, i < len(variants)-1)
		if len(variants) == 1 {
			v.label = ""
		} else if err != nil {
			err = fmt.Errorf("%s: %w", strings.ReplaceAll(v.label, "\n", ", "), err)
		}
		if err != nil {
			return nil, err
		}
		all.add(one, v.label)
		cells = append(cells, cell{v.label, one.Image})
		if all.Image = one.Image; len(cells)*len(one.Image.Pix) > maxSheetBytes && len(variants) > 1 {
			return nil, errSheetTooLarge
		}
	}
	if len(cells) > 1 {
		columns := len(r.States)
		if len(r.PropSets) < 2 || len(r.States) < 2 {
			columns = 0
		}
		var err error
		if all.Image, err = contactSheet(cells, columns, cmp.Or(r.Scale, 1)); err != nil {
			return nil, err
		}
	}
	all.Width, all.Height = all.Image.Rect.Dx(), all.Image.Rect.Dy()
	return all, nil
}

// add takes in what was noticed of one variant.
func (r *Result) add(one *Result, label string) {
	r.Qt, r.Settled = one.Qt, r.Settled && one.Settled
	for _, note := range one.Notes {
		r.Notes = append(r.Notes, strings.TrimPrefix(strings.ReplaceAll(label, "\n", ", ")+": "+note, ": "))
	}
	r.Problems, r.Lint, r.Undrawn = merged(r.Problems, one.Problems), merged(r.Lint, one.Lint), merged(r.Undrawn, one.Undrawn)
	r.StubCalls = append(r.StubCalls, one.StubCalls...)
	if r.Flat == "" {
		r.Flat, r.Properties = one.Flat, one.Properties
	}
}

func merged[V comparable](list, more []V) []V {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
