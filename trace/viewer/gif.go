package viewer

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io"
	"slices"
	"time"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/picture/animation"
	"github.com/qtpw/qtpw/internal/picture/lettering"
	"github.com/qtpw/qtpw/trace"
)

const (
	gifSteps      = 300  // how many of the last steps are shown: four minutes' worth
	gifSide       = 1280 // the most pixels across or down
	gifMinWidth   = 640  // so that captions fit
	captionHeight = 32

	captionDelay = 100 * time.Millisecond
	aimDelay     = 500 * time.Millisecond
	stepDelay    = 600 * time.Millisecond
	lastDelay    = 3 * time.Second
)

var (
	backdrop   = image.NewUniform(color.RGBA{0xc9, 0xcb, 0xd6, 0xff})
	captionInk = image.NewUniform(color.RGBA{0x17, 0x18, 0x1d, 0xff})
	targetInk  = image.NewUniform(color.RGBA{0x64, 0x62, 0xee, 0xff})
	failureInk = image.NewUniform(color.RGBA{0xcc, 0x2b, 0x3d, 0xff})
)

// WriteGIF writes an animation of the last 300 steps, each with its target marked and its Go below.
func WriteGIF(out io.Writer, t *trace.Trace) error {
	steps := slices.DeleteFunc(slices.Clone(t.Steps), func(s trace.Step) bool { return s.Group })
	steps = steps[max(0, len(steps)-gifSteps):]
	var area image.Rectangle
	for _, step := range steps {
		area = area.Union(t.Extent(step.Before)).Union(t.Extent(step.After))
	}
	if area.Empty() {
		return errors.New("the trace has no step with a picture")
	}
	a := newReel(t, area)
	if err := a.draw(steps[0].Before, nil, nil); err != nil {
		return err
	}
	for _, step := range steps {
		if err := a.addStep(step); err != nil {
			return err
		}
	}
	a.Add(a.canvas, lastDelay)
	return a.Encode(out)
}

type reel struct {
	animation.GIF
	player *trace.Player
	pen    lettering.Pen
	area   image.Rectangle // of the screen
	scale  float64
	canvas *image.RGBA
}

func newReel(t *trace.Trace, area image.Rectangle) *reel {
	area = area.Inset(-12)
	margin := image.Pt(max(0, gifMinWidth-area.Dx())/2, 0)
	area = image.Rectangle{area.Min.Sub(margin), area.Max.Add(margin)}
	a := &reel{player: t.Player(), pen: lettering.NewPen(13), area: area, scale: fit(area, gifSide)}
	bounds := a.place(area)
	bounds.Max.Y += captionHeight
	a.canvas = image.NewRGBA(bounds)
	return a
}

// fit returns the scale, at most 1, at which an area's longer side takes so many pixels.
func fit(area image.Rectangle, side int) float64 {
	return min(1, float64(side)/float64(max(area.Dx(), area.Dy())))
}

func (a *reel) place(box image.Rectangle) image.Rectangle {
	return picture.Scaled(box.Sub(a.area.Min), a.scale)
}

func (a *reel) addStep(step trace.Step) error {
	ink, markInk := captionInk, targetInk
	if step.Failed() {
		ink, markInk = failureInk, failureInk
	}
	strip := a.canvas.Rect
	strip.Min.Y = strip.Max.Y - captionHeight
	draw.Draw(a.canvas, strip, ink, image.Point{}, draw.Src)
	const margin = 12
	caption := a.pen.Shorten(step.Title, strip.Dx()-2*margin)
	a.pen.Write(a.canvas, image.Pt(margin, strip.Min.Y+(captionHeight-a.pen.Size(caption).Y)/2), caption, color.White)
	a.Add(a.canvas, captionDelay) // by itself, which keeps both changed areas small

	target := step.Target
	if step.Point != nil {
		if err := a.draw(step.Before, target, markInk); err != nil {
			return err
		}
		a.Add(a.canvas, aimDelay)
		target = nil // it may be gone
	}
	err := a.draw(step.After, target, markInk)
	a.Add(a.canvas, stepDelay)
	return err
}

func (a *reel) draw(frame int, target *trace.Node, ink image.Image) error {
	screen, err := a.player.Picture(frame, a.area, a.scale)
	if err != nil {
		return err
	}
	draw.Draw(a.canvas, screen.Rect, backdrop, image.Point{}, draw.Src)
	draw.Draw(a.canvas, screen.Rect, screen, image.Point{}, draw.Over)
	if target != nil && !target.Bounds().Empty() {
		inside := a.place(target.Bounds())
		draw.Draw(a.canvas, inside.Inset(-3).Intersect(screen.Rect), ink, image.Point{}, draw.Src)
		draw.Draw(a.canvas, inside.Intersect(screen.Rect), backdrop, image.Point{}, draw.Src)
		draw.Draw(a.canvas, inside, screen, inside.Min, draw.Over)
	}
	return nil
}
