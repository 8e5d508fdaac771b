package mcp

import (
	"maps"
	"slices"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/preview"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/stage"
)

func init() {
	declare("preview", "render one QML component",
		onServer(spec{
			name: "qt_preview", effect: acts, long: true,
			doc: "Render one QML file, as it is now, and return the picture with QML's warnings. Its imports resolve as in " +
				"its project. Several propSets or states make a contact sheet.",
		}, renderPreview),
	)
}

type previewArgs struct {
	File        string            `json:"file" jsonschema:"whose root is an Item, a Popup or a Window"`
	Props       map[string]any    `json:"props,omitempty" jsonschema:"required ones too"`
	PropSets    []map[string]any  `json:"propSets,omitempty" jsonschema:"a picture for each, on top of props"`
	States      []string          `json:"states,omitempty" jsonschema:"normal, hovered, pressed, focused, disabled, or its own"`
	Target      string            `json:"target,omitempty" jsonschema:"the selector of what takes the state"`
	Width       count             `json:"width,omitempty"`
	Height      count             `json:"height,omitempty"`
	Scale       float64           `json:"scale,omitempty"`
	Padding     int               `json:"padding,omitempty"`
	Background  string            `json:"background,omitempty"`
	ImportPaths []string          `json:"importPaths,omitempty"`
	Script      string            `json:"script,omitempty" jsonschema:"JavaScript to run in its scope first"`
	WaitFor     string            `json:"waitFor,omitempty" jsonschema:"an expression that must come true"`
	Timeout     milliseconds      `json:"timeout,omitempty"`
	Stubs       map[string]string `json:"stubs,omitempty" jsonschema:"programs to replace on PATH, and what each prints"`
	Env         map[string]string `json:"env,omitempty"`
	Host        []string          `json:"host,omitempty" jsonschema:"a command that runs a QML file, in place of qtpw's own"`
	Qt          int               `json:"qt,omitempty" jsonschema:"5 or 6"`
	Display     string            `json:"display,omitempty" enum:"offscreen,xvfb"`
	Lint        bool              `json:"lint,omitempty"`
	Path        string            `json:"path,omitempty" jsonschema:"also write it at full size to this new .png"`
}

func (a previewArgs) request() (r preview.Request, err error) {
	r = preview.Request{
		Spec: stage.Spec{
			File: a.File, Props: a.Props, Width: int(a.Width), Height: int(a.Height), Padding: a.Padding, Background: a.Background,
			Script: a.Script, WaitFor: a.WaitFor, ImportPaths: a.ImportPaths, Stubs: a.Stubs, Host: a.Host, Major: a.Qt,
		},
		PropSets: a.PropSets, States: a.States, Scale: a.Scale, Display: display.Kind(a.Display), Timeout: a.Timeout.duration(), Lint: a.Lint,
	}
	for _, name := range slices.Sorted(maps.Keys(a.Env)) {
		r.Env = append(r.Env, name+"="+a.Env[name])
	}
	if a.Target != "" {
		r.Target, err = selector.ParseAny(a.Target)
	}
	return r, err
}

func renderPreview(c *call, args previewArgs) (reply, error) {
	if err := c.server.mayOpen(); err != nil {
		return reply{}, err
	}
	request, err := args.request()
	if err != nil {
		return reply{}, err
	}
	request.Progress = c.progress
	result, err := c.server.previews.Render(c, request)
	if err != nil {
		return reply{}, err
	}
	if args.Path != "" {
		err = c.server.write(args.Path, picture.PNG(result.Image))
	}
	return reply{text: result.String(), image: result.Image}, err
}
