// Package display gives an app a screen.
package display

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
)

// Kind is a kind of display.
type Kind string

// The kinds of display.
const (
	Offscreen Kind = "offscreen"
	Xvfb      Kind = "xvfb"
	Wayland   Kind = "wayland"
	Headed    Kind = "headed"
)

// Kinds lists the kinds of display.
var Kinds = []Kind{Offscreen, Xvfb, Wayland, Headed}

const (
	defaultWidth, defaultHeight = 1920, 1080
	minScale, maxScale          = 1, 4
	maxPixels                   = 16384 // on each side
)

// Settings describes a display. The zero value is an offscreen one of 1920×1080 at scale 1.
type Settings struct {
	Kind          Kind
	Scale         float64
	Width, Height int // in logical pixels
}

// Display is a display that is ready for an app.
type Display struct {
	// Env holds the variables, each as NAME=value, that lead an app to the display.
	Env []string
	// Bare is true where no window manager runs.
	Bare bool

	stop func()
}

// Check reports what the display could not honour.
func (s Settings) Check() error {
	width, height := s.pixels()
	switch {
	case s.Scale != 0 && !(s.Scale >= minScale && s.Scale <= maxScale):
		return fmt.Errorf("the scale is %v; it must be from %d to %d", s.Scale, minScale, maxScale)
	case min(width, height) < 1 || max(width, height) > maxPixels:
		return fmt.Errorf("the screen would have %d×%d pixels; each side must have from 1 to %d", width, height, maxPixels)
	case (s.Kind == Xvfb || s.Kind == Wayland) && runtime.GOOS != "linux":
		return fmt.Errorf("the %s display is for Linux; use offscreen or headed, as QTPW_DISPLAY does for a whole run", s.Kind)
	case s.Kind == Headed && (s.Width != 0 || s.Height != 0):
		return errors.New("the headed display is your own screen, whose size qtpw cannot set; drop ScreenSize, or use Xvfb")
	case s.Kind != "" && !slices.Contains(Kinds, s.Kind):
		return fmt.Errorf("there is no display %q; want one of %q", s.Kind, Kinds)
	}
	return nil
}

func (s Settings) pixels() (width, height int) {
	scaled := func(length int) int { return int(math.Round(float64(length) * cmp.Or(s.Scale, 1))) }
	return scaled(cmp.Or(s.Width, defaultWidth)), scaled(cmp.Or(s.Height, defaultHeight))
}

// Open makes a display from settings that passed Check. Its files go into the private folder dir.
func Open(ctx context.Context, s Settings, dir string) (*Display, error) {
	var d *Display
	var err error
	switch s.Kind {
	case Xvfb:
		d, err = openXvfb(ctx, s, dir)
	case Wayland:
		d, err = openWayland(ctx, s)
	case Headed:
		d, err = openHeaded()
	default:
		d, err = openOffscreen(s, dir)
	}
	if err == nil && s.Scale != 0 {
		d.Env = append(d.Env, "QT_SCALE_FACTOR="+strconv.FormatFloat(s.Scale, 'f', -1, 64))
	}
	return d, err
}

// Close ends what Open started.
func (d *Display) Close() {
	if d.stop != nil {
		d.stop()
	}
}

func openOffscreen(s Settings, dir string) (*Display, error) {
	width, height := s.pixels()
	config := filepath.Join(dir, "screen.json")
	screens := fmt.Appendf(nil,
		`{"screens": [{"name": "qtpw", "width": %d, "height": %d, "logicalDpi": 96, "logicalBaseDpi": 96}]}`, width, height)
	return &Display{Bare: true, Env: append(offscreenPlatform(config),
		fmt.Sprintf("QTPW_AGENT_SCREEN=%dx%d", width, height), // Qt 5 reads no such file
		"QT_QUICK_BACKEND=software",                           // there is no OpenGL without a display
	)}, os.WriteFile(config, screens, 0o600)
}
