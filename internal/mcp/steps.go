package mcp

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/sight"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// order is a step as a client words it.
type order struct {
	Verb    string       `json:"verb"`
	Target  string       `json:"target,omitempty"`
	Value   any          `json:"value,omitempty" jsonschema:"its argument, or a list of them"`
	Not     bool         `json:"not,omitempty"`
	Timeout milliseconds `json:"timeout,omitempty"`

	at, to     *image.Point
	holding    string
	throughout milliseconds
}

// outcome is the data of a reply to steps.
type outcome struct {
	Go      string `json:"go"`
	Result  any    `json:"result,omitempty" jsonschema:"of a read"`
	Changes string `json:"changes,omitempty"`
}

// perform runs steps until one fails, and tells what they changed.
func (a *app) perform(c *call, orders ...order) (reply, error) {
	for i, o := range orders {
		if err := a.server.checkVerb(o.Verb); err != nil {
			return reply{}, numbered(err, i, orders)
		}
	}
	var lines []string
	var result any
	for i, o := range orders {
		line, value, err := a.run(c, o)
		if err != nil {
			return reply{}, a.afterFailure(c, lines, numbered(err, i, orders))
		}
		if result = nil; value != nil && len(orders) > 1 {
			line += " // " + string(must(json.Marshal(value)))
		} else {
			result = value
		}
		if lines = append(lines, line); len(orders) > 1 {
			c.progress(line)
		}
	}
	data := outcome{Go: strings.Join(lines, "\n"), Result: result, Changes: strings.TrimRight(a.changes(), "\n")}
	if last, _ := verb.Named(orders[len(orders)-1].Verb); data.Changes == "" && last.Kind == step.Action {
		data.Changes = "no change seen yet"
	}
	text := data.Go + "\n"
	if result != nil {
		text += "result: " + string(must(json.Marshal(result))) + "\n"
	}
	return reply{text: text + data.Changes, data: data}, nil
}

func numbered(err error, i int, orders []order) error {
	if len(orders) == 1 {
		return err
	}
	return fmt.Errorf("step %d of %d: %w", i+1, len(orders), err)
}

// afterFailure adds what was done before a failure, and what has changed, which often is its cause.
func (a *app) afterFailure(c *call, done []string, err error) error {
	if len(done) > 0 {
		err = fmt.Errorf("%s\n%w", strings.Join(done, "\n"), err)
	}
	if c.Err() != nil || errors.Is(err, step.ErrCrashed) || errors.Is(err, step.ErrFrozen) || !a.runs() {
		return err
	}
	return fmt.Errorf("%w%s", err, strings.TrimRight("\n"+a.changes(), "\n"))
}

// checkVerb refuses the verbs that have a tool of their own, and those whose group is off.
func (s *Server) checkVerb(name string) error {
	v, err := verb.Named(name)
	switch {
	case err != nil:
		return err
	case v.Name == "Snapshot" || v.Name == "Screenshot":
		return fmt.Errorf("for %s, use the tool qt_%s", v.Name, strings.ToLower(v.Name))
	case inspectTools[v] != "":
		return fmt.Errorf("for %s, use the tool %s, of a server started with --tools %s", v.Name, inspectTools[v], inspectGroup)
	case v.Name == "ToHaveScreenshot":
		return errors.New("a baseline belongs to a test; add ToHaveScreenshot to the saved one")
	case slices.Contains(objectVerbs, v) && !slices.Contains(s.config.Groups, objectsGroup):
		return fmt.Errorf("%s goes around the user interface, and needs a server started with --tools %s", v.Name, objectsGroup)
	}
	return nil
}

// run does one step, and adds it to the draft unless it only reads. It returns the step as Go, and its result.
func (a *app) run(c *call, o order) (line string, result any, _ error) {
	v, _ := verb.Named(o.Verb)
	target, err := a.aimAt(o.Target)
	if err != nil {
		return "", nil, err
	}
	s := step.Step{
		Verb: v, Selector: target.lasting, At: o.at, To: o.to, Holding: o.holding, Not: o.Not,
		Within: o.Timeout.duration(), Throughout: o.throughout.duration(),
	}
	var exactArgs []any
	if s.Args, exactArgs, err = a.arguments(v, o.Value); err != nil {
		return "", nil, err
	}
	result, record := a.record(c, s, func(r *step.Run) (any, error) {
		args := r.Args
		defer func() { r.Args = args }()
		if exactArgs != nil {
			r.Args = exactArgs
		}
		return pinned(r, target, v.Run)
	})
	if record.Failure != nil {
		return "", nil, record.Failure
	}
	if v.Kind == step.Read {
		return record.Step.Go(), a.shown(record, result), nil
	}
	if v.Kind == step.Action {
		a.watcher.Settle()
	} else if target.hasRef() && record.Target != nil {
		// An assertion may have waited for the very text by which its element was known.
		if again, err := a.aimFrom(target.exact); err == nil {
			s.Selector = again.lasting
		}
	}
	line = a.draft.Add(s, record.Secret)
	a.server.draftChanged(a)
	return line, a.shown(record, result), nil
}

// record runs a step with another body than its verb's own.
func (a *app) record(c *call, s step.Step, body func(*step.Run) (any, error)) (any, *step.Record) {
	v := *s.Verb
	v.Run = body
	s.Verb, s.Cancel = &v, c.Done()
	return a.Session.Root(nil).Record(s)
}

// pinned runs a verb on a target's exact form. Failures and traces name the step by the lasting one.
func pinned(r *step.Run, target aim, run func(*step.Run) (any, error)) (any, error) {
	r.Selector = target.exact
	defer func() { r.Selector = target.lasting }()
	return run(r)
}

// look waits for a target as any step does, and then has a read describe it. With no target, the ref is 0.
func (a *app) look(c *call, name string, target aim, read func(r *step.Run, ask choose.Ask, ref int) error) error {
	s := step.Step{Verb: &step.Verb{Name: name, Kind: step.Read, On: step.OnApp | step.OnElement}, Selector: target.lasting}
	_, record := a.record(c, s, func(r *step.Run) (any, error) {
		return pinned(r, target, func(r *step.Run) (any, error) {
			ref := 0
			if len(r.Selector) > 0 {
				if target.hasRef() && len(r.Selector) == 1 {
					r.Selector = selector.OfRef(r.Selector[0].Numbers[0]).OrHidden()
				}
				found, err := r.Ask(wire.Request{Op: "read"})
				if err != nil {
					return nil, err
				}
				ref = found.Nodes[0].Ref
			}
			return nil, read(r, sight.Scrubbed(a.Session, r.Query), ref)
		})
	})
	if record.Failure != nil {
		return record.Failure
	}
	return nil
}

// arguments turns a JSON value into a verb's arguments. For a verb that takes a locator, it returns the exact form too.
func (a *app) arguments(v *step.Verb, value any) (args, exact []any, err error) {
	values, isList := value.([]any)
	takesOne := len(v.Params) == 1 && !v.Params[0].Variadic
	if value != nil && (!isList || takesOne && (v.Params[0].Type == step.Rows || v.Params[0].Type == step.Value)) {
		values = []any{value}
	}
	words := make([]string, len(values))
	for i, value := range values {
		text, isText := value.(string)
		if words[i] = text; !isText || len(v.Params) > 0 && v.Params[min(i, len(v.Params)-1)].Type == step.Value {
			words[i] = string(must(json.Marshal(value)))
		}
	}
	if takesOne && len(words) == 1 && v.Params[0].Type == step.Locator && words[0] != "" {
		other, err := a.aimAt(words[0])
		return []any{other.lasting}, []any{other.exact}, err
	}
	args, err = v.Parse(words)
	return args, nil, err
}

// shown returns a step's result as JSON can hold it: bounded, and with no password.
func (a *app) shown(record *step.Record, result any) any {
	const longest = 4000
	result = verb.Printable(a.Session, record, result)
	if text := must(json.Marshal(result)); len(text) > longest {
		return fmt.Sprintf("%s (cut from %d bytes)", snapshot.Cut(string(text), longest), len(text))
	}
	return result
}

func (ms milliseconds) duration() time.Duration { return time.Duration(ms) * time.Millisecond }
