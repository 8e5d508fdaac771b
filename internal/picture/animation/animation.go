// Package animation makes a GIF of pictures.
package animation

import (
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"time"

	"github.com/qtpw/qtpw/internal/picture"
)

// GIF holds only what changes from one picture to the next. The zero value is ready for use.
type GIF struct {
	frames gif.GIF
	shown  *image.RGBA
}

// Add shows a picture for some time, on white. The first one sets the size, and later ones are cut to it.
func (g *GIF) Add(pixels image.Image, delay time.Duration) {
	if g.shown == nil {
		g.shown = image.NewRGBA(image.Rectangle{Max: pixels.Bounds().Size()})
	}
	next := image.NewRGBA(g.shown.Rect)
	draw.Draw(next, next.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(next, next.Rect, pixels, pixels.Bounds().Min, draw.Over)
	if changed := picture.Changed(g.shown, next); !changed.Empty() {
		g.frames.Image, g.frames.Delay = append(g.frames.Image, paletted(next, changed)), append(g.frames.Delay, 0)
	}
	g.shown = next
	if last := len(g.frames.Delay) - 1; last >= 0 {
		g.frames.Delay[last] += int(delay / (10 * time.Millisecond))
	}
}

// Encode writes the animation.
func (g *GIF) Encode(out io.Writer) error {
	if len(g.frames.Image) == 0 {
		return errors.New("the animation has no picture")
	}
	return gif.EncodeAll(out, &g.frames)
}
