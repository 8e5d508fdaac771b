// Package lettering writes short texts on pictures. It holds a font, which a test binary has no need of.
package lettering

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Pen writes in one size. It is for one goroutine at a time.
type Pen struct{ face font.Face }

// NewPen returns a pen for letters of so many pixels.
func NewPen(size float64) Pen {
	typeface, _ := opentype.Parse(gomono.TTF) // it is built in
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	return Pen{face}
}

// Size returns the room that a line takes.
func (p Pen) Size(line string) image.Point {
	return image.Pt(font.MeasureString(p.face, line).Ceil(), p.face.Metrics().Height.Ceil())
}

// Shorten returns as much of a line as fits a width.
func (p Pen) Shorten(line string, width int) string {
	letters, most := []rune(line), max(1, width/p.Size("m").X)
	if len(letters) <= most {
		return line
	}
	return string(letters[:most-1]) + "…"
}

// Write draws a line from its top left corner.
func (p Pen) Write(on draw.Image, corner image.Point, line string, ink color.Color) {
	baseline := fixed.P(corner.X, corner.Y+p.face.Metrics().Ascent.Ceil())
	(&font.Drawer{Dst: on, Src: image.NewUniform(ink), Face: p.face, Dot: baseline}).DrawString(line)
}
