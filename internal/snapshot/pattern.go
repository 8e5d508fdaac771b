package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// maxPattern is the longest pattern, in bytes.
const maxPattern = 4 << 20

// Pattern is a snapshot to compare a tree with: elements that must be there in this order, among any others.
type Pattern []element

type element struct {
	line        int
	written     string
	role        string
	name, value *text
	on, off     wire.States
	children    Pattern
}

// text is words, or an expression that was written between slashes.
type text struct {
	words      string
	expression *regexp.Regexp
}

var (
	keySyntax       = regexp.MustCompile(`^(\w+)\s*("(?:\\.|[^"\\])*"|/.*/)?((?:\s*\[[^\]]*\])*)\s*$`)
	attributeSyntax = regexp.MustCompile(`\[\s*([^\]]*?)\s*\]`)
	indentation     = regexp.MustCompile(`(?m)^[ \t]+`)
)

// ParsePattern reads a pattern, which may be indented with tabs as it would be in a Go file.
func ParsePattern(source string) (Pattern, error) {
	if len(source) > maxPattern {
		return nil, fmt.Errorf("the snapshot is %d bytes long, and the limit is %d", len(source), maxPattern)
	}
	var hint string
	if strings.Contains(source, "\t") {
		hint = "; a tab counts as four spaces, so indent entries of one list alike"
	}
	source = indentation.ReplaceAllStringFunc(strings.TrimPrefix(source, "\ufeff"), func(s string) string { return strings.ReplaceAll(s, "\t", "    ") })
	var document yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(source))
	if err := decoder.Decode(&document); err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("cannot read the snapshot: %w%s", err, hint)
	}
	// What follows a line that is indented less than the first would be left out silently.
	if err := decoder.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) {
		return nil, errors.New("the snapshot has more than one YAML document, or a line that is indented less than the first")
	}
	if len(document.Content) == 0 || len(document.Content[0].Content) == 0 && document.Content[0].Kind == yaml.SequenceNode {
		return nil, errors.New("the snapshot is empty, so anything would match it")
	}
	var root element
	if err := root.readChildren(document.Content[0]); err != nil {
		return nil, fmt.Errorf("cannot read the snapshot: %w", err)
	}
	return root.children, nil
}

func (e *element) readChildren(list *yaml.Node) error {
	if list.Kind != yaml.SequenceNode {
		return fmt.Errorf(`line %d: expected a list of elements, such as - button "OK"`, list.Line)
	}
	for _, item := range list.Content {
		key, body := item, (*yaml.Node)(nil)
		if item.Kind == yaml.MappingNode && len(item.Content) == 2 {
			key, body = item.Content[0], item.Content[1]
		}
		if key.Kind != yaml.ScalarNode {
			return fmt.Errorf(`line %d: expected one element, such as button "OK"`, item.Line)
		}
		if lost := lostText(key, body); lost != "" {
			return fmt.Errorf("line %d: YAML does not take %s for a text; put the value in quotes", key.Line, lost)
		}
		if key.Value == "/value" && body != nil && e.role != "" {
			if err := e.readBody(body); err != nil {
				return err
			}
			continue
		}
		child := element{line: key.Line, written: key.Value}
		if err := child.readKey(key.Value); err != nil {
			return fmt.Errorf("line %d: %w", key.Line, err)
		}
		if err := child.readBody(body); err != nil {
			return err
		}
		e.children = append(e.children, child)
	}
	return nil
}

// lostText returns what was written as a value, and YAML has read as something else. Any value would match in its place.
func lostText(key, body *yaml.Node) string {
	if body == nil || len(body.Content) > 0 {
		return ""
	}
	comment := cmp.Or(body.LineComment, key.LineComment)
	switch {
	case body.Anchor != "":
		return "&" + body.Anchor
	case body.Style&yaml.TaggedStyle != 0:
		return body.Tag
	case body.Style == 0 && len(comment) > 1 && comment[1] != ' ':
		return comment
	}
	return ""
}

func (e *element) readBody(body *yaml.Node) (err error) {
	switch {
	case body == nil || body.Kind == yaml.ScalarNode && body.Value == "" && body.Style == 0:
		return nil
	case body.Kind != yaml.ScalarNode:
		return e.readChildren(body)
	}
	e.written += ": " + body.Value
	e.value = &text{words: body.Value}
	if body.Style == 0 { // quotes keep slashes as text
		if e.value, err = readText(body.Value); err != nil {
			return fmt.Errorf("line %d: %w", body.Line, err)
		}
	}
	return nil
}

func (e *element) readKey(key string) (err error) {
	m := keySyntax.FindStringSubmatch(key)
	if m == nil {
		return fmt.Errorf(`cannot read %s; write it as role "name" [state]`, key)
	}
	if e.role = m[1]; e.role != generic {
		if err := selector.CheckRole(e.role); err != nil {
			return err
		}
	}
	if strings.HasPrefix(m[2], `"`) {
		e.name = &text{}
		if e.name.words, err = strconv.Unquote(m[2]); err != nil {
			return fmt.Errorf("cannot read the name %s", m[2])
		}
	} else if m[2] != "" {
		if e.name, err = readText(m[2]); err != nil {
			return err
		}
	}
	for _, written := range attributeSyntax.FindAllStringSubmatch(m[3], -1) {
		if err := e.readAttribute(written[1]); err != nil {
			return err
		}
	}
	return nil
}

func (e *element) readAttribute(written string) error {
	name, negated := strings.CutSuffix(strings.TrimSuffix(written, "=true"), "=false")
	i := slices.IndexFunc(attributes, func(a attribute) bool { return a.name == name })
	switch {
	case strings.HasPrefix(name, "ref="): // differs from run to run
	case i < 0:
		return fmt.Errorf("unknown state [%s]; the states are disabled, focused, checked, checked=mixed, selected, expanded, readonly and password", written)
	case negated && attributes[i].state == wire.IsChecked: // it must be unchecked, which a plain button is not
		e.on, e.off = e.on|wire.IsCheckable, e.off|wire.IsChecked|wire.IsMixed
	case negated:
		e.off |= attributes[i].state
	default:
		e.on |= attributes[i].state
	}
	return nil
}

func readText(written string) (*text, error) {
	if len(written) < 3 || written[0] != '/' || written[len(written)-1] != '/' {
		return &text{words: written}, nil
	}
	expression, err := regexp.Compile(written[1 : len(written)-1])
	return &text{expression: expression}, err
}
