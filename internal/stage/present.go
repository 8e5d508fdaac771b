package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/near"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

var (
	hidden    = selector.Part{Kind: selector.Hidden}
	first     = selector.ByNumber(selector.Nth, 0)
	theStage  = selector.Selector{{Kind: selector.ID, Name: "qt_stage"}, hidden}
	theWindow = selector.Selector{{Kind: selector.Style, Name: "QWindow"}, first}
	// roots names the component, by its kind.
	roots = map[any]selector.Selector{
		"item":   {{Kind: selector.ID, Name: "qt_preview"}, {Kind: selector.Style, Direct: true}, first},
		"popup":  {{Kind: selector.Style, Name: "Popup"}, first},
		"window": theWindow,
		"other":  theWindow,
	}
)

// Shown is a component that a host presents.
type Shown struct {
	Root        selector.Selector
	Scope       selector.Selector // Root, also while it is hidden
	Translucent bool              // its background lets a backdrop through
	Framed      bool              // it is in the stage's window, which has the padding; a Window is not
}

// loadPatience is how long a host may take to run the stage, and the stage to load a component.
const loadPatience = 30 * time.Second

// Present shows a plan's component, runs its script, and waits for its expression and for what it is loading.
// The error of a component that does not load is a [*LoadError].
func (h *Host) Present(ctx context.Context, p *Plan, link step.Link, timeout time.Duration) (Shown, error) {
	session := step.NewSession(link, step.Settings{Timeout: timeout})
	defer context.AfterFunc(ctx, session.Close)()
	app := session.Root(nil)
	answer, err := h.load(ctx, p, app.Within(max(timeout, loadPatience)))
	if err != nil {
		return Shown{}, err
	}
	kind := answer["kind"]
	shown := Shown{roots[kind], roots[kind], answer["translucent"] == true, kind == "item" || kind == "popup"}
	if kind == "item" {
		shown.Scope = shown.Root.Then(hidden)
	}
	if _, err := app.Try(step.Step{Verb: awaitWindow}); errors.Is(err, step.ErrTimeout) && kind == "other" {
		return Shown{}, fmt.Errorf("the root of %s is no Item, Popup or Window, and it shows no window", filepath.Base(p.File))
	} else if err != nil {
		return Shown{}, err
	}
	if err := awaitLoading(app); err != nil {
		return Shown{}, err
	}
	if shown.Framed {
		if _, err := app.Try(step.Step{Verb: verb.Eval, Selector: theStage, Args: []any{`fillIn("width", "x"); fillIn("height", "y")`}}); err != nil {
			return Shown{}, err
		}
	}
	for _, s := range []step.Step{
		{Verb: runScript, Selector: shown.Scope, Args: []any{p.Script}},
		{Verb: waitFor, Selector: shown.Scope, Args: []any{p.WaitFor}},
	} {
		if strings.TrimSpace(s.Text(0)) == "" {
			continue
		}
		if _, err := app.Try(s); err != nil {
			return Shown{}, renamed(err, s)
		}
	}
	return shown, awaitLoading(app)
}

// SetBackdrop puts an opaque colour behind a translucent component.
func SetBackdrop(app step.Target, color string) error {
	_, err := app.Try(step.Step{Verb: verb.Call, Selector: theStage, Args: []any{"setBackdrop", color}})
	return err
}

// awaitLoading gives images and loaders a step's time. What takes longer, as on a slow server, is left as it is.
func awaitLoading(app step.Target) error {
	if _, err := app.Try(step.Step{Verb: waitFor, Selector: theStage, Args: []any{"!isLoading()"}}); !errors.Is(err, step.ErrTimeout) {
		return err
	}
	return nil
}

// renamed takes the stage's own selector out of a failure.
func renamed(err error, s step.Step) error {
	if f, ok := errors.AsType[*step.Failure](err); ok {
		if _, rest, found := strings.Cut(f.Headline, "."+s.Verb.Name+"("); found {
			f.Headline = s.Verb.Name + "(" + rest
		}
	}
	return err
}

func (h *Host) load(ctx context.Context, p *Plan, app step.Target) (map[string]any, error) {
	if h.links == nil {
		links, err := p.Project.LinkModules(h.path("imports"))
		if err = cmp.Or(err, p.Project.LinkResources(h.path("resources"))); err != nil {
			return nil, fmt.Errorf("laying out the project's files: %w", err)
		}
		h.links = &links
	}
	props := map[string]any{}
	maps.Copy(props, p.Props)
	result, err := app.Try(step.Step{Verb: verb.Call, Selector: theStage, Args: []any{"present", map[string]any{
		"url":   (&url.URL{Scheme: "file", Path: h.links.Linked(p.File)}).String(),
		"title": filepath.Base(p.File), "props": props, "maxSide": maxSide,
		"width": p.Width, "height": p.Height, "padding": p.Padding, "background": p.Background,
	}}})
	if f, ok := errors.AsType[*step.Failure](err); ok {
		_, how, _ := strings.Cut(f.Headline, " failed: ")
		f.Headline = cmp.Or(how, "the host did not run the stage; it must load the QML file that it is given")
		return nil, f
	}
	answer, _ := result.(map[string]any)
	if answer["kind"] != nil {
		return answer, nil
	}
	if name, ok := answer["unknown"].(string); ok {
		return nil, unknownProperty(p, name, answer["known"])
	}
	problems, err := h.Problems(app)
	if err != nil {
		return nil, err
	}
	text, _ := answer["error"].(string)
	for line := range strings.Lines(text) {
		problems = append(problems, h.problemIn("error", line))
	}
	return nil, p.loadError(ctx, h, problems)
}

func unknownProperty(p *Plan, name string, known any) error {
	var names []string
	list, _ := known.([]any)
	for _, other := range list {
		names = append(names, fmt.Sprint(other))
	}
	message := fmt.Sprintf("%s has no property %q", filepath.Base(p.File), name)
	if alike := near.Names(name, names, 3); len(alike) > 0 {
		message += "; did you mean " + strings.Join(alike, " or ") + "?"
	}
	return errors.New(message)
}

var (
	code = []step.Param{{Name: "code", Type: step.Text}}

	awaitWindow = &step.Verb{Name: "Show", Kind: step.Read, On: step.OnApp, Run: func(r *step.Run) (any, error) {
		return r.Ask(wire.Request{Op: "ready", Args: []any{false}})
	}}
	runScript = &step.Verb{Name: "Script", On: step.OnElement, Params: code, Run: verb.Eval.Run}
	waitFor   = &step.Verb{Name: "WaitFor", Kind: step.Read, On: step.OnElement, Params: code, Run: func(r *step.Run) (any, error) {
		// Reading through something that is still null is a reason to wait. A name that does not exist is none.
		expression := "(() => { try { const qtpwValue = (\n" + strings.TrimRight(r.Text(0), "; \t\r\n") +
			"\n); return !!qtpwValue || 'it is ' + (qtpwValue === '' ? 'empty' : qtpwValue); }" +
			" catch (error) { if (error instanceof TypeError) return String(error); throw error; } })()"
		return r.Until(wire.Request{Op: "eval", Args: []any{expression}}, func(reply *wire.Reply) *step.Unmet {
			if reason, waits := reply.Value.(string); waits {
				return &step.Unmet{Short: strings.TrimPrefix(reason, "it is "), Long: reason}
			}
			return nil
		})
	}}
)
