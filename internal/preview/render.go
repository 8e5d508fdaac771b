package preview

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/stage"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// renderOne takes one picture in a host of its own. With more to come, the next host starts meanwhile.
func (h *Hosts) renderOne(ctx context.Context, r Request, plan *stage.Plan, state string, more bool) (*Result, error) {
	host, err := h.take(ctx, r, plan)
	if err != nil {
		return nil, err
	}
	defer h.retire(host)
	if more {
		h.startSpare(r, plan)
	} else if h.Warm {
		defer h.startSpare(r, plan)
	}
	link := host.app.Link()
	shown, err := host.Present(ctx, plan, link, r.Timeout)
	if err != nil {
		return nil, err
	}
	session := step.NewSession(link, step.Settings{Timeout: r.Timeout})
	defer context.AfterFunc(ctx, session.Close)()
	app := session.Root(nil)
	if err := enterState(app, shown, r.Target, state); err != nil {
		return nil, err
	}
	result, err := photograph(app, shown)
	if err != nil {
		return nil, err
	}
	result.Qt, result.StubCalls = link.Conn.Qt, host.StubCalls()
	if result.Flat = flatColor(result.Image); result.Flat != "" {
		result.Notes = append(result.Notes, "the picture is one flat colour, "+result.Flat+"; the component may need properties or a size")
		result.Properties = propertiesOf(app, shown)
	}
	if !shown.Framed && plan.Padding > 0 {
		result.Image = padded(result.Image, plan.Padding, r.Scale)
	}
	if result.Problems, err = host.Problems(app); err != nil {
		return nil, err
	}
	if r.Lint || slices.ContainsFunc(result.Problems, func(p stage.Problem) bool { return p.Level != "log" && p.File != "" }) {
		result.Lint = host.Lint(ctx, plan)
	}
	return result, nil
}

func photograph(app step.Target, shown stage.Shown) (*Result, error) {
	on := func(backdrop string) (*Result, error) {
		if shown.Translucent {
			if err := stage.SetBackdrop(app, backdrop); err != nil {
				return nil, err
			}
		}
		taken, err := app.Try(step.Step{Verb: settle})
		result, _ := taken.(*Result)
		return result, err
	}
	light, err := on("white")
	if err != nil || !shown.Translucent {
		return light, err
	}
	dark, err := on("black")
	if err != nil || dark.Image.Rect != light.Image.Rect { // it is still changing, and stays on white
		return light, err
	}
	// On black a pixel has its premultiplied colour, and white shows through it by as much as it is transparent.
	for i, pixels := 0, dark.Image.Pix; i < len(pixels); i += 4 {
		through := max(light.Image.Pix[i+1], pixels[i+1]) - pixels[i+1]
		pixels[i+3] = max(pixels[i+3]-min(through, pixels[i+3]), pixels[i], pixels[i+1], pixels[i+2])
	}
	return dark, nil
}

const (
	// While an animation runs, equal frames must lie this far apart to show that it moves nothing.
	stillness = 150 * time.Millisecond
	frameGap  = 30 * time.Millisecond
	// settlePatience is how long a component may go on changing before it is taken as it is.
	settlePatience = 2 * time.Second
)

// settle takes pictures until two in a row are equal. Its result is a *Result.
var settle = &step.Verb{Name: "Screenshot", Kind: step.Read, On: step.OnApp, Run: func(r *step.Run) (any, error) {
	last, err := r.Ask(wire.Request{Op: "screenshot", Args: []any{true}})
	result := &Result{}
	if err != nil {
		return nil, err
	}
	began := time.Now()
	for changed, animating := began, last.Count > 0; !result.Settled && time.Since(began) < settlePatience; {
		if animating {
			time.Sleep(frameGap)
		}
		next, err := r.Ask(wire.Request{Op: "screenshot", Args: []any{true, last.Value}})
		if err != nil {
			return nil, err
		}
		if animating = next.Count > 0; next.Value != last.Value {
			last, changed = next, time.Now()
		} else {
			result.Settled = !animating || time.Since(changed) >= stillness
		}
	}
	if !result.Settled {
		result.Notes = []string{fmt.Sprintf("it was still changing after %v, so this is one frame of many", settlePatience)}
	}
	for _, window := range last.Picture.Windows {
		for _, gap := range window.Gaps {
			result.Undrawn = append(result.Undrawn, wire.BoxOf(gap.Rect().Sub(last.Picture.Area.Rect().Min)))
		}
	}
	taken, err := picture.FromAgent(last.Picture)
	result.Image = taken.Image
	return result, err
}}

// flatColor returns the colour of a picture that has only one, or "".
func flatColor(picture *image.RGBA) string {
	if pixels := picture.Pix; !bytes.Equal(pixels[4:], pixels[:len(pixels)-4]) {
		return ""
	}
	name, _ := wire.Plain(picture.At(picture.Rect.Min.X, picture.Rect.Min.Y)) // a colour always converts
	return name.(string)
}

// propertiesOf lists what decides whether a component shows anything: its size and visibility, and its own properties.
func propertiesOf(app step.Target, shown stage.Shown) (lines []string) {
	result, err := app.Try(step.Step{Verb: verb.Members, Selector: shown.Scope})
	if err != nil {
		return nil // the picture stands without them
	}
	general := []string{"width", "height", "implicitWidth", "implicitHeight", "visible", "opacity", "color", "text", "source", "state"}
	for _, p := range result.(inspect.Members).Properties {
		if slices.Contains(general, p.Name) || strings.Contains(p.Owner, "_QML") {
			lines = append(lines, p.String())
		}
	}
	return lines
}

// padded leaves transparent room around a Window's picture.
func padded(inner *image.RGBA, padding int, scale float64) *image.RGBA {
	margin := picture.Scaled(image.Rect(0, 0, padding, padding), max(1, scale)).Max
	outer := image.NewRGBA(image.Rectangle{Max: inner.Rect.Size().Add(margin.Mul(2))})
	draw.Draw(outer, outer.Rect.Add(margin), inner, inner.Rect.Min, draw.Src)
	return outer
}

var errSheetTooLarge = errors.New("the contact sheet would have more than 64 million pixels; lower the scale, or show fewer variants")
