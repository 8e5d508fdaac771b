package mcp

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
)

func init() {
	declare(defaultGroup, "",
		onServer(spec{name: "qt_apps", doc: "List the open apps, and the running Qt apps that qt_attach can enter.", output: appList{}}, listApps),
		onServer(spec{
			name: "qt_launch", effect: acts, long: true,
			doc: "Start an app with an empty private home, and return its snapshot. With no arguments, start the last one afresh.",
		}, launchApp),
		onServer(spec{
			name: "qt_attach", effect: adds, long: true,
			doc: "Enter a running app, and return its snapshot. Or make an open app the default for calls that name none.",
		}, attachApp),
		onApp(spec{name: "qt_close", effect: acts, doc: "End a launched app, or let go of an attached one. Its draft stays."}, closeApp),
	)
}

type appList struct {
	Apps []listedApp `json:"apps"`
}

type listedApp struct {
	PID    int      `json:"pid"`
	Name   string   `json:"name"`
	Titles []string `json:"titles,omitempty"`
	State  string   `json:"state"`
}

func listApps(c *call, _ struct{}) (reply, error) {
	s, list, text := c.server, appList{[]listedApp{}}, ""
	add := func(info apps.App, state string) {
		list.Apps = append(list.Apps, listedApp{info.PID, info.Name, info.Titles, state})
		text += info.String() + ": " + state + "\n"
	}
	open := s.running()
	for _, a := range open {
		if s.isDefault(a) {
			add(a.describe(), "open, default")
		} else {
			add(a.describe(), "open")
		}
	}
	if s.mayOpen() == nil {
		others, err := apps.List(c)
		if err != nil {
			return reply{}, err
		}
		for _, info := range others {
			if !hasPID(describeAll(open), info.PID) {
				add(info, "not attached")
			}
		}
	}
	if text == "" {
		text = "No Qt app is running."
	}
	return reply{text: text, data: list}, nil
}

func (s *Server) isDefault(a *app) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.preferred == a
}

type launchArgs struct {
	Program    string            `json:"program,omitempty"`
	Args       []string          `json:"args,omitempty"`
	Env        map[string]string `json:"env,omitempty"`
	Dir        string            `json:"dir,omitempty"`
	Display    string            `json:"display,omitempty" enum:"offscreen,xvfb,wayland,headed"`
	Windowless bool              `json:"windowless,omitempty"`
	Default    bool              `json:"default,omitempty"`
}

func launchApp(c *call, args launchArgs) (reply, error) {
	if args.Program+args.Dir+args.Display == "" && len(args.Args)+len(args.Env) == 0 {
		return relaunch(c)
	}
	if err := c.server.mayOpen(); err != nil {
		return reply{}, err
	}
	if args.Program == "" {
		return reply{}, errors.New("give the program to start")
	}
	spec := launch.Spec{Program: args.Program, Args: args.Args, Dir: args.Dir, Windowless: args.Windowless}
	spec.Display.Kind = display.Kind(args.Display)
	for _, name := range slices.Sorted(maps.Keys(args.Env)) {
		spec.Env = append(spec.Env, name+"="+args.Env[name])
	}
	return c.open(apps.Target{Launch: spec}, args.Default)
}

// relaunch puts a fresh run in the place of the last app that was launched, or of the server's only one.
func relaunch(c *call) (reply, error) {
	s := c.server
	s.mu.Lock()
	var last *app
	for _, a := range s.apps {
		if a.target.Launch.Program != "" || s.config.Only != nil {
			last = a
		}
	}
	s.mu.Unlock()
	if last == nil {
		return reply{}, errors.New("give the program to start")
	}
	leave, err := last.enter(c)
	if err != nil {
		return reply{}, err
	}
	defer leave()
	if err := last.shut(); err != nil {
		return reply{}, err
	}
	return c.open(last.target, s.isDefault(last))
}

func (c *call) open(target apps.Target, asDefault bool) (reply, error) {
	c.progress("opening the app")
	target.Launch.Progress = c.progress
	a, err := c.server.open(c, target)
	if err != nil {
		return reply{}, err
	}
	return a.introduce(c, asDefault)
}

// introduce returns who an app is and what it shows.
func (a *app) introduce(c *call, asDefault bool) (reply, error) {
	leave, err := a.enter(c)
	if err != nil {
		return reply{}, err
	}
	defer leave()
	if asDefault {
		a.server.mu.Lock()
		a.server.preferred = a
		a.server.mu.Unlock()
	}
	info := a.describe()
	shown, err := snapshotOf(c, a, snapshotArgs{})
	if err != nil {
		shown.text = "The app is open, but " + err.Error()
	}
	return reply{text: fmt.Sprintf("# %s, pid %d, Qt %s\n%s", strings.Trim(strconv.Quote(info.Name), `"`), info.PID, info.Qt, shown.text)}, nil
}

type attachArgs struct {
	appArg
	Endpoint string `json:"endpoint,omitempty" jsonschema:"as qtpw run prints it"`
	Default  bool   `json:"default,omitempty"`
}

func attachApp(c *call, args attachArgs) (reply, error) {
	s := c.server
	if (strings.TrimSpace(string(args.App)) == "") == (args.Endpoint == "") {
		return reply{}, errors.New("give one of app and endpoint; qt_apps lists the running apps")
	}
	open := s.running()
	candidates := describeAll(open)
	if s.mayOpen() == nil && args.App != "" {
		others, err := apps.List(c)
		if err != nil {
			return reply{}, err
		}
		candidates = append(candidates, slices.DeleteFunc(others, func(info apps.App) bool { return hasPID(candidates, info.PID) })...)
	}
	target := apps.Target{Name: string(args.App), Endpoint: args.Endpoint}
	if fitting := apps.Matching(candidates, target.Name); len(fitting) > 0 && args.App != "" {
		pid, err := c.oneOf(fitting, "give the pid of one")
		if err != nil {
			return reply{}, err
		}
		if i := slices.IndexFunc(open, func(a *app) bool { return a.describe().PID == pid }); i >= 0 {
			return open[i].introduce(c, args.Default)
		}
		target = apps.Target{PID: pid}
	}
	if err := s.mayOpen(); err != nil {
		return reply{}, err
	}
	return c.open(target, args.Default)
}

func closeApp(_ *call, a *app, _ appArg) (reply, error) {
	if a.Launched == nil {
		return reply{text: "Let go of " + a.describe().String() + ", which goes on running."}, a.shut()
	}
	return reply{text: "Closed " + a.describe().String() + "."}, a.shut()
}
