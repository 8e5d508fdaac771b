package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/preview"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/verb"
)

func init() { register(newPreviewCommand) }

func newPreviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "preview FILE.qml -o OUT.png [flags] [-- HOST ARGS...]",
		Short: "Render one QML component to a picture",
		Long: `Render one QML file, whose root is an Item, a Popup or a Window, on a private desktop. Its imports resolve as in
its project. The picture is taken once two frames are equal; QML's warnings are printed with their file and line.

Several states, or a list of sets of properties, make a contact sheet. A command after -- is the host in place of
qtpw's own: it must run the QML file whose path replaces {} in its arguments, or else follows them.`,
		Example: `  qtpw preview Card.qml -o card.png --prop title=Inbox --prop unread=3 --padding 16
  qtpw preview Key.qml -o keys.png --state normal,hovered,pressed --props '[{"text": "A"}, {"text": "Enter"}]'
  qtpw preview Card.qml -o card.png --watch
  qtpw preview Bar.qml -o bar.png --stub hyprctl -- quickshell --path`,
	}
	flags, out := addPreviewFlags(command), addJSONFlag(command)
	output := command.Flags().StringP("output", "o", "", "the .png `file` to write")
	watch := command.Flags().Bool("watch", false, "render again whenever a file of the project changes")
	command.RunE = func(command *cobra.Command, args []string) error {
		request, err := flags.request(splitAtDash(command, args))
		if err == nil && !strings.EqualFold(filepath.Ext(*output), ".png") {
			err = errors.New("name the picture to write, as -o OUT.png")
		}
		if err != nil {
			return usageError(command, "%w", err)
		}
		hosts := &preview.Hosts{Warm: *watch}
		defer hosts.Close()
		render := func() error { return renderPreview(hosts, request, *output, out) }
		if !*watch {
			return render()
		}
		return preview.Watch(command.Context(), request, *output, func() error {
			// A mistake in the file is what the next edit mends.
			if err := render(); err != nil && command.Context().Err() == nil {
				report(command, err)
			}
			return nil
		})
	}
	return command
}

func renderPreview(hosts *preview.Hosts, request preview.Request, output string, out *printer) error {
	result, err := hosts.Render(out.command.Context(), request)
	if err != nil {
		return err
	}
	if err := picture.Save(output, result.Image); err != nil {
		return err
	}
	return out.print(struct {
		File string `json:"file"`
		*preview.Result
	}{output, result}, output+": "+result.String())
}

// previewFlags fills in a request.
type previewFlags struct {
	given preview.Request
	props map[string]any // from --prop, which beats --props
}

func addPreviewFlags(command *cobra.Command) *previewFlags {
	f := &previewFlags{props: map[string]any{}}
	r, flags := &f.given, command.Flags()
	r.Props, r.Stubs = map[string]any{}, map[string]string{}
	flags.Func("prop", "set a property, as `NAME=VALUE`; a value that is not JSON is a text", f.addProp)
	flags.Func("props", "set properties, from `JSON` or a file of it: an object, or a list of them for a contact sheet", f.addProps)
	flags.IntVar(&r.Width, "width", 0, "the component's width, in logical `pixels`")
	flags.IntVar(&r.Height, "height", 0, "the component's height, in logical `pixels`")
	flags.Float64Var(&r.Scale, "scale", 1, "device pixels for each logical one, a `factor` from 1 to 4")
	flags.IntVar(&r.Padding, "padding", 0, "room around the component, in logical `pixels`")
	flags.StringVar(&r.Background, "background", "", "the `colour` behind the component, or transparent (default white)")
	flags.StringArrayVarP(&r.ImportPaths, "import", "I", nil, "look for QML modules in this `folder` too")
	flags.StringVar(&r.Script, "script", "", "run this `JavaScript` in the component's scope first")
	flags.StringVar(&r.WaitFor, "wait-for", "", "wait until this `expression` is true")
	flags.DurationVar(&r.Timeout, "timeout", 0, "how long to wait for that, or for a state (default 5s)")
	flags.StringSliceVar(&r.States, "state", nil, "show it in these `states`: "+strings.Join(preview.States, ", ")+", or its own")
	flags.Func("target", "the `selector` of what takes the state (default: the component)", func(text string) (err error) {
		r.Target, err = selector.ParseAny(text)
		return err
	})
	flags.Func("stub", "replace the program `NAME[=OUTPUT]` on PATH, and report attempts to run it", func(text string) error {
		name, printed, _ := strings.Cut(text, "=")
		r.Stubs[name] = printed
		return nil
	})
	flags.StringArrayVar(&r.Env, "env", nil, "set a variable for the host, as `NAME=VALUE`, such as QT_QUICK_CONTROLS_STYLE=Material")
	flags.IntVar(&r.Major, "qt", 0, "the major `version` of Qt: 5 or 6 (default: the newest that has a kit)")
	flags.StringVar((*string)(&r.Display), "display", "", "the `kind` of display: offscreen or xvfb (default: xvfb only for effects that need it)")
	flags.BoolVar(&r.Lint, "lint", false, "print qmllint's findings even if QML has no complaint")
	return f
}

func (f *previewFlags) addProp(text string) error {
	name, value, found := strings.Cut(text, "=")
	if !found || name == "" {
		return errors.New("want NAME=VALUE")
	}
	args, err := verb.SetProperty.Parse([]string{name, value})
	if err == nil {
		f.props[name] = args[1]
	}
	return err
}

func (f *previewFlags) addProps(text string) (err error) {
	data := bytes.TrimSpace([]byte(text))
	if !bytes.ContainsAny(data[:min(1, len(data))], "{[") {
		if data, err = os.ReadFile(text); err == nil {
			data, err = asUTF8(data)
		}
		if err != nil {
			return err
		}
	}
	var sets []map[string]any
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) {
		err = json.Unmarshal(data, &f.given.Props)
	} else if err = json.Unmarshal(data, &sets); err == nil && len(sets) == 0 {
		err = errors.New("the list is empty")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	}
	if err != nil {
		return fmt.Errorf("want a JSON object, or a list of them: %w", err)
	}
	f.given.PropSets = append(f.given.PropSets, sets...)
	return nil
}

func (f *previewFlags) request(words, host []string) (preview.Request, error) {
	r := f.given
	if len(words) != 1 {
		return r, errors.New("give one QML file")
	}
	r.File, r.Host, r.Display = words[0], host, display.Kind(strings.ToLower(string(r.Display)))
	r.Props = maps.Clone(f.props)
	for name, value := range f.given.Props {
		if _, set := r.Props[name]; !set {
			r.Props[name] = value
		}
	}
	return r, r.Check()
}
