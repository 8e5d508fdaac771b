package preview

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"github.com/qtpw/qtpw/internal/picture/lettering"
)

const maxSheetBytes = 4 * 64_000_000

// A cell is a picture on a contact sheet.
type cell struct {
	label string // of one or two lines
	image *image.RGBA
}

var (
	sheetColor = image.NewUniform(color.Gray{0xec})
	frameColor = image.NewUniform(color.Gray{0xb8})
	labelColor = color.Gray{0x28}
)

// contactSheet lays pictures out in rows, each under its label. With no number of columns it comes out a little wider
// than high.
func contactSheet(cells []cell, columns int, scale float64) (*image.RGBA, error) {
	const gap, fontSize, widestLabel, shape = 16, 12, 320, 1.6
	pen, space := lettering.NewPen(fontSize*scale), int(gap*scale)
	var slot image.Point
	labelHeight := 0
	for _, c := range cells {
		slot.X, slot.Y = max(slot.X, c.image.Rect.Dx()), max(slot.Y, c.image.Rect.Dy())
		for i, line := range strings.Split(c.label, "\n") {
			slot.X = max(slot.X, min(pen.Size(line).X, int(widestLabel*scale)))
			labelHeight = max(labelHeight, (i+1)*pen.Size(line).Y+space/4)
		}
	}
	pitch := slot.Add(image.Pt(space, labelHeight+space))
	if columns == 0 {
		columns = min(len(cells), int(math.Ceil(math.Sqrt(shape*float64(len(cells)*pitch.Y)/float64(pitch.X)))))
	}
	rows := (len(cells) + columns - 1) / columns
	bounds := image.Rect(0, 0, columns*pitch.X+space, rows*pitch.Y+space)
	if 4*bounds.Dx()*bounds.Dy() > maxSheetBytes {
		return nil, errSheetTooLarge
	}
	sheet := image.NewRGBA(bounds)
	draw.Draw(sheet, bounds, sheetColor, image.Point{}, draw.Src)
	for i, c := range cells {
		corner := image.Pt(space+i%columns*pitch.X, space+i/columns*pitch.Y)
		for j, line := range strings.Split(c.label, "\n") {
			pen.Write(sheet, corner.Add(image.Pt(0, j*pen.Size(line).Y)), pen.Shorten(line, slot.X), labelColor)
		}
		place := image.Rectangle{Max: c.image.Rect.Size()}.Add(corner).Add(image.Pt(0, labelHeight))
		draw.Draw(sheet, place.Inset(-1), frameColor, image.Point{}, draw.Src)
		draw.Draw(sheet, place, sheetColor, image.Point{}, draw.Src)
		draw.Draw(sheet, place, c.image, c.image.Rect.Min, draw.Over)
	}
	return sheet, nil
}
