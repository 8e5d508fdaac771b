// Package stage hosts one QML component.
//
// A host is any program that runs a QML file. It is given Stage.qml, which shows nothing until it is told what to
// present. So a host can start before the component is known, and another program can stand in for qtpw's own.
package stage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/project"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
)

// maxSide is the most device pixels that a component may have on each side.
const maxSide = 16384

// Spec says what to host, and how. Only File is needed.
type Spec struct {
	File          string
	Props         map[string]any
	Width, Height int // 0 for the component's own
	Padding       int
	Background    string // a colour as QML takes it
	Script        string // JavaScript, run in the component's scope once it exists
	WaitFor       string // an expression in that scope, which must come true

	ImportPaths []string
	Stubs       map[string]string // the names of programs to replace, and what each prints
	Host        []string          // a program and its arguments; the stage's path replaces {}, or comes last
	Major       int               // of Qt; 0 for the newest that has a kit
}

// Plan is a spec that has been checked, with all that it needs found or built.
type Plan struct {
	Spec
	Project project.Project
	kit     *agent.Kit // nil with a host of the user's, or a ready-built one
}

// NewPlan checks a spec, and builds qtpw's host if need be.
func NewPlan(ctx context.Context, spec Spec, progress func(string)) (_ *Plan, err error) {
	p := &Plan{Spec: spec}
	if p.File, err = qmlFile(spec.File); err != nil {
		return nil, err
	}
	if err := spec.Check(); err != nil {
		return nil, err
	}
	p.Project = project.Around(p.File)
	if p.ImportPaths, err = folders(spec.ImportPaths); err != nil {
		return nil, err
	}
	if len(spec.Host) > 0 {
		return p, nil
	}
	set, err := switches.Read()
	if err != nil {
		return nil, err
	}
	if set.Agent != "" {
		program, err := agent.ReadyPreviewHost(set.Agent, spec.Major)
		p.Host = []string{program}
		return p, err
	}
	if p.kit, err = chooseKit(spec.Major, set.Qt); err != nil {
		return nil, err
	}
	program, err := p.kit.PreviewHost(ctx, launch.AgentOptions(switches.Values{}, progress).Progress)
	p.Host = []string{program}
	return p, err
}

// Check refuses a spec that no file could honour.
func (s Spec) Check() error {
	switch {
	case min(s.Width, s.Height, s.Padding) < 0:
		return errors.New("the width, the height and the padding cannot be negative")
	case max(s.Width, s.Height, s.Padding) > maxSide || max(s.Width, s.Height)+2*s.Padding > maxSide:
		return fmt.Errorf("each side may have %d pixels at most, with the padding", maxSide)
	case s.Major != 0 && !slices.Contains(agent.Majors, s.Major):
		return fmt.Errorf("there is no host for Qt %d; choose 5 or 6", s.Major)
	case s.Major != 0 && len(s.Host) > 0:
		return errors.New("a host of your own brings its Qt; give a host or a version of Qt, not both")
	}
	for _, name := range slices.Sorted(maps.Keys(s.Stubs)) {
		if name == "" || name == "." || name == ".." || strings.ContainsAny(name, "/\x00") {
			return fmt.Errorf("cannot stub %q: give a program's bare name; only one that is run through PATH can be replaced", name)
		}
	}
	_, err := wire.Plain(s.Props)
	return err
}

func qmlFile(name string) (string, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	switch info, err := os.Stat(path); {
	case name == "":
		return "", errors.New("no QML file was named")
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("the file %s does not exist", path)
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || !strings.EqualFold(filepath.Ext(path), ".qml"):
		return "", fmt.Errorf("%s is not a .qml file", path)
	}
	return path, nil
}

func folders(names []string) (paths []string, _ error) {
	for _, name := range names {
		path, err := filepath.Abs(name)
		if err != nil {
			return nil, err
		} else if info, err := os.Stat(path); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("the import path %s is not a folder", path)
		} else if strings.ContainsRune(path, filepath.ListSeparator) {
			return nil, fmt.Errorf("Qt takes no import path with %q in it, such as %s", filepath.ListSeparator, path) //nolint:staticcheck // a name
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// chooseKit takes the newest kit that has Qt Quick, unless a major version is given.
func chooseKit(major int, prefix string) (*agent.Kit, error) {
	var first *agent.Kit
	var lacks []error
	for _, candidate := range agent.Majors {
		if major != 0 && major != candidate {
			continue
		}
		switch kit, err := agent.KitFor(candidate, prefix); {
		case err != nil:
			lacks = append(lacks, err)
		case slices.Contains(kit.Modules, "Quick"):
			return &kit, nil
		case first == nil:
			first = &kit
		}
	}
	if first == nil {
		return nil, fmt.Errorf("qtpw builds its preview host with a kit of Qt; without one, name a host such as qml: %w", lacks[0])
	}
	return first, nil // whose build says what it lacks
}

func (p *Plan) importPaths() []string { return slices.Concat(p.ImportPaths, p.Project.ImportPaths) }

// HostKey is equal for plans that the same running host can present.
func (p *Plan) HostKey() string {
	return fmt.Sprintf("%q %q %q %q", p.Host, p.importPaths(), p.Stubs, p.Project.ControlsConf)
}
