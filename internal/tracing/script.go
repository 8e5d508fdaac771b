package tracing

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/trace"
)

const (
	longestText  = 2000    // of a step's title, and of an element's texts, in characters
	mostMessages = 200_000 // so that a talkative app leaves room for the steps

	gapNote = "Content drawn by OpenGL or a shader is missing, as this display has no GPU; Xvfb shows it."
)

var kinds = map[step.Kind]string{step.Action: "action", step.Read: "read", step.Assertion: "assertion"}

// A script turns what a session did into a trace's events.
type script struct {
	out     *trace.Writer
	sources sources

	frame    int            // the last one's number
	windows  []trace.Window // as they were in it, without patches
	treeSize int
	messages int

	before    int  // the frame for the running step; 0 until it has had a reply
	unsettled bool // the last step was an action, whose effect the next reply will show
}

// addReply is given the agent's clock at the trace's start.
func (s *script) addReply(film *wire.Film, acting bool, zero int64) {
	if film == nil {
		film = new(wire.Film)
	}
	since := func(clock int64) time.Duration { return max(0, time.Duration(clock-zero)*time.Microsecond) }
	shots := film.Shots
	for ; len(shots) > 0 && shots[0].Opening; shots = shots[1:] {
		s.addShot(shots[0], since(shots[0].Clock))
	}
	if s.unsettled {
		s.out.Settled(s.frame)
		s.unsettled = false
	}
	if s.before == 0 {
		s.before = s.frame
	}
	for _, shot := range shots {
		s.addShot(shot, since(shot.Clock))
	}
	if acting {
		s.before = s.frame
	}
	for _, fields := range film.Messages {
		m := verb.ReadMessage(fields)
		clock, _ := fields["clock"].(int64)
		s.addMessage(trace.Message{Time: since(clock), Level: m.Level, Text: m.Text, Category: m.Category, Source: m.Source})
	}
}

func (s *script) addShot(shot wire.Shot, at time.Duration) {
	frame := trace.Frame{Time: at, Windows: s.windows, StalePixels: shot.StalePixels, StaleTree: shot.StaleTree}
	if shot.Fresh {
		frame.Tree, s.treeSize = []trace.Splice{{Drop: s.treeSize}}, 0
	}
	for _, splice := range shot.Tree {
		s.treeSize += len(splice.Nodes) - splice.Drop
		nodes := make([]trace.Node, len(splice.Nodes))
		for i, node := range splice.Nodes {
			nodes[i] = stored(node)
		}
		frame.Tree = append(frame.Tree, trace.Splice{At: splice.At, Drop: splice.Drop, Nodes: nodes})
	}
	if shot.Windows != nil {
		frame.Windows = make([]trace.Window, len(shot.Windows))
		for i, surface := range shot.Windows {
			frame.Windows[i] = s.window(surface)
		}
	}
	s.addFrame(frame)
}

func (s *script) window(surface wire.Surface) trace.Window {
	window := trace.Window{ID: surface.ID, Box: trace.Box(surface.Box), Size: surface.Size}
	if len(surface.Gaps) > 0 {
		window.Note = gapNote
	}
	for _, patch := range surface.Patches {
		if pixels, err := picture.FromPatch(patch, surface.Opaque); err != nil {
			window.Note = err.Error()
		} else {
			window.Patches = append(window.Patches, s.out.Patch(trace.Box(patch.Box), pixels.Pix))
		}
	}
	return window
}

func (s *script) addFrame(frame trace.Frame) {
	s.frame, s.windows = s.out.Frame(frame), frame.Windows
	for i := range s.windows {
		s.windows[i].Patches = nil
	}
}

// stored returns an element as a trace keeps it, with its long texts cut.
func stored(n wire.Node) trace.Node {
	if text, ok := n.Value.(string); ok {
		n.Value = snapshot.Cut(text, longestText)
	}
	for key, text := range n.Texts {
		n.Texts[key] = snapshot.Cut(text, longestText)
	}
	return trace.Node{
		Depth: n.Depth, Ref: n.Ref, Role: n.Role, Name: snapshot.Cut(n.Name, longestText), States: trace.States(n.States),
		Text: snapshot.Cut(n.Text, longestText), Value: n.Value, Type: n.Type, ID: n.ID, Box: n.Box, Omitted: n.Omitted, Texts: n.Texts,
	}
}

// addStep has no record for the failure of a block or of a launch.
func (s *script) addStep(entry trace.Step, record *step.Record, site stack) {
	entry.Before, entry.After = s.before, s.frame
	if entry.Before == 0 {
		entry.Before = s.frame
	}
	s.before, s.unsettled = 0, false
	if record != nil {
		describe(&entry, record)
		s.unsettled = record.Step.Verb.Kind == step.Action && record.Failure == nil
	}
	s.add(entry, site)
}

func describe(entry *trace.Step, record *step.Record) {
	entry.Title, entry.Locator = snapshot.Cut(record.Step.Go(), longestText), record.Step.Selector.Go("app")
	entry.Kind = kinds[record.Step.Verb.Kind]
	for i := range record.Log {
		entry.Log = append(entry.Log, record.Log[i:i+1].String())
	}
	if target := record.Target; target != nil {
		entry.Target = new(stored(wire.Node{Ref: target.Ref, Role: target.Role, Name: target.Name, Type: target.Type, ID: target.ID, Box: target.Box}))
	}
	if point := record.Point; point != nil {
		entry.Point = []int{point.X, point.Y}
	}
}

func (s *script) add(entry trace.Step, site stack) {
	file, line := site.usersLine()
	entry.File, entry.Line = filepath.ToSlash(shownPath(file)), line
	s.sources.add(entry)
	s.out.Step(entry)
}

func (s *script) addMessage(message trace.Message) {
	switch s.messages++; {
	case s.messages < mostMessages:
		s.out.Message(message)
	case s.messages == mostMessages:
		message.Level, message.Text = "warning", fmt.Sprintf("qtpw: a trace holds %d messages, and the rest are left out", mostMessages)
		s.out.Message(message)
	}
}

func (s *script) finish(result trace.Result, scrub func(string) string) {
	for _, source := range s.sources.read(scrub) {
		s.out.Source(source)
	}
	_ = s.out.Finish(result) // the queue's flush returns it again
}
