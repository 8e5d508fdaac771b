package trace

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/qtpw/qtpw/internal/wire"
)

// Redact passes each text in a trace file through scrub. It is for a secret that became known only after the app had
// shown or logged it.
func Redact(path string, scrub func(string) string) error {
	draft := path + ".tmp"
	err := copyRedacted(draft, path, scrub)
	if err == nil {
		return os.Rename(draft, path)
	}
	_ = os.Remove(draft) // it may never have been made
	return err
}

func copyRedacted(to, from string, scrub func(string) string) (err error) {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	chunks, err := scan(in)
	if err != nil {
		return err
	}
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	source, w := Trace{file: in}, newWriter(out, scrub)
	for _, c := range chunks {
		if c.Kind == pixelChunk {
			_, err = io.Copy(out, io.MultiReader(bytes.NewReader(c.bytes()), c.stream(in)))
		} else if err = source.eachEvent(c, func(e event) error { w.add(e); return nil }); err == nil {
			err = w.Flush()
		}
		if err != nil {
			break
		}
	}
	return errors.Join(err, out.Close())
}

// scrub changes the event's texts in place.
func (e event) scrub(scrub func(string) string) {
	texts := func(all ...*string) {
		for _, text := range all {
			*text = scrub(*text)
		}
	}
	node := func(n *Node) {
		texts(&n.Name, &n.Text, &n.ID)
		n.Value = wire.MapLeaves(n.Value, func(leaf any) any {
			if text, ok := leaf.(string); ok {
				return scrub(text)
			}
			return leaf
		})
		for key, text := range n.Texts {
			n.Texts[key] = scrub(text)
		}
	}
	switch {
	case e.Header != nil:
		texts(&e.Header.Test)
	case e.Facts != nil:
		for i := range e.Facts {
			texts(&e.Facts[i].Value)
		}
	case e.Message != nil:
		texts(&e.Message.Text)
	case e.Source != nil:
		texts(&e.Source.Text)
	case e.Step != nil:
		texts(&e.Step.Title, &e.Step.Locator, &e.Step.Failure)
		for i := range e.Step.Log {
			texts(&e.Step.Log[i])
		}
		if e.Step.Target != nil {
			node(e.Step.Target)
		}
	case e.Frame != nil:
		for _, splice := range e.Frame.Tree {
			for i := range splice.Nodes {
				node(&splice.Nodes[i])
			}
		}
	}
}
