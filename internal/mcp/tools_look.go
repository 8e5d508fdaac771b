package mcp

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/find"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/sight"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	snapshotBudget = 8000 // bytes
	detailedBudget = 16000
	usualHits      = 5
	mostHits       = 50
)

func init() {
	declare(defaultGroup, "",
		onApp(spec{name: "qt_snapshot", doc: "Show what a person sees, as a tree with refs. Open popups and modal dialogs come first. A row shows its cells, joined by |."}, snapshotOf),
		typed(spec{
			name: "qt_find", output: hitList{},
			doc: "Search by fuzzy words in texts, titles, classes, ids, tips and properties, closed menus too. With no app, in all open ones.",
		}, findElements),
		onApp(spec{name: "qt_inspect", doc: "Describe one element: its locator, place, texts and properties."}, inspect),
		onApp(spec{name: "qt_screenshot", doc: "Take a picture of the app or an element. A snapshot costs less."}, screenshot),
	)
}

type snapshotArgs struct {
	optionalTargetArg
	Depth  count        `json:"depth,omitempty"`
	Hidden bool         `json:"hidden,omitempty" jsonschema:"also hidden, covered and scrolled-out elements"`
	Detail sight.Detail `json:"detail,omitempty"`
}

func snapshotOf(c *call, a *app, args snapshotArgs) (r reply, _ error) {
	target, err := a.aimAt(args.Target)
	if err != nil {
		return r, err
	}
	view := sight.View{Depth: int(args.Depth), Hidden: args.Hidden, Detail: args.Detail, Budget: snapshotBudget, Name: a.name}
	if cmp.Or(args.Detail, sight.Core) != sight.Core {
		view.Budget = detailedBudget
	}
	err = a.look(c, "Snapshot", target, func(_ *step.Run, ask choose.Ask, ref int) (err error) {
		view.Root = ref
		r.text, err = sight.Look(ask, view)
		return err
	})
	if err == nil && args.Target == "" && args.Depth == 0 {
		err = a.watcher.Note()
	}
	return r, err
}

type findArgs struct {
	Query string `json:"query"`
	Limit count  `json:"limit,omitempty"`
	appArg
}

type hitList struct {
	Hits []foundElement `json:"hits"`
}

type foundElement struct {
	Ref string `json:"ref"`
	PID int    `json:"pid,omitempty"`
	find.Hit
	app *app
}

func findElements(c *call, args findArgs) (reply, error) {
	searched := c.server.running()
	if args.App != "" || len(searched) == 0 {
		a, err := c.server.pick(c, args)
		if err != nil {
			return reply{}, err
		}
		searched = []*app{a}
	}
	limit := min(int(cmp.Or(args.Limit, usualHits)), mostHits)
	list, text := hitList{[]foundElement{}}, ""
	for _, a := range searched {
		leave, err := a.enter(c)
		if err != nil {
			return reply{}, err
		}
		hits, err := find.Search(a.ask, args.Query, limit)
		if leave(); err != nil {
			return reply{}, fmt.Errorf("searching %s: %w", a.describe(), err)
		}
		for _, hit := range hits {
			list.Hits = append(list.Hits, foundElement{Hit: hit, app: a})
		}
	}
	list.Hits = find.Best(list.Hits, func(h foundElement) float64 { return h.Score }, limit)
	for i := range list.Hits {
		hit := &list.Hits[i]
		hit.Ref = "e" + strconv.Itoa(hit.app.nameHit(hit.Hit))
		if len(searched) > 1 {
			hit.PID = hit.app.describe().PID
			text += fmt.Sprintf("pid %d: ", hit.PID)
		}
		text += hit.Ref + " " + hit.String() + "\n"
	}
	return reply{text: cmp.Or(text, "Nothing fits."), data: list}, nil
}

type inspectArgs struct {
	targetArg
	Properties []string `json:"properties,omitempty" jsonschema:"parts of their names, or * for all"`
}

func inspect(c *call, a *app, args inspectArgs) (r reply, _ error) {
	target, err := a.aimAt(args.Target)
	if err != nil {
		return r, err
	}
	if len(target.exact) == 0 {
		return r, errors.New("the target is empty")
	}
	err = a.look(c, "Inspect", target, func(_ *step.Run, ask choose.Ask, ref int) (err error) {
		r.text, err = sight.Inspect(ask, ref, args.Properties, a.name)
		return err
	})
	return r, err
}

type screenshotArgs struct {
	optionalTargetArg
	Description string            `json:"description,omitempty" jsonschema:"words for qt_find, in place of a target"`
	Around      sight.Surrounding `json:"around,omitempty" jsonschema:"widen to this"`
}

func screenshot(c *call, a *app, args screenshotArgs) (r reply, _ error) {
	target, err := a.aimAt(args.Target)
	switch {
	case args.Target != "" && args.Description != "":
		err = errors.New("give a target or a description, not both")
	case args.Description != "":
		target, err = a.aimAtDescribed(args.Description)
	case args.Target == "" && args.Around != "":
		err = errors.New("around needs a target or a description")
	}
	if err != nil {
		return r, err
	}
	err = a.look(c, "Screenshot", target, func(run *step.Run, ask choose.Ask, ref int) error {
		taken, area, err := capture(run, ask, ref, args.Around)
		if err != nil {
			return err
		}
		subject := "the app"
		if ref != 0 {
			subject = target.lasting.String()
		}
		r.image, r.text = taken.Image, fmt.Sprintf("%s [box=%d,%d,%d,%d]", subject, area.Min.X, area.Min.Y, area.Dx(), area.Dy())
		if taken.Incomplete {
			r.text += "\nThe striped part needs a GPU; launch the app with the display xvfb to see it."
		}
		return nil
	})
	return r, err
}

// aimAtDescribed aims at the shown element that fits some words best.
func (a *app) aimAtDescribed(words string) (aim, error) {
	hits, err := find.Search(a.ask, words, usualHits)
	if err != nil {
		return aim{}, err
	}
	shown := slices.IndexFunc(hits, func(hit find.Hit) bool { return !hit.Node.States.Has(wire.IsHidden) })
	if shown < 0 {
		return aim{}, fmt.Errorf("nothing that shows fits %q", words)
	}
	return aim{selector.OfRef(hits[shown].Node.Ref), hits[shown].Locator}, nil
}

// capture takes the picture of a step's element or of what is around it, and returns its place on the screen.
func capture(r *step.Run, ask choose.Ask, ref int, around sight.Surrounding) (taken picture.Taken, area image.Rectangle, _ error) {
	request := wire.Request{Op: "screenshot"}
	if around != "" {
		// A picture of the element scrolls it in. Where a part shows already, that might push its label out.
		inView, err := sight.InView(ask, ref)
		if err == nil && !inView {
			_, err = r.Ask(request)
		}
		var window int
		if err == nil {
			window, area, err = sight.Around(ask, ref, around)
		}
		if err != nil {
			return taken, area, err
		}
		request.Selector = selector.OfRef(window).OrHidden()
	}
	shot, err := r.Ask(request)
	if err == nil {
		taken, err = picture.FromAgent(shot.Picture)
	}
	if err != nil {
		return taken, area, err
	}
	whole := shot.Picture.Area.Rect()
	if area = area.Intersect(whole); area.Empty() {
		return taken, whole, nil
	}
	taken.Image = taken.Image.SubImage(picture.Scaled(area.Sub(whole.Min), float64(shot.Picture.Scale)/1000)).(*image.RGBA)
	return taken, area, nil
}
