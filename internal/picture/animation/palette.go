package animation

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// paletted returns an area of a picture in 256 colours. A user interface is mostly a few flat ones, which stay exact.
func paletted(picture *image.RGBA, area image.Rectangle) *image.Paletted {
	eachPixel := func(visit func(x, y int, c color.RGBA)) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				visit(x, y, picture.RGBAAt(x, y))
			}
		}
	}
	counts := map[color.RGBA]int{}
	eachPixel(func(_, _ int, c color.RGBA) { counts[c]++ })
	commonFirst := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })

	// Beyond the commonest, each new colour must be further from the others, so that the rare ones get a near one.
	var palette color.Palette
	for _, c := range commonFirst {
		gap := max(0, len(palette)-64) / 6
		if len(palette) < 256 && (gap == 0 || distance(c, palette.Convert(c).(color.RGBA)) >= gap) {
			palette = append(palette, c)
		}
	}
	nearest := make(map[color.RGBA]uint8, len(counts)) // draw.Draw would search the palette for each pixel
	for c := range counts {
		nearest[c] = uint8(palette.Index(c))
	}
	result := image.NewPaletted(area, palette)
	eachPixel(func(x, y int, c color.RGBA) { result.SetColorIndex(x, y, nearest[c]) })
	return result
}

func distance(a, b color.RGBA) int {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return int(max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)))
}
