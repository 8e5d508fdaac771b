package picture

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/qtpw/qtpw/internal/wire"
)

var maskColor = color.RGBA{0xff, 0, 0xff, 0xff}

// FromPatch turns a patch from the agent into a picture, in the patch's own memory.
func FromPatch(patch wire.Patch, opaque bool) (*image.RGBA, error) {
	width, height := patch.Box[2], patch.Box[3]
	if width < 1 || height < 1 || len(patch.Pixels) != 4*width*height {
		return nil, errors.New("the agent sent a picture whose size does not match its pixels")
	}
	var alpha uint64 // an opaque window's fourth byte may hold anything
	if opaque {
		alpha = 0xff000000_ff000000
	}
	const first = 0xff_000000ff // blue, and then red, of two pixels at once
	swapped := func(p uint64) uint64 { return p&^(first|first<<16) | p&first<<16 | p>>16&first | alpha }
	rest := patch.Pixels
	for ; len(rest) >= 8; rest = rest[8:] {
		binary.LittleEndian.PutUint64(rest, swapped(binary.LittleEndian.Uint64(rest)))
	}
	if len(rest) > 0 {
		binary.LittleEndian.PutUint32(rest, uint32(swapped(uint64(binary.LittleEndian.Uint32(rest)))))
	}
	return &image.RGBA{Pix: patch.Pixels, Stride: 4 * width, Rect: patch.Box.Rect()}, nil
}

// Taken is a screenshot.
type Taken struct {
	// Image has its masks painted over, and its gaps striped.
	Image *image.RGBA
	// Incomplete is set if it has a gap: content that needs a GPU, and that no mask covers.
	Incomplete bool
}

// FromAgent composes and cuts the agent's answer, whose pixels it uses up.
func FromAgent(p *wire.Picture) (Taken, error) {
	area, scale := p.Area.Rect(), float64(p.Scale)/1000
	var layers []Layer
	var gaps []wire.Box
	for _, window := range p.Windows {
		gaps = append(gaps, window.Gaps...)
		for _, patch := range window.Patches {
			pixels, err := FromPatch(patch, window.Opaque)
			if err != nil {
				return Taken{}, err
			}
			layers = append(layers, Layer{window.Box.Rect(), pixels})
		}
	}
	var taken Taken
	if len(layers) == 1 && layers[0].Box == area {
		taken.Image = layers[0].Pixels
	} else {
		taken.Image = Compose(layers, area, scale)
	}
	for _, box := range gaps {
		gap := box.Rect().Intersect(area)
		if !gap.Empty() && !slices.ContainsFunc(p.Masks, func(mask wire.Box) bool { return gap.In(mask.Rect()) }) {
			taken.Incomplete = true
			stripe(taken.Image, Scaled(gap.Sub(area.Min), scale))
		}
	}
	for _, mask := range p.Masks {
		draw.Draw(taken.Image, Scaled(mask.Rect().Sub(area.Min), scale), image.NewUniform(maskColor), image.Point{}, draw.Src)
	}
	return taken, nil
}

func stripe(picture *image.RGBA, area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if (x+y)%8 == 0 {
				picture.SetRGBA(x, y, maskColor)
			}
		}
	}
}
