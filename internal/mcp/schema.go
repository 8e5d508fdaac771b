package mcp

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/qtpw/qtpw/internal/sight"
	"github.com/qtpw/qtpw/internal/snapshot"
)

// schema is that of a tool's arguments.
type schema struct {
	text     json.RawMessage
	resolved *jsonschema.Resolved
}

// The types of arguments that allow less than their Go kind does.
type (
	count        int
	milliseconds int
)

const longestWait = 10 * 60 * 1000

var narrowed = map[reflect.Type]*jsonschema.Schema{
	reflect.TypeFor[count]():             {Type: "integer", Minimum: new(1.0)},
	reflect.TypeFor[milliseconds]():      {Type: "integer", Minimum: new(1.0), Maximum: new(float64(longestWait))},
	reflect.TypeFor[appName]():           {Types: []string{"string", "integer"}},
	reflect.TypeFor[sight.Detail]():      oneOf(sight.Core, sight.Geometry, sight.Everything),
	reflect.TypeFor[sight.Surrounding](): oneOf(sight.Buddy, sight.Parent, sight.Form, sight.Window),
}

func oneOf[S ~string](choices ...S) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, choice := range choices {
		s.Enum = append(s.Enum, string(choice))
	}
	return s
}

// must is for the errors that only a mistake in a tool's declaration can cause.
func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

// schemaOf returns the schema of a value's type, after an edit of each part. A field's tag enum lists its choices.
func schemaOf(value any, edit func(*jsonschema.Schema)) *jsonschema.Schema {
	var visit func(*jsonschema.Schema)
	visit = func(s *jsonschema.Schema) {
		if len(s.Types) == 2 && s.Types[0] == "null" { // a slice or a pointer; some clients take only plain types
			s.Type, s.Types = s.Types[1], nil
		}
		edit(s)
		for _, property := range s.Properties {
			visit(property)
		}
		if s.Items != nil {
			visit(s.Items)
		}
	}
	kind := reflect.TypeOf(value)
	root := must(jsonschema.ForType(kind, &jsonschema.ForOptions{TypeSchemas: narrowed}))
	for _, field := range reflect.VisibleFields(kind) {
		if choices := field.Tag.Get("enum"); choices != "" {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			root.Properties[name].Enum = oneOf(strings.Split(choices, ",")...).Enum
		}
	}
	visit(root)
	return root
}

func inputSchema(value any) *schema {
	s := schemaOf(value, func(*jsonschema.Schema) {})
	return &schema{must(json.Marshal(s)), must(s.Resolve(nil))}
}

// outputSchema is as short as it can be, since every client's context holds it.
func outputSchema(value any) json.RawMessage {
	return must(json.Marshal(schemaOf(value, func(s *jsonschema.Schema) { s.AdditionalProperties, s.Required = nil, nil })))
}

// The validator quotes a value of the wrong type, which may be a password.
var (
	wrongValue = regexp.MustCompile(`(?s)type: .* has type`)
	location   = strings.NewReplacer("validating root: ", "", "validating /properties/", "", "validating ", "")
)

func (s *schema) check(arguments map[string]any) error {
	const longest = 300
	if arguments == nil {
		arguments = map[string]any{}
	}
	err := s.resolved.Validate(arguments)
	if err == nil {
		return nil
	}
	problem := snapshot.Cut(location.Replace(wrongValue.ReplaceAllString(err.Error(), "it has type")), longest)
	names := slices.Clone(s.resolved.Schema().PropertyOrder)
	return errors.New("bad arguments: " + problem + "; this tool takes: " + strings.Join(names, ", "))
}
