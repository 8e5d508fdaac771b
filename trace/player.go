package trace

import (
	"image"
	"image/draw"

	"github.com/qtpw/qtpw/internal/picture"
)

// Player rebuilds the pictures of a trace. It is quickest when it is asked for them in order.
type Player struct {
	trace   *Trace
	frame   int
	windows map[int]*image.RGBA // by ID
}

// Player returns a player that stands before the first frame.
func (t *Trace) Player() *Player { return &Player{trace: t} }

// Picture returns an area of the screen in a frame, at a scale. What no window covers is transparent.
func (p *Player) Picture(frame int, area image.Rectangle, scale float64) (*image.RGBA, error) {
	if frame < p.frame {
		p.frame, p.windows = 0, nil
	}
	for p.frame < frame {
		if err := p.advance(); err != nil {
			return nil, err
		}
	}
	var layers []picture.Layer
	for _, window := range p.trace.windows(frame) {
		layers = append(layers, picture.Layer{Box: window.Box.Rect(), Pixels: p.windows[window.ID]})
	}
	return picture.Compose(layers, area, scale), nil
}

func (p *Player) advance() error {
	next := map[int]*image.RGBA{}
	for _, window := range p.trace.windows(p.frame + 1) {
		bounds := image.Rect(0, 0, window.Size[0], window.Size[1])
		pixels := p.windows[window.ID]
		if pixels == nil || pixels.Rect != bounds {
			pixels = image.NewRGBA(bounds)
		}
		for _, patch := range window.Patches {
			source, err := p.trace.Pixels(patch)
			if err != nil {
				return err
			}
			draw.Draw(pixels, source.Rect, source, source.Rect.Min, draw.Src)
		}
		next[window.ID] = pixels
	}
	p.frame, p.windows = p.frame+1, next
	return nil
}

// Extent returns the part of the screen that the windows of a frame take.
func (t *Trace) Extent(frame int) image.Rectangle {
	var extent image.Rectangle
	for _, window := range t.windows(frame) {
		extent = extent.Union(window.Box.Rect())
	}
	return extent
}

func (t *Trace) windows(frame int) []Window {
	if frame == 0 {
		return nil
	}
	return t.Frames[frame-1].Windows
}
