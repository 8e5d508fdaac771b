// Package marks draws an audit's findings on a screenshot.
package marks

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/audit"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/picture/lettering"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

var ink = image.NewUniform(color.RGBA{0xe0, 0x10, 0x40, 0xff})

// Screenshot takes a picture of all of an app's windows, with a frame and a number on each finding.
func Screenshot(app step.Target, findings audit.Findings) (*image.RGBA, error) {
	result, err := app.App().Try(step.Step{Verb: &step.Verb{Name: "Screenshot", Kind: step.Read, On: step.OnApp, Run: func(r *step.Run) (any, error) {
		reply, err := r.Ask(wire.Request{Op: "screenshot"})
		if err != nil {
			return nil, err
		}
		taken, err := picture.FromAgent(reply.Picture)
		if err == nil {
			mark(taken.Image, reply.Picture.Area.Rect().Min, float64(reply.Picture.Scale)/1000, findings)
		}
		return taken.Image, err
	}}})
	marked, _ := result.(*image.RGBA)
	return marked, err
}

func mark(on *image.RGBA, origin image.Point, scale float64, findings audit.Findings) {
	const fontSize, lineWidth, least = 11, 2, 8
	var boxes []wire.Box
	numbers := map[wire.Box][]string{}
	for i, f := range findings {
		if numbers[f.Box] == nil && f.Box != (wire.Box{}) {
			boxes = append(boxes, f.Box)
		}
		numbers[f.Box] = append(numbers[f.Box], strconv.Itoa(i+1))
	}
	pen, width := lettering.NewPen(fontSize*scale), int(lineWidth*scale)
	var frames, tags []image.Rectangle
	for _, box := range boxes {
		box[2], box[3] = max(box[2], least), max(box[3], least)
		frame := picture.Scaled(box.Rect().Sub(origin), scale)
		if !frame.Overlaps(on.Rect) {
			frame = inside(frame, on.Rect)
		}
		frames = append(frames, frame)
		outline(on, frame.Intersect(on.Rect), width)
	}
	for i, frame := range frames {
		text := strings.Join(numbers[boxes[i]], ",")
		size := pen.Size(text).Add(image.Pt(2*width, 0))
		tag := inside(image.Rectangle{Max: size}.Add(frame.Min).Sub(image.Pt(0, size.Y)), on.Rect)
		for tries := 0; tries < len(tags) && slices.ContainsFunc(tags, tag.Overlaps); tries++ {
			tag = inside(tag.Add(image.Pt(size.X, 0)), on.Rect)
		}
		tags = append(tags, tag)
		draw.Draw(on, tag, ink, image.Point{}, draw.Src)
		pen.Write(on, tag.Min.Add(image.Pt(width, 0)), text, color.White)
	}
}

func outline(on *image.RGBA, r image.Rectangle, width int) {
	for _, side := range []image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y),
	} {
		draw.Draw(on, side, ink, image.Point{}, draw.Src)
	}
}

// inside moves a rectangle the shortest way into some bounds.
func inside(r, bounds image.Rectangle) image.Rectangle {
	r = r.Sub(image.Pt(max(0, r.Max.X-bounds.Max.X), max(0, r.Max.Y-bounds.Max.Y)))
	return r.Add(image.Pt(max(0, bounds.Min.X-r.Min.X), max(0, bounds.Min.Y-r.Min.Y)))
}
