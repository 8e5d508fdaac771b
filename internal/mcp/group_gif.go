package mcp

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"time"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/picture/animation"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	gifKind     = "GIF"
	usualRate   = 10 // pictures a second
	highestRate = 30
	longestGIF  = 10 * time.Minute
	largestGIF  = 200 << 20 // changed pixels, each a byte of memory until the end
)

func init() {
	declare("gif", "record an app as a GIF",
		typed(spec{name: "qt_gif", effect: adds, long: true, doc: "Record an app for some seconds, as a new GIF file. Other calls go on meanwhile."}, timedGIF),
		onApp(spec{name: "qt_gif_start", effect: adds, doc: "Start to record an app as a new GIF file."},
			func(_ *call, a *app, args gifArgs) (reply, error) { return reply{text: "Recording."}, a.startGIF(args) }),
		onApp(spec{name: "qt_gif_stop", effect: adds, doc: "Complete the GIF."},
			func(_ *call, a *app, _ appArg) (reply, error) { return a.recordings.stop(gifKind) }),
	)
}

type gifArgs struct {
	Path string `json:"path" jsonschema:"under the working folder"`
	FPS  count  `json:"fps,omitempty"`
	appArg
}

type timedGIFArgs struct {
	gifArgs
	Seconds float64 `json:"seconds"`
}

func timedGIF(c *call, args timedGIFArgs) (reply, error) {
	if args.Seconds <= 0 || args.Seconds > longestGIF.Seconds() {
		return reply{}, fmt.Errorf("the seconds must be above 0, and %v at most", longestGIF.Seconds())
	}
	a, err := c.server.pick(c, args)
	if err != nil {
		return reply{}, err
	}
	leave, err := a.enter(c)
	if err != nil {
		return reply{}, err
	}
	err = a.startGIF(args.gifArgs)
	if leave(); err != nil {
		return reply{}, err
	}
	c.progress("recording")
	select {
	case <-time.After(time.Duration(args.Seconds * float64(time.Second))):
	case <-c.Done():
	}
	return a.recordings.stop(gifKind)
}

func (a *app) startGIF(args gifArgs) error {
	if args.FPS > highestRate {
		return fmt.Errorf("the highest rate is %d pictures a second", highestRate)
	}
	return a.startRecording(gifKind, args.Path, func(file *os.File) (func() error, error) {
		first := a.frame()
		if first == nil {
			return nil, errors.New("the app shows no window, or does not answer")
		}
		stopped, ended := make(chan struct{}), make(chan error)
		go func() {
			film, whole := a.film(first, time.Second/time.Duration(cmp.Or(args.FPS, usualRate)), stopped)
			err := errors.Join(film.Encode(file), file.Close())
			if err == nil && !whole {
				err = fmt.Errorf("%s holds only the first part: the limits are %v, and %d million changed pixels", args.Path, longestGIF, largestGIF>>20)
			}
			ended <- err
		}()
		return func() error {
			close(stopped)
			return <-ended
		}, nil
	})
}

// film takes pictures until it is stopped, and says whether it stayed within its limits until then.
func (a *app) film(shown *image.RGBA, interval time.Duration, stopped <-chan struct{}) (film *animation.GIF, whole bool) {
	film = new(animation.GIF)
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	start := time.Now()
	since, pixels := start, 0
	for over := false; !over && pixels < largestGIF && time.Since(start) < longestGIF; whole = over {
		select {
		case <-ticker.C:
		case <-stopped:
			over = true
		}
		next := a.frame()
		if next == nil {
			continue
		}
		changed := next.Rect
		if next.Rect == shown.Rect {
			changed = picture.Changed(shown, next)
		}
		if !changed.Empty() {
			film.Add(shown, max(interval, time.Since(since)))
			shown, since, pixels = next, time.Now(), pixels+changed.Dx()*changed.Dy()
		}
	}
	film.Add(shown, max(interval, time.Since(since)))
	return film, whole
}

// frame returns a picture of the app, outside any step, or nil if there is none to be had.
func (a *app) frame() *image.RGBA {
	shot, err := a.Session.Query(wire.Request{Op: "screenshot"})
	if err != nil || shot.Picture == nil {
		return nil
	}
	taken, _ := picture.FromAgent(shot.Picture)
	return taken.Image
}
