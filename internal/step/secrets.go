package step

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/qtpw/qtpw/internal/wire"
)

// Hidden stands for a password.
const Hidden = "•••"

// secrets holds what has been typed into password fields, which the app may show or log elsewhere.
type secrets struct {
	mu       sync.Mutex
	known    []string
	replacer *strings.Replacer
}

// AddSecret makes Scrub hide a text from now on.
func (s *Session) AddSecret(secret string) {
	const shortestInText = 4 // a shorter one would blot out half of every message, and be guessed from the gaps
	all := s.secrets
	all.mu.Lock()
	defer all.mu.Unlock()
	if secret == "" || slices.Contains(all.known, secret) {
		return
	}
	all.known = append(all.known, secret)
	slices.SortFunc(all.known, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var pairs []string
	for _, known := range all.known {
		quoted := strconv.Quote(known)
		if pairs = append(pairs, quoted, `"`+Hidden+`"`); utf8.RuneCountInString(known) >= shortestInText {
			pairs = append(pairs, known, Hidden, quoted[1:len(quoted)-1], Hidden)
		}
	}
	all.replacer = strings.NewReplacer(pairs...)
}

// LearnPasswords makes Scrub hide what the app's password fields hold now, however it got there. It asks by
// [Session.Query] or, inside a step, by [Run.Query].
func (s *Session) LearnPasswords(ask func(wire.Request) (*wire.Reply, error)) error {
	passwords, err := readPasswords(ask)
	for _, password := range passwords {
		s.AddSecret(password)
	}
	return err
}

func readPasswords(ask func(wire.Request) (*wire.Reply, error)) (passwords []string, _ error) {
	reply, err := ask(wire.Request{Op: "passwords"})
	if err != nil {
		return nil, err
	}
	values, _ := reply.Value.([]any)
	for _, value := range values {
		text, _ := value.(string)
		passwords = append(passwords, text)
	}
	return passwords, nil
}

// NoteCopied tells of a text on the clipboard, which any click may then paste into a password field.
func (r *Run) NoteCopied(text string) { r.Session.copied = strings.TrimSpace(text) }

// noticePaste comes before an action, since that may send the password off and take its field away.
func (r *Run) noticePaste() error {
	s := r.Session
	if s.copied == "" {
		return nil
	}
	passwords, err := readPasswords(r.Ask)
	if slices.ContainsFunc(passwords, func(password string) bool { return strings.Contains(password, s.copied) }) {
		s.AddSecret(s.copied)
		s.copied = ""
	}
	return err
}

// HasSecrets reports whether Scrub hides anything.
func (s *Session) HasSecrets() bool {
	s.secrets.mu.Lock()
	defer s.secrets.mu.Unlock()
	return s.secrets.replacer != nil
}

// Scrub hides the passwords that have been typed so far. It is for any goroutine.
func (s *Session) Scrub(text string) string {
	all := s.secrets
	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case all.replacer == nil:
		return text
	case slices.Contains(all.known, text):
		return Hidden
	}
	return all.replacer.Replace(text)
}

// ScrubValue is Scrub for the texts in a value.
func (s *Session) ScrubValue(value any) any {
	return wire.MapLeaves(value, func(leaf any) any {
		if text, ok := leaf.(string); ok {
			return s.Scrub(text)
		}
		return leaf
	})
}

// ScrubNodes is Scrub for the texts of nodes, in place.
func (s *Session) ScrubNodes(nodes []wire.Node) {
	for i := range nodes {
		node := &nodes[i]
		if node.States.Has(wire.IsSecret) {
			node.Text, node.Value = "", nil
		}
		node.Name, node.Text, node.Value = s.Scrub(node.Name), s.Scrub(node.Text), s.ScrubValue(node.Value)
		for key, text := range node.Texts {
			node.Texts[key] = s.Scrub(text)
		}
	}
}

// ScrubFailure is Scrub for the texts of a failure, in place.
func (s *Session) ScrubFailure(f *Failure) *Failure {
	f.Headline = s.Scrub(f.Headline)
	for i := range f.Details {
		f.Details[i].Text = s.Scrub(f.Details[i].Text)
	}
	return f
}

// shownStep returns the step as messages and traces may show it. Text that never reached a field
// counts as a password.
func (r *Run) shownStep(failed bool) (shown Step, secret bool) {
	shown = r.Step
	shown.Args = make([]any, len(r.Args))
	secret = r.Secret || r.Verb.Types && failed && (r.Target == nil || !r.Target.States.Has(wire.IsField|wire.IsEditable))
	for i, arg := range r.Args {
		shown.Args[i] = r.Session.ScrubValue(arg)
		if secret && len(r.Verb.Params) > 0 && r.Verb.param(i).Secret && arg != "" {
			shown.Args[i] = Hidden
		}
	}
	return shown, secret
}
