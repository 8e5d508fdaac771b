package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
)

// Changed returns the smallest rectangle outside which two pictures with the same bounds are equal.
func Changed(a, b *image.RGBA) image.Rectangle {
	var changed image.Rectangle
	eachDifference(a, b, 0, func(x, y int) { changed = changed.Union(image.Rect(x, y, x+1, y+1)) })
	return changed
}

// noise is by how much a colour's channel may be off: processors round blending and gradients differently.
const noise = 2

// Differing counts the pixels in which two pictures with the same bounds differ.
func Differing(a, b *image.RGBA) int {
	count := 0
	eachDifference(a, b, noise, func(int, int) { count++ })
	return count
}

// Difference draws the expected picture faintly, and in red where the actual one differs or only one has pixels.
func Difference(expected, actual *image.RGBA) *image.RGBA {
	red := color.RGBA{0xff, 0x1f, 0x3d, 0xff}
	both := expected.Rect.Intersect(actual.Rect)
	difference := image.NewRGBA(expected.Rect.Union(actual.Rect))
	draw.Draw(difference, difference.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	draw.Draw(difference, both, image.White, image.Point{}, draw.Src)
	draw.DrawMask(difference, both, expected, both.Min, image.NewUniform(color.Alpha{0x40}), image.Point{}, draw.Over)
	eachDifference(expected, actual, noise, func(x, y int) { difference.SetRGBA(x, y, red) })
	return difference
}

func eachDifference(a, b *image.RGBA, allowed uint8, visit func(x, y int)) {
	both := a.Rect.Intersect(b.Rect)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		rowA, rowB := a.Pix[a.PixOffset(both.Min.X, y):][:4*both.Dx()], b.Pix[b.PixOffset(both.Min.X, y):][:4*both.Dx()]
		if bytes.Equal(rowA, rowB) {
			continue
		}
		for i := 0; i < len(rowA); i++ {
			if max(rowA[i], rowB[i])-min(rowA[i], rowB[i]) > allowed {
				visit(both.Min.X+i/4, y)
				i |= 3 // on to the next pixel
			}
		}
	}
}
