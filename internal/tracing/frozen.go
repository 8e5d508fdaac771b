package tracing

import (
	"image"
	"image/draw"
	"time"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/picture/screen"
	"github.com/qtpw/qtpw/trace"
)

// captureScreen records a frozen app, which cannot take its own picture, from its display.
func (r *Recorder) captureScreen() {
	r.frozen = true
	if r.file == nil || r.sawSecret { // only the agent knows where a password shows
		return
	}
	whole, err := screen.Capture(r.display)
	if err != nil {
		return // the last picture from the agent stays
	}
	r.films++ // the agent's next changes would not fit this picture, and a wrong count makes it start afresh
	at := time.Since(r.started)
	r.queue.add(len(whole.Pix), func() { r.script.addScreen(whole, at) })
}

// addScreen keeps only the places of the app's windows, as the screen may be a person's own.
func (s *script) addScreen(whole *image.RGBA, at time.Duration) {
	frame := trace.Frame{Time: at, StaleTree: true}
	for _, window := range s.windows {
		scale := float64(window.Size[0]) / float64(window.Box[2])
		pixels := image.NewRGBA(image.Rect(0, 0, window.Size[0], window.Size[1]))
		draw.Draw(pixels, pixels.Rect, whole, picture.Scaled(window.Box.Rect(), scale).Min, draw.Src)
		window.Patches = []trace.Patch{s.out.Patch(trace.Box{0, 0, window.Size[0], window.Size[1]}, pixels.Pix)}
		window.Note = "The app is frozen, so this picture was taken from its screen."
		frame.Windows = append(frame.Windows, window)
	}
	s.addFrame(frame)
}
