package recorder

import (
	"image"
	"strings"
	"unicode"

	"github.com/qtpw/qtpw/internal/keys"
)

// The kinds of input.
const (
	pressed  = "press"
	doubled  = "double" // follows the second press of a double click
	released = "release"
	moved    = "move"
	wheeled  = "wheel"
	dropped  = "drop"
	keyed    = "key"
	closed   = "close"
)

// The values of Qt::MouseButton.
const (
	leftButton  = 1
	rightButton = 2
)

// input is an event that the app is about to get, as agent/core/record/happening.cpp describes it.
type input struct {
	Number    int
	Kind      string
	Ref       int // what is under the pointer, or has the focus
	Modifiers int

	Point   [2]int // on the screen
	Button  int
	Angle   [2]int
	Files   []string // that are dropped from outside the app
	Outside bool     // of an open popup, which a press there only closes

	Key  string // Qt's name for it; empty for text from an input method
	Text string
}

func (in input) point() image.Point { return image.Pt(in.Point[0], in.Point[1]) }

// held returns the modifiers as locator.Holding takes them.
func (in input) held() string {
	var names []string
	for i, bit := range []int{keys.Ctrl, keys.Alt, keys.Meta, keys.Shift} {
		if in.Modifiers&bit != 0 {
			names = append(names, []string{"Ctrl", "Alt", "Meta", "Shift"}[i])
		}
	}
	return strings.Join(names, "+")
}

var commonNames = map[string]string{"Return": "Enter", "Esc": "Escape", "Del": "Delete", "Backtab": "Tab"}

// key returns the key's name as people know it.
func (in input) key() string {
	if name, ok := commonNames[in.Key]; ok {
		return name
	}
	return in.Key
}

// chord returns the key and its modifiers as Press takes them.
func (in input) chord() string {
	if in.held() == "" {
		return in.key()
	}
	return in.held() + "+" + in.key()
}

// plain reports whether no modifier but Shift is down.
func (in input) plain() bool { return in.Modifiers&(keys.Ctrl|keys.Alt|keys.Meta) == 0 }

// types reports whether the key writes text.
func (in input) types() bool {
	return in.plain() && in.Text != "" && !strings.ContainsFunc(in.Text, unicode.IsControl)
}
