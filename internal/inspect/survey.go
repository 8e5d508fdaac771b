package inspect

import (
	"image"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// mostSurveyed is the most elements that a survey takes in.
const mostSurveyed = 200_000

// SurveyRequest asks for what [ReadSurvey] reads.
var SurveyRequest = wire.Request{Op: "survey", Args: []any{mostSurveyed}, Fields: choose.Fields | wire.WithBox | wire.WithLayout}

// Facts is what the agent knows of an element's layout. Rectangles are in logical pixels of the screen.
type Facts struct {
	Shown       image.Rectangle // what is left of it inside all that clips it
	Body        image.Rectangle // of a widget: where a click goes, such as a check box's mark
	Ink         image.Rectangle // where its text is drawn, if that is known
	Needs, Room image.Point     // the size of a widget's text, and what it may take
	Elided      bool
	Clips       bool // its children
	Scrolls     bool // its children
	OnlyDown    bool // it scrolls them, but not across
	Scene       bool // it is a graphics view
	Turned      bool // so that its box is larger than it is
	Part        bool // its widget lays it out and draws it, as with a cell, a tab, a graphics item or what overflows a toolbar

	Foreign, ForeignModel string // the class of it, or of its model, if that belongs to another thread than the GUI's
	Extra                 map[string]any
}

// Element is an element of a [Survey].
type Element struct {
	wire.Node
	Facts
	Parent   *Element
	Children []*Element
}

// Survey is a tree of elements with their facts, and the app's commands, all as they were at one moment.
type Survey struct {
	Elements []*Element // in depth-first order
	ByRef    map[int]*Element
	Commands []Command
}

// Command is a way to trigger something by a menu or by keys. An action has one for each place that offers it.
type Command struct {
	Source, Holder, Opens int // the addresses of the action or control, of what offers it, and of the menu that it opens
	HolderRef, Ref        int
	InMenu                bool
	HolderTitle           string
	ID, Type, Text        string
	Mnemonic              string // such as "Alt+F"
	OnlyMnemonic          bool   // it is the caption of a control, and no action
	Keys                  []string
	Context               Context

	Enabled, Hidden, Checkable, Checked bool
}

// Context is where a shortcut works: a Qt::ShortcutContext.
type Context int

// The contexts of shortcuts.
const (
	InWidget Context = iota
	InWindow
	InApp
	InWidgetAndChildren
)

// ReadSurvey reads the reply to a [SurveyRequest].
func ReadSurvey(session *step.Session, reply *wire.Reply) (*Survey, error) {
	var answer struct {
		Commands []Command
		Facts    []struct {
			Ref int
			Facts
		}
	}
	if err := decode(session, reply.Value, &answer); err != nil {
		return nil, err
	}
	session.ScrubNodes(reply.Nodes)
	s := &Survey{ByRef: make(map[int]*Element, len(reply.Nodes)), Commands: answer.Commands}
	var above []*Element
	for _, node := range reply.Nodes {
		e := &Element{Node: node}
		if node.Depth > 0 {
			e.Parent = above[node.Depth-1]
			e.Parent.Children = append(e.Parent.Children, e)
		}
		above = append(above[:node.Depth], e)
		s.Elements, s.ByRef[node.Ref] = append(s.Elements, e), e
	}
	for _, facts := range answer.Facts {
		if e := s.ByRef[facts.Ref]; e != nil {
			e.Facts = facts.Facts
		}
	}
	return s, nil
}

// takeSurvey surveys the step's element, or the app, with more fields.
func takeSurvey(r *step.Run, more wire.Fields) (*Survey, error) {
	request := SurveyRequest
	request.Fields |= more
	reply, err := r.Ask(request)
	if err != nil {
		return nil, err
	}
	return ReadSurvey(r.Session, reply)
}

// IsWithin reports whether the element is outer, or stands below it.
func (e *Element) IsWithin(outer *Element) bool {
	for e != nil && e != outer {
		e = e.Parent
	}
	return e != nil
}
