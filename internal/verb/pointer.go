package verb

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/keys"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// The values of Qt::MouseButton.
var buttons = map[string]int{"left": 1, "right": 2, "middle": 4}

// The verbs of the mouse and of fingers.
var (
	Click       = pointerVerb("Click", "Click it", "click", wire.Pointer{})
	DoubleClick = pointerVerb("DoubleClick", "Click it twice", "click", wire.Pointer{Count: 2})
	RightClick  = pointerVerb("RightClick", "Click it with the right button", "click", wire.Pointer{Button: buttons["right"]})
	Hover       = pointerVerb("Hover", "Move the pointer over it", "hover", wire.Pointer{})
	Tap         = pointerVerb("Tap", "Touch it with a finger", "tap", wire.Pointer{})

	DragTo = declare(step.Verb{
		Name: "DragTo", Doc: "Drag it onto another element", Pointer: true, Params: params(step.Locator, "destination"),
		Run: func(r *step.Run) (any, error) {
			return point(r, "drag", wire.Pointer{Onto: r.Args[0].(selector.Selector)})
		},
	})
	Scroll = declare(step.Verb{
		Name: "Scroll", Doc: "Turn the wheel over it, by pixels to the right and down",
		Params: params(step.Int, "dx", "dy"), Run: acts("wheel"),
	})
	ScrollIntoView = declare(step.Verb{Name: "ScrollIntoView", Doc: "Scroll until it shows", Run: acts("scrollIntoView")})
	Flick          = declare(step.Verb{
		Name: "Flick", Doc: "Swipe across it by pixels, and let go at speed", Params: params(step.Int, "dx", "dy"), Run: acts("flick"),
	})
	Pinch = declare(step.Verb{
		Name: "Pinch", Doc: "Move two fingers on it apart or together, by a factor", Params: params(step.Float, "scale"),
		Run: func(r *step.Run) (any, error) {
			if scale := r.Args[0].(float64); !(scale > 0) || math.IsInf(scale, 0) {
				return nil, errors.New("the scale must be a number above 0")
			}
			return acts("pinch")(r)
		},
	})
	DropFiles = declare(step.Verb{
		Name: "DropFiles", Doc: "Drop files on it, as from a file manager", Params: params(step.Text, "paths..."), Run: dropFiles,
	})

	MouseMove = declare(step.Verb{
		Name: "MouseMove", Method: "Mouse().Move", Doc: "Move the pointer to a point of the screen", On: step.OnApp,
		Params: params(step.Int, "x", "y"), Run: acts("mouseMove"),
	})
	MouseDown  = buttonVerb("Down", "Press a mouse button: left (the default), right or middle", true)
	MouseUp    = buttonVerb("Up", "Release a mouse button", false)
	MouseWheel = declare(step.Verb{
		Name: "MouseWheel", Method: "Mouse().Wheel", Doc: "Turn the wheel where the pointer is", On: step.OnApp,
		Params: params(step.Int, "dx", "dy"), Run: acts("mouseWheel"),
	})
)

func pointerVerb(name, doc, op string, pointer wire.Pointer) *step.Verb {
	return declare(step.Verb{Name: name, Doc: doc, Pointer: true, Run: func(r *step.Run) (any, error) {
		if r.To != nil {
			return nil, errors.New("locator.To is for DragTo")
		}
		return point(r, op, pointer)
	}})
}

func point(r *step.Run, op string, pointer wire.Pointer) (_ any, err error) {
	if pointer.Modifiers, err = keys.Modifiers(r.Holding); err != nil {
		return nil, err
	}
	pointer.At, pointer.To = pair(r.At), pair(r.To)
	_, err = r.Act(wire.Request{Op: op, Pointer: &pointer})
	return nil, err
}

func pair(p *image.Point) []int {
	if p == nil {
		return nil
	}
	return []int{p.X, p.Y}
}

func buttonVerb(name, doc string, down bool) *step.Verb {
	return declare(step.Verb{
		Name: "Mouse" + name, Method: "Mouse()." + name, Doc: doc, On: step.OnApp, Params: params(step.Text, "button..."),
		Run: func(r *step.Run) (any, error) {
			button := buttons["left"]
			if len(r.Args) > 0 {
				if button = buttons[strings.ToLower(r.Text(0))]; button == 0 || len(r.Args) > 1 {
					return nil, errors.New(`name one button: "left", "right" or "middle"`)
				}
			}
			return answer(r.Act(wire.Request{Op: "mouseButton", Args: []any{down}, Pointer: &wire.Pointer{Button: button}}))
		},
	})
}

// absolutePaths resolves the step's arguments in the test's own folder, since the app's may be another.
// An app on another machine has files of its own, which only an absolute path can name.
func absolutePaths(r *step.Run) (paths []any, err error) {
	if len(r.Args) == 0 {
		return nil, errors.New("name at least one file")
	}
	for _, path := range r.Texts() {
		if path == "" {
			return nil, errors.New("a path is empty")
		}
		if !r.Session.Link().Elsewhere {
			if path, err = filepath.Abs(path); err != nil {
				return nil, err
			}
		} else if !strings.HasPrefix(path, "/") && !filepath.IsAbs(path) {
			return nil, fmt.Errorf("the app is on another machine, so %q must be an absolute path there", path)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func dropFiles(r *step.Run) (any, error) {
	paths, err := absolutePaths(r)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if _, err := os.Stat(path.(string)); err != nil && !r.Session.Link().Elsewhere {
			return nil, fmt.Errorf("cannot drop the file: %w", err)
		}
	}
	taken, err := answer(r.Act(wire.Request{Op: "drop", Args: paths}))
	if taken == false {
		return nil, r.Fail("it does not accept these files")
	}
	return nil, err
}
