package sight

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
)

// What an account of changes may take.
const (
	newBudget     = 1500 // bytes
	changedBudget = 500
	mostGone      = 3
	mostWarnings  = 3
	longestMotion = 400 * time.Millisecond // a spinner never stops
	frame         = 16 * time.Millisecond
)

// Watcher tells what has changed in an app from one look to the next. It is for one goroutine at a time.
type Watcher struct {
	session  *step.Session
	ask      choose.Ask
	nodes    []wire.Node
	digest   uint64
	messages int
}

// Watch returns a watcher to which all of the app is new.
func Watch(session *step.Session) *Watcher {
	return &Watcher{session: session, ask: Scrubbed(session, session.Query)}
}

// Titles returns those of the windows at the last look.
func (w *Watcher) Titles() []string { return wire.Titles(w.nodes) }

// Settle waits a moment for animations to end, so that a popup on its way out counts as gone.
func (w *Watcher) Settle() {
	for limit := time.Now().Add(longestMotion); time.Now().Before(limit); time.Sleep(frame) {
		if reply, err := w.ask(wire.Request{Op: "animating"}); err != nil || reply.Value != true {
			return
		}
	}
}

// Note takes the elements as they are now for known.
func (w *Watcher) Note() error {
	reply, err := w.ask(wire.Request{Op: "tree", Args: []any{math.MaxInt32, mostElements}, Fields: wire.WithValue})
	if err == nil {
		w.nodes, w.digest = reply.Nodes, reply.Digest
	}
	return err
}

// Changes returns a short account of what is new, different or gone since the last look, and of new warnings.
func (w *Watcher) Changes(name Namer) (string, error) {
	before, digest := w.nodes, w.digest
	if err := w.Note(); err != nil {
		return "", err
	}
	var text string
	if w.digest != digest {
		w.session.ScrubNodes(before) // the action may have taught it a password
		text = difference(folded(before), folded(w.nodes), name)
	}
	warnings, err := w.warnings()
	return text + warnings, err
}

func folded(nodes []wire.Node) []*element { return fold(nest(nodes), "") }

func byRef(trees []*element) map[int]*element {
	all := map[int]*element{}
	for _, e := range flatten(trees) {
		all[e.Ref] = e
	}
	return all
}

// missingFrom returns the outermost elements of the trees that the others lack.
func missingFrom(others map[int]*element, trees []*element) (missing []*element) {
	for _, e := range trees {
		if others[e.Ref] == nil {
			missing = append(missing, e)
		} else {
			missing = append(missing, missingFrom(others, e.children)...)
		}
	}
	return missing
}

// changedFrom returns, each without its children, the elements that differ from their old selves. What is disabled or
// enabled along with its parent does not count.
func changedFrom(old map[int]*element, trees []*element, inherited wire.States) (changed []*element) {
	for _, e := range trees {
		var flipped wire.States
		if was := old[e.Ref]; was != nil {
			flipped = was.States ^ e.States
			if differs(was.Node, e.Node, inherited) {
				line := &element{Node: e.Node, notes: lostStates(was.Node, e.Node)}
				line.Omitted = 0
				changed = append(changed, line)
			}
		}
		changed = append(changed, changedFrom(old, e.children, flipped&wire.IsDisabled)...)
	}
	return changed
}

func difference(before, after []*element, name Namer) (text string) {
	old, now := byRef(before), byRef(after)
	changed, gone := changedFrom(old, after, 0), missingFrom(now, before)
	text = section("new", floatingFirst(missingFrom(old, after)), newBudget, name) + section("changed", changed, changedBudget, name)
	var names []string
	slices.SortStableFunc(gone, func(a, b *element) int { return min(len(b.Name), 1) - min(len(a.Name), 1) }) // the named first
	for _, e := range gone[:min(len(gone), mostGone)] {
		names = append(names, snapshot.Name(e.Node))
	}
	if len(gone) > mostGone {
		names = append(names, strconv.Itoa(len(gone)-mostGone)+" more")
	}
	if len(gone) > 0 {
		text += "gone: " + strings.Join(names, ", ") + "\n"
	}
	return text
}

func section(title string, trees []*element, budget int, name Namer) string {
	if len(trees) == 0 {
		return ""
	}
	text, left := render(trees, budget, name)
	if left > 0 {
		text += fmt.Sprintf("# and %d more, which a snapshot lists\n", left)
	}
	return title + ":\n" + text
}

// The states whose end is news, and what it is called.
var opposites = []struct {
	state wire.States
	name  string
}{
	{wire.IsDisabled, "enabled"}, {wire.IsChecked, "unchecked"}, {wire.IsSelected, "unselected"},
	{wire.IsExpanded, "collapsed"}, {wire.IsReadOnly, "writable"},
}

func lostStates(was, now wire.Node) (notes string) {
	for _, opposite := range opposites {
		if (was.States &^ now.States).Has(opposite.state) {
			notes += " [" + opposite.name + "]"
		}
	}
	if was.Value != nil && was.Value != "" && now.Value == "" {
		notes += " [emptied]"
	}
	return notes
}

func differs(was, now wire.Node, ignored wire.States) bool {
	const news = wire.IsDisabled | wire.IsChecked | wire.IsMixed | wire.IsSelected | wire.IsExpanded | wire.IsReadOnly
	return was.Name != now.Name || (was.States ^ now.States).Has(news&^ignored) || !reflect.DeepEqual(was.Value, now.Value) ||
		(now.States&^was.States).Has(wire.IsFocused) && now.States.Has(wire.IsEditable)
}

func (w *Watcher) warnings() (text string, _ error) {
	const longest = 200
	reply, err := w.session.Query(wire.Request{Op: "messages", Args: []any{w.messages}})
	if err != nil {
		return "", err
	}
	w.messages = reply.Count
	var lines []string
	for _, message := range verb.ReadMessages(reply, w.session) {
		if message.Level != "debug" && message.Level != "info" {
			lines = append(lines, message.Level+": "+strconv.Quote(snapshot.Cut(message.Text, longest))+"\n")
		}
	}
	if lines = slices.Compact(lines); len(lines) > mostWarnings {
		lines = append(lines[:mostWarnings], fmt.Sprintf("# and %d more, which the verb Messages lists\n", len(lines)-mostWarnings))
	}
	return strings.Join(lines, ""), nil
}
