// Package picture composes, cuts and compares the pictures that the agent takes.
package picture

import (
	"image"
	"image/draw"
	"math"

	"github.com/disintegration/imaging"
)

// Layer is the picture of a window, and its place on the screen in logical pixels.
type Layer struct {
	Box    image.Rectangle
	Pixels *image.RGBA
}

// Compose stacks layers from the bottom up, and returns an area of the screen at a scale. What no layer covers is
// transparent.
func Compose(layers []Layer, area image.Rectangle, scale float64) *image.RGBA {
	canvas := image.NewRGBA(Scaled(area.Sub(area.Min), scale))
	for _, layer := range layers {
		place := Scaled(layer.Box.Sub(area.Min), scale)
		var pixels image.Image = layer.Pixels
		if have := layer.Pixels.Rect.Size(); differs(have.X, place.Dx()) || differs(have.Y, place.Dy()) {
			pixels = imaging.Resize(pixels, place.Dx(), place.Dy(), imaging.Linear)
		}
		draw.Draw(canvas, place, pixels, pixels.Bounds().Min, draw.Over)
	}
	return canvas
}

// differs allows for the rounding of a fractional scale, which is no reason to blur a picture.
func differs(have, want int) bool { return max(have-want, want-have) > 1 }

// Scaled converts logical pixels to device pixels.
func Scaled(r image.Rectangle, scale float64) image.Rectangle {
	at := func(n int) int { return int(math.Round(float64(n) * scale)) }
	return image.Rect(at(r.Min.X), at(r.Min.Y), at(r.Max.X), at(r.Max.Y))
}
