package qt

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/qtpw/qtpw/internal/stage"
	"github.com/qtpw/qtpw/internal/step"
)

// Preview hosts one QML file, whose root is an Item, a Popup or a Window, on a private desktop. It returns once the
// component shows. Imports, qmldir files and singletons resolve as in the file's project.
//
// An item gets a window of its own size, whose title is the file's name. Besides its own options Preview takes those
// of [Launch], such as [Scale], [Display] and [Env].
func Preview(t T, qmlFile string, options ...Option) *App {
	t.Helper()
	call := fmt.Sprintf("Preview(%q)", qmlFile)
	spec := &stage.Spec{File: qmlFile, Props: map[string]any{}, Stubs: map[string]string{}}
	c := configure(t, append([]Option{func(c *config) error { c.preview = spec; return nil }}, options...))
	plan, err := stage.NewPlan(contextOf(t), *spec, c.spec.Progress)
	if err != nil {
		c.neverStarted(t, call, err)
	}
	p := &preview{}
	p.host, c.spec = plan.NewHost(c.spec)
	c.spec.Ready = func(ctx context.Context, link step.Link) (err error) {
		p.shown, err = p.host.Present(ctx, plan, link, c.timeout)
		return err
	}
	app := start(t, c, call)
	app.life.preview = p
	return app
}

// preview is what an App that hosts a component knows of it.
type preview struct {
	host  *stage.Host
	shown stage.Shown
}

func (a *App) previewed(method string) *preview {
	a.T().Helper()
	if a.life.preview == nil {
		a.root.Refuse(errors.New(method + "() is for an app that Preview started"))
	}
	return a.life.preview
}

// Component finds the root of the QML file that [Preview] hosts.
func (a *App) Component() Locator {
	a.T().Helper()
	return Locator(a.root.Then(a.previewed("Component").shown.Root...))
}

// StubCalls returns the attempts so far to run a program that [Stub] replaces, each as its name and its arguments.
func (a *App) StubCalls() [][]string {
	a.T().Helper()
	return a.previewed("StubCalls").host.StubCalls()
}

func previewSetting(name string, set func(*stage.Spec)) Option {
	return func(c *config) error {
		if c.preview == nil {
			return fmt.Errorf("%s is an option of Preview alone", name)
		}
		set(c.preview)
		return nil
	}
}

// Props sets properties of a previewed component as it is created, required ones too.
// A name may lead into a group, as "font.bold" does.
func Props(props map[string]any) Option {
	return previewSetting("Props", func(s *stage.Spec) { maps.Copy(s.Props, props) })
}

// Size sets the size of a previewed component, in logical pixels; 0 leaves a side as it is.
// A side that has no size, or that follows its parent, is 640 wide or 480 high.
func Size(width, height int) Option {
	return previewSetting("Size", func(s *stage.Spec) { s.Width, s.Height = width, height })
}

// Padding leaves room around a previewed item, in logical pixels.
func Padding(pixels int) Option {
	return previewSetting("Padding", func(s *stage.Spec) { s.Padding = pixels })
}

// Background sets the colour of a preview's window, as QML writes it, such as "#202020". An item's is white.
func Background(color string) Option {
	return previewSetting("Background", func(s *stage.Spec) { s.Background = color })
}

// ImportPath adds folders in which a preview looks for QML modules, ahead of those of its project.
func ImportPath(dirs ...string) Option {
	return previewSetting("ImportPath", func(s *stage.Spec) { s.ImportPaths = append(s.ImportPaths, dirs...) })
}

// Script runs JavaScript in a previewed component's scope, where its ids are known, before [Preview] returns.
func Script(code string) Option {
	return previewSetting("Script", func(s *stage.Spec) { s.Script += code + "\n;" })
}

// WaitFor makes [Preview] wait, for a step's time at most, until an expression in the component's scope is true.
func WaitFor(expression string) Option {
	return previewSetting("WaitFor", func(s *stage.Spec) { s.WaitFor = expression })
}

// Stub replaces a program on a preview's PATH with one that prints this output. [App.StubCalls] lists its calls.
func Stub(program, output string) Option {
	return previewSetting("Stub", func(s *stage.Spec) { s.Stubs[program] = output })
}

// Host runs a preview in another program than qtpw's own, for one that brings its own QML types. The program must run
// the QML file whose path replaces {} in its arguments, or else follows them: Host("quickshell", "--path").
func Host(program string, args ...string) Option {
	return previewSetting("Host", func(s *stage.Spec) { s.Host = append([]string{program}, args...) })
}

// Major runs a preview on Qt 5 or on Qt 6. The default is the newest that has a kit.
func Major(version int) Option {
	return previewSetting("Major", func(s *stage.Spec) { s.Major = version })
}
