package verb

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qtpw/qtpw/internal/keys"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// The verbs of the keyboard.
var (
	Fill = declare(step.Verb{
		Name: "Fill", Doc: "Replace its text", Types: true, Params: contents(step.Text, "text"), Run: fill,
	})
	Type = declare(step.Verb{
		Name: "Type", Doc: "Type text key by key", On: step.OnElement | step.OnApp, Types: true,
		Params: contents(step.Text, "text"), Run: typeText,
	})
	Compose = declare(step.Verb{
		Name: "Compose", Doc: "Enter text through an input method", Types: true, Params: contents(step.Text, "text"),
		Run: func(r *step.Run) (any, error) {
			_, err := enter(r, request(r, "compose"))
			return nil, err
		},
	})
	Press = declare(step.Verb{
		Name: "Press", Doc: `Press keys, such as "Ctrl+S"`, On: step.OnElement | step.OnApp,
		Params: contents(step.Text, "keys"), Run: press,
	})
	Focus = declare(step.Verb{Name: "Focus", Doc: "Give it the keyboard focus", Run: acts("focus")})
)

// enter sends text to a field, and notes it if that turns out to be a password field.
func enter(r *step.Run, request wire.Request) (*wire.Reply, error) {
	reply, err := r.Act(request)
	if r.Target != nil && r.Target.States.Has(wire.IsSecret) {
		r.Session.AddSecret(strings.TrimRight(request.Args[0].(string), "\t\r\n"))
	}
	return reply, err
}

func fill(r *step.Run) (any, error) {
	reply, err := enter(r, request(r, "fill"))
	if err != nil {
		return nil, err
	}
	if held, known := reply.Value.(string); known && !holds(held, r.Text(0), r.Target.States.Has(wire.IsMasked)) {
		return nil, r.Fail("it did not take all of the text, and holds %s", r.Show(held))
	}
	return nil, nil
}

// An editor keeps every kind of line break as a newline, and reads a no-break space back as a space.
var asEditorsKeep = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u00a0", " ")

func holds(held, text string, masked bool) bool {
	if masked { // a mask adds separators, and may set the case
		return strings.EqualFold(strings.Map(alphanumeric, held), strings.Map(alphanumeric, text))
	}
	return held == text || asEditorsKeep.Replace(held) == asEditorsKeep.Replace(text)
}

func alphanumeric(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return -1
}

// typeText sends what follows a Tab or Enter separately, since it may land in a password field.
func typeText(r *step.Run) (any, error) {
	const longestForm = 256 // a longer text is a document
	target := r.Selector
	for rest, more := r.Text(0), true; more; more = rest != "" {
		text := rest
		if end := strings.IndexAny(rest, "\t\n"); end >= 0 && len(r.Text(0)) <= longestForm {
			text = rest[:end+1]
		}
		if _, err := enter(r, wire.Request{Op: "type", Selector: target, Args: []any{text}}); err != nil {
			r.Secret = r.Secret || text != rest
			return nil, err
		}
		rest, target = rest[len(text):], selector.Selector{}
	}
	return nil, nil
}

func press(r *step.Run) (any, error) {
	chords, err := keys.Parse(r.Text(0))
	if err != nil {
		return nil, err
	}
	var args []any
	typesText, pastes := false, false
	for _, chord := range chords {
		args = append(args, []any{chord.Modifiers, chord.Key})
		typesText = typesText || chord.Modifiers&^keys.Shift == 0 && utf8.RuneCountInString(chord.Key) == 1
		pastes = pastes || chord.Pastes()
	}
	if _, err = r.Act(wire.Request{Op: "press", Args: args}); err == nil && r.Secret && pastes {
		err = r.Session.LearnPasswords(r.Query)
	}
	r.Secret = r.Secret && typesText
	return nil, err
}
