package inspect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Object is a QObject in the raw tree.
type Object struct {
	Depth int    `json:"depth"`
	Ref   Ref    `json:"ref"`
	Class string `json:"class"`
	Name  string `json:"name,omitempty"`
}

// Objects is a tree of QObjects, in depth-first order.
type Objects []Object

func (objects Objects) String() string {
	var text strings.Builder
	for _, o := range objects {
		fmt.Fprintf(&text, "%s- %s [ref=%s]\n", indent(o.Depth), typeAndID(o.Class, o.Name), o.Ref)
	}
	return text.String()
}

// RawObject is an [Object] as the agent tells it.
type RawObject struct {
	Depth, Ref  int
	Address     int
	Class, Name string
	Element     bool   // it is an element, and not a timer, a model or a part of a control
	Origin      string // how Qt's warnings about it begin
}

// RawObjects lists the objects that the operation "objects" answered with.
func RawObjects(session *step.Session, reply *wire.Reply) (objects []RawObject, err error) {
	err = decode(session, reply.Value, &objects)
	return objects, err
}

// anyObject lets a ref name an object that does not show, as most objects never do.
func anyObject(s selector.Selector) selector.Selector {
	if len(s) == 1 && s[0].Kind == selector.Ref {
		return s.OrHidden()
	}
	return s
}

// ReadObjects returns the QObjects from the step's element down, or those of the whole app.
func ReadObjects(r *step.Run) (Objects, error) {
	reply, err := r.Ask(wire.Request{Op: "objects", Selector: anyObject(r.Selector), Args: []any{false}})
	if err != nil {
		return nil, err
	}
	raw, err := RawObjects(r.Session, reply)
	objects := make(Objects, len(raw))
	for i, o := range raw {
		objects[i] = Object{o.Depth, Ref(o.Ref), o.Class, o.Name}
	}
	return objects, err
}

// Members is all that one object offers.
type Members struct {
	Classes    []string   `json:"classes"` // its own, then its bases
	Properties []Property `json:"properties"`
	Signals    []Signal   `json:"signals"`
	Slots      []string   `json:"slots"`   // signatures
	Methods    []string   `json:"methods"` // invokable ones
}

// Property is a property of an object, and its value now.
type Property struct {
	Name     string `json:"name"`
	Type     string `json:"type"`
	Value    any    `json:"value"`
	Writable bool   `json:"writable"`
	Owner    string `json:"owner,omitempty"` // the class that declares it
}

// Signal is a signal of an object.
type Signal struct {
	Signature   string `json:"signature"`
	Connections int    `json:"connections"` // Qt's own and QML's bindings among them
}

// ReadMembers returns the members of the step's element.
func ReadMembers(r *step.Run) (Members, error) {
	reply, err := r.Ask(wire.Request{Op: "members", Selector: anyObject(r.Selector)})
	if err != nil {
		return Members{}, err
	}
	if err := r.Session.LearnPasswords(r.Query); err != nil {
		return Members{}, err
	}
	answer, _ := reply.Value.(map[string]any)
	m := Members{Properties: properties(r, answer["properties"]), Signals: []Signal{}, Slots: []string{}, Methods: []string{}}
	var methods []struct {
		Signature       string
		Kind, Receivers int
	}
	if err := cmp.Or(decode(r.Session, answer["classes"], &m.Classes), decode(r.Session, answer["methods"], &methods)); err != nil {
		return Members{}, err
	}
	if len(m.Classes) == 0 {
		m.Classes = []string{cmp.Or(reply.Nodes[0].Type, reply.Nodes[0].Role)}
	}
	const signal, slot = 1, 2 // QMetaMethod::MethodType
	for _, method := range methods {
		switch {
		case strings.HasPrefix(method.Signature, "_q_"): // Qt's private slots
		case method.Kind == signal:
			m.Signals = append(m.Signals, Signal{method.Signature, method.Receivers})
		case method.Kind == slot:
			m.Slots = append(m.Slots, method.Signature)
		default:
			m.Methods = append(m.Methods, method.Signature)
		}
	}
	return m, nil
}

// properties keeps each value in its own Go type, and withholds what a password field holds.
func properties(r *step.Run, value any) []Property {
	items, _ := wire.Decode(value).([]any)
	list := make([]Property, len(items))
	secret := r.Secret
	for i, item := range items {
		fields, _ := item.(map[string]any)
		list[i] = Property{fmt.Sprint(fields["name"]), fmt.Sprint(fields["type"]), fields["value"], fields["writable"] == true, fmt.Sprint(fields["owner"])}
		secret = secret || list[i].Name == "echoMode" && list[i].Value != "Normal"
	}
	for i, p := range list {
		if secret && p.Value != "" && slices.Contains([]string{"text", "displayText", "selectedText", "preeditText"}, p.Name) {
			r.Session.AddSecret(fmt.Sprint(p.Value)) // other properties may be bound to it
			list[i].Value = step.Hidden
		}
	}
	for i := range list {
		list[i].Value = r.Session.ScrubValue(list[i].Value)
	}
	return list
}

// MarshalJSON writes a value that JSON has no form for, such as a rectangle or an infinity, as the text that prints it.
func (p Property) MarshalJSON() ([]byte, error) {
	type fields Property
	p.Value = wire.MapLeaves(p.Value, func(leaf any) any {
		switch leaf.(type) {
		case image.Point, image.Rectangle:
		default:
			if finite(leaf) == leaf {
				return leaf
			}
		}
		return step.Literal(leaf)
	})
	return json.Marshal(fields(p))
}

// String writes the property on one line.
func (p Property) String() string {
	const longest = 200
	return fmt.Sprintf("%s: %s", oneLine(p.Name), snapshot.Cut(step.Literal(p.Value), longest))
}

func (m Members) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "class: %s\nproperties:\n", strings.Join(m.Classes, " < "))
	for _, p := range m.Properties {
		fmt.Fprintf(&text, "  %s (%s)%s\n", p, p.Type, flag(!p.Writable, "readonly"))
	}
	signals := make([]string, len(m.Signals))
	for i, s := range m.Signals {
		signals[i] = s.Signature + flag(s.Connections > 0, fmt.Sprintf("connections=%d", s.Connections))
	}
	for i, lines := range [][]string{signals, m.Slots, m.Methods} {
		if len(lines) > 0 {
			fmt.Fprintf(&text, "%s:\n  %s\n", []string{"signals", "slots", "methods"}[i], strings.Join(lines, "\n  "))
		}
	}
	return text.String()
}
