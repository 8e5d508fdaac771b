package qt

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/stage"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/testcache"
	"github.com/qtpw/qtpw/internal/tracing"
)

// Option changes how an app is started or driven.
type Option func(*config) error

// config is what the options and the switches come to.
type config struct {
	recorder *tracing.Recorder
	spec     launch.Spec
	timeout  time.Duration
	switches switches.Values
	preview  *stage.Spec   // nil but for Preview
	parent   *step.Session // nil but for Child
}

// configure is the first thing that each way of reaching an app does. It fails the test on a bad option or switch.
func configure(t T, options []Option) *config {
	t.Helper()
	c := &config{spec: launch.Spec{Progress: launch.OnTerminal}}
	var err error
	c.switches, err = switches.Read()
	err = errors.Join(err, testcache.Defeat())
	for _, option := range options {
		err = errors.Join(err, option(c))
	}
	if err != nil {
		fatal(t, err)
	}
	c.timeout = cmp.Or(c.switches.Timeout, c.timeout, step.DefaultTimeout)
	c.record(t)
	return c
}

func fatal(t T, err error) {
	t.Helper()
	t.Errorf("%v", err)
	t.FailNow()
}

func setting(set func(*launch.Spec)) Option {
	return func(c *config) error {
		set(&c.spec)
		return nil
	}
}

func refusal(format string, args ...any) Option {
	return func(*config) error { return fmt.Errorf(format, args...) }
}

// Args adds to the program's arguments.
func Args(args ...string) Option {
	return setting(func(s *launch.Spec) { s.Args = append(s.Args, args...) })
}

// Env sets a variable for the app. It beats those that the app inherits and those of its private desktop.
func Env(key, value string) Option {
	if key == "" || strings.ContainsAny(key, "=\x00") {
		return refusal("Env(%q, …): that is not the name of a variable", key)
	}
	return setting(func(s *launch.Spec) { s.Env = append(s.Env, key+"="+value) })
}

// Dir sets the app's working folder. A relative path to the program still starts from the test's.
func Dir(path string) Option { return setting(func(s *launch.Spec) { s.Dir = path }) }

// Home copies files into the app's private home before it starts.
func Home(files fs.FS) Option { return setting(func(s *launch.Spec) { s.Home = files }) }

// HomeAt makes a folder the app's home. The folder is created if need be, and stays after the test.
func HomeAt(dir string) Option {
	if dir == "" {
		return refusal(`HomeAt(""): name a folder`)
	}
	return setting(func(s *launch.Spec) { s.HomeAt = dir })
}

// DisplayKind is where an app's windows go.
type DisplayKind = display.Kind

// The displays.
const (
	Offscreen = display.Offscreen // no screen, and nothing to install; the default
	Xvfb      = display.Xvfb      // an X server for the app alone, with OpenGL
	Wayland   = display.Wayland   // a Wayland compositor for the app alone
	Headed    = display.Headed    // your own screen
)

// Display chooses the app's display. QTPW_DISPLAY beats it.
func Display(kind DisplayKind) Option { return setting(func(s *launch.Spec) { s.Display.Kind = kind }) }

// Scale sets how many device pixels make a logical one, from 1 to 4. The default is 1.
func Scale(factor float64) Option {
	if factor == 0 {
		return refusal("Scale(0): the scale must be 1 or more")
	}
	return setting(func(s *launch.Spec) { s.Display.Scale = factor })
}

// ScreenSize sets the size of the screen, in logical pixels. The default is 1920×1080.
func ScreenSize(width, height int) Option {
	if min(width, height) < 1 {
		return refusal("ScreenSize(%d, %d): each side must be 1 or more", width, height)
	}
	return setting(func(s *launch.Spec) { s.Display.Width, s.Display.Height = width, height })
}

// Locale sets the app's language and formats, such as "de_DE". It need not be installed. The default is "en_US".
func Locale(name string) Option { return setting(func(s *launch.Spec) { s.Locale = name }) }

// TimeZone sets the app's time zone, such as "Asia/Tokyo". The default is UTC.
func TimeZone(name string) Option { return setting(func(s *launch.Spec) { s.TimeZone = name }) }

// Timeout sets how long a step may wait. The default is 5 s. QTPW_TIMEOUT beats it, and Within beats both.
func Timeout(d time.Duration) Option {
	return func(c *config) error {
		c.timeout = d
		return checkDuration("Timeout", d)
	}
}

// StartTimeout sets how long the app may take to show a window. The default is 30 s. Building the agent does not count.
func StartTimeout(d time.Duration) Option {
	return func(c *config) error {
		c.spec.StartTimeout = d
		return checkDuration("StartTimeout", d)
	}
}

func checkDuration(option string, d time.Duration) error {
	if d < time.Millisecond {
		return fmt.Errorf("%s(%v): want a millisecond or more, such as 10*time.Second", option, d)
	}
	return nil
}

// Windowless makes the app count as started once its event loop runs, as for one that has only a tray icon.
func Windowless() Option { return setting(func(s *launch.Spec) { s.Windowless = true }) }
