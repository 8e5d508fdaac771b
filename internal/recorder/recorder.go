// Package recorder turns what a person does in an app into steps. The agent keeps each input back until the recorder
// has named its element, so every locator is proved on the app as the person saw it. What an input meant is read
// from the app afterwards: a run of keys is whatever the field then holds.
package recorder

import (
	"context"
	"fmt"
	"time"

	"github.com/qtpw/qtpw/internal/wire"
)

const (
	// beat is how long the recorder waits for input before it turns to the terminal, and to what the app has made of it.
	beat = 100 * time.Millisecond
	// effectsLast is how long after an input a change in the app may still be its effect.
	effectsLast = 2 * time.Second
)

// Screen shows a recording as it goes on.
type Screen interface {
	// Show gets all steps so far, as Go. The last ones may differ from those of the call before.
	Show(lines []string)
	// Say gets a remark for the person.
	Say(text string)
}

// Recorder records one app.
type Recorder struct {
	app    *app
	screen Screen
	script

	dealtWith int  // the number of the last input
	withhold  bool // the app is not to get that one

	follow  func()   // reads the effect of the last press or key, and amends the script
	gesture *gesture // while a button is down
	menus   menus
	files   *fileDialog
	pick    *pick        // in pick mode
	secret  map[int]bool // the refs of password fields, which stay so when they are made to show their text
}

// Start has the agent watch for input from now on. The recorder needs the connection to itself, and leaves the app
// when that is closed. The context ends the recording.
func Start(ctx context.Context, conn *wire.Conn, screen Screen) (*Recorder, error) {
	r := &Recorder{app: &app{ctx: ctx, conn: conn}, screen: screen, secret: map[int]bool{}}
	r.app.next(0, false, false, 0)
	return r, r.app.err
}

// Run records until the context ends, when it returns nil, or until the app is lost. It takes the keys that
// [Help] lists. In both cases the steps are kept.
func (r *Recorder) Run(keys <-chan rune) error {
	var lastInput time.Time
	for r.app.err == nil && r.app.ctx.Err() == nil {
		in, got := r.app.next(r.dealtWith, r.withhold, r.pick != nil, beat)
		if got {
			r.take(in)
			lastInput = time.Now()
			continue
		}
		if time.Since(lastInput) < effectsLast {
			r.look()
		}
		select {
		case key := <-keys:
			r.command(key)
		default:
		}
		if time.Since(lastInput) >= beat {
			r.screen.Show(r.code())
		}
	}
	r.look()
	r.screen.Show(r.code())
	select {
	case <-r.app.ctx.Done():
		return nil
	default:
		return r.app.err
	}
}

// look notes what the app has made of the input so far.
func (r *Recorder) look() {
	if r.follow != nil {
		r.follow()
	}
	r.followMenus()
	r.followFileDialog()
}

func (r *Recorder) take(in input) {
	if missed := in.Number - r.dealtWith - 1; missed > 0 {
		r.screen.Say(fmt.Sprintf("%d inputs are not in the test: they came while qtpw was stopped", missed))
	}
	r.dealtWith = in.Number
	if r.withhold = r.pick != nil || in.chord() == hotkey; r.withhold {
		r.takeForPick(in)
		return
	}
	r.look()
	if in.Kind != released && in.Kind != doubled {
		r.follow, r.fresh = nil, nil
	}
	t := r.app.target(in.Ref)
	r.enterFileDialog(t)
	switch in.Kind {
	case pressed:
		r.press(in, t)
	case doubled:
		r.double()
	case released, dropped:
		r.release(in, t)
	case wheeled:
		r.wheel(in, t)
	case keyed:
		r.key(in, t)
	case closed:
		r.closeWindow(t)
	}
}
