package qt

import (
	"image"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Screenshot returns all of the app's windows and popups as they stack, in device pixels. It is just large enough for
// them, and transparent between them.
func (a *App) Screenshot() image.Image {
	a.T().Helper()
	return step.Call[image.Image](a.root, verb.Screenshot)
}
