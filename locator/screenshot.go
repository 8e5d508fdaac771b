package locator

import (
	"image"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Screenshot scrolls to the element, and returns what shows of it in its own window, in device pixels.
// Content that needs a GPU is striped in magenta on a display that has none.
func (l Locator) Screenshot() image.Image {
	l.t().Helper()
	return step.Call[image.Image](l.target(), verb.Screenshot)
}
