// Package keys reads key combinations as people write them: "Ctrl+Shift+S", "ctrl+k, ctrl+c".
package keys

import (
	"fmt"
	"regexp"
	"strings"
)

// The values of Qt::KeyboardModifier.
const (
	Shift = 0x02000000
	Ctrl  = 0x04000000
	Alt   = 0x08000000
	Meta  = 0x10000000
)

var modifierNames = map[string]int{
	"shift": Shift, "ctrl": Ctrl, "control": Ctrl, "alt": Alt, "option": Alt, "meta": Meta, "super": Meta, "win": Meta,
	"cmd": Ctrl, "command": Ctrl, "controlormeta": Ctrl, // as Qt maps it
}

// qtNames holds the common names of keys that Qt calls something else. Qt knows the rest.
var qtNames = map[string]string{
	"enter": "Return", "arrowup": "Up", "arrowdown": "Down", "arrowleft": "Left", "arrowright": "Right",
	"pageup": "PgUp", "pagedown": "PgDown", "pgdn": "PgDown", "contextmenu": "Menu", " ": "Space",
	"plus": "+", "minus": "-", "comma": ",", "\n": "Return", "\t": "Tab",
}

var (
	chordBreak = regexp.MustCompile(`([^+\s]|\+\+),\s*`)
	modifier   = regexp.MustCompile(`^\s*(\pL+)\s*\+`)
)

// Chord is a key with the modifiers that are held for it.
type Chord struct {
	Modifiers int
	Key       string // a character or Qt's name for a key; empty for modifiers alone
}

// Pastes reports whether the chord is one by which a field takes the clipboard's text.
func (c Chord) Pastes() bool {
	key := strings.ToLower(c.Key)
	return c.Modifiers&Ctrl != 0 && key == "v" || c.Modifiers&Shift != 0 && strings.HasPrefix(key, "ins") || key == "paste"
}

// Parse reads one chord, or several with commas between them.
func Parse(text string) ([]Chord, error) {
	var chords []Chord
	for written := range strings.SplitSeq(chordBreak.ReplaceAllString(text, "$1\x00"), "\x00") {
		chord, err := parseChord(written)
		if err != nil {
			return nil, fmt.Errorf("cannot read the keys %q: %w", text, err)
		}
		chords = append(chords, chord)
	}
	return chords, nil
}

func parseChord(text string) (chord Chord, _ error) {
	for m := modifier.FindStringSubmatch(text); m != nil; m = modifier.FindStringSubmatch(text) {
		bit, ok := modifierNames[strings.ToLower(m[1])]
		if !ok {
			return chord, fmt.Errorf("%q is not one of Ctrl, Shift, Alt and Meta", m[1])
		}
		chord.Modifiers |= bit
		text = text[len(m[0]):]
	}
	if len(text) > 1 {
		text = strings.TrimSpace(text)
	}
	name := strings.ToLower(text)
	switch {
	case text == "":
		return chord, fmt.Errorf("a key is missing")
	case modifierNames[name] != 0:
		chord.Modifiers |= modifierNames[name]
	case qtNames[name] != "":
		chord.Key = qtNames[name]
	default:
		chord.Key = text
	}
	return chord, nil
}

// Modifiers reads modifiers alone, such as "Ctrl+Shift". The empty text is none.
func Modifiers(text string) (int, error) {
	if text == "" {
		return 0, nil
	}
	chord, err := parseChord(text)
	if err != nil || chord.Key != "" {
		return 0, fmt.Errorf("cannot hold %q: only Ctrl, Shift, Alt and Meta can be held, joined by +", text)
	}
	return chord.Modifiers, nil
}
