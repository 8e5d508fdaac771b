// Package launch starts an app on a private desktop, with the agent inside, and connects to it.
package launch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/sandbox"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
)

const defaultStartTimeout = 30 * time.Second

// Spec says what to start, and how. Only Program is needed.
type Spec struct {
	Program string
	Args    []string
	Env     []string // NAME=value; these beat what the private desktop sets
	Dir     string

	Home     fs.FS
	HomeAt   string
	Locale   string
	TimeZone string
	Display  display.Settings // QTPW_DISPLAY beats its Kind

	StartTimeout time.Duration
	Windowless   bool // ready once the event loop runs
	Listen       bool // the agent also listens for other clients, at App.Endpoint
	Children     bool // the Qt processes that the app starts load the agent too, for App.AwaitChild

	// Prepare may put files into the desktop's private folder, and returns the spec by which to start the program.
	Prepare func(root string, spec Spec) (Spec, error)
	// Ready runs each time that the app has started, before anyone else has its link. Its error fails the start.
	Ready func(context.Context, step.Link) error

	// Output gets each line that the app writes, as it comes, on another goroutine.
	Output func(line string)
	// Progress is told how far a build of the agent is; by default it goes to standard error.
	Progress func(line string)
}

// App is an app that qtpw started, with its private desktop. It is for one goroutine at a time.
type App struct {
	spec    Spec
	path    string
	agents  []agent.Agent
	desktop *sandbox.Sandbox
	display *display.Display
	process *process
	closed  bool
}

// Start starts an app, and returns once it shows a window. The context ends the wait, not the app.
func Start(ctx context.Context, spec Spec) (*App, error) {
	set, err := switches.Read()
	if err != nil {
		return nil, err
	}
	spec.Display.Kind = cmp.Or(set.Display, spec.Display.Kind)
	spec.StartTimeout = cmp.Or(spec.StartTimeout, defaultStartTimeout)
	if err := spec.Display.Check(); err != nil {
		return nil, err
	}
	a := &App{spec: spec}
	if a.path, err = FindProgram(spec.Program); err != nil {
		return nil, err
	}
	if info, err := os.Stat(cmp.Or(spec.Dir, ".")); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("the working folder %s does not exist", spec.Dir)
	}
	if a.desktop, err = sandbox.New(); err != nil {
		return nil, err
	}
	if err := a.open(ctx, set); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

func (a *App) open(ctx context.Context, set switches.Values) (err error) {
	// The keeper comes first: it guards the folder, and it starts while the desktop is furnished.
	if a.process, err = newProcess(a.desktop.Root, a.spec.Output); err != nil {
		return err
	}
	settings := sandbox.Settings{Home: a.spec.Home, HomeAt: a.spec.HomeAt, Locale: a.spec.Locale, TimeZone: a.spec.TimeZone}
	if err := a.desktop.Furnish(settings); err != nil {
		return err
	}
	if a.spec.Prepare != nil {
		if a.spec, err = a.spec.Prepare(a.desktop.Root, a.spec); err != nil {
			return err
		}
	}
	env := a.desktop.Env
	env.Set(a.spec.Env...)
	options := AgentOptions(set, a.spec.Progress)
	supplies, err := a.prepareStart(options)
	if err != nil {
		return err
	}
	env.Set(supplies...)
	agents, err := agent.ForProgram(ctx, a.path, env[agent.LibraryPath], options)
	if err == nil && a.spec.Children {
		agents, err = withOtherMajors(ctx, agents, options)
	}
	if err != nil {
		return err
	}

	waiting, cancel := context.WithTimeout(ctx, max(a.spec.StartTimeout, defaultStartTimeout))
	defer cancel()
	if a.display, err = display.Open(waiting, a.spec.Display, a.desktop.Root); err != nil {
		return err
	}
	env.Set(a.display.Env...)
	env.Set(slices.Concat(a.spec.Env, supplies)...)
	a.agents = agents
	if err := a.invite(agents); err != nil {
		return err
	}
	return a.run(ctx)
}

// AgentOptions says where agents come from, by the switches. A build reports to progress, or to standard error.
func AgentOptions(set switches.Values, progress func(string)) agent.Options {
	if progress == nil {
		progress = onStandardError
	}
	return agent.Options{Kit: set.Qt, Prebuilt: set.Agent, Progress: progress}
}

// invite sets the variables that make Qt load the agent, and that the agent reads in core/launch.cpp.
func (a *App) invite(agents []agent.Agent) error {
	const separator = string(filepath.ListSeparator)
	var dirs []string
	for _, agent := range agents {
		if strings.Contains(agent.Dir, separator) {
			return fmt.Errorf("the agent is in %s, and Qt loads no plugin from a path with %q in it", agent.Dir, separator)
		}
		dirs = append(dirs, agent.Dir)
	}
	env, path := a.desktop.Env, strings.Join(dirs, separator)
	if len(agents) > 0 {
		env.Prepend("QT_PLUGIN_PATH", path, separator)
		env.Prepend("QT_QPA_GENERIC_PLUGINS", "qtpw", ",")
	}
	env.Set("QTPW_AGENT_PATH="+path, "QTPW_AGENT_CONNECT="+a.socket(), "QTPW_AGENT_LAST_WORDS="+a.process.lastWords)
	if a.display.Bare {
		env.Set("QTPW_AGENT_MANAGE_WINDOWS=1")
	}
	if a.spec.Children {
		env.Set("QTPW_AGENT_CHILDREN=1")
	}
	if a.spec.Listen || a.spec.Children {
		env.Set("QTPW_AGENT_LISTEN=" + a.endpointPrefix())
	}
	if len(agents) == 0 || agents[0].Preload == "" {
		return nil
	}
	link := filepath.Join(a.desktop.Root, "preload.so") // LD_PRELOAD takes no path with a space in it
	env.Set("QTPW_AGENT_PRELOAD="+link, "LD_PRELOAD="+strings.TrimPrefix(env["LD_PRELOAD"]+":"+link, ":"))
	env.Prepend("ASAN_OPTIONS", "verify_asan_link_order=0", ":") // or a sanitized app refuses any preload
	return os.Symlink(agents[0].Preload, link)
}

func (a *App) socket() string         { return wire.Address(a.desktop.Root, "launch") }
func (a *App) endpointPrefix() string { return wire.Address(a.desktop.Root, "agent-") }

// Link returns the connection to the app and its process. Restart makes a new one.
func (a *App) Link() step.Link { return step.Link{Conn: a.process.conn, Process: a.process} }

// PID returns the ID of the process that is driven, which may be a child of the program that was started.
func (a *App) PID() int { return a.process.pid }

// Ended is closed once that process has ended. It is for any goroutine.
func (a *App) Ended() <-chan struct{} { return a.process.ended }

// Spec returns what the app was started by.
func (a *App) Spec() Spec { return a.spec }

// HomeDir returns the app's home.
func (a *App) HomeDir() string { return a.desktop.Home }

// DisplayEnv returns the variables, as NAME=value, with which another program reaches the app's display.
func (a *App) DisplayEnv() []string { return a.display.Env }

// Endpoint returns the Unix socket or named pipe on which the agent listens, if Spec.Listen asked for one.
func (a *App) Endpoint() string { return a.endpointPrefix() + strconv.Itoa(a.process.conn.PID) }

// Stop asks the app to quit, and kills what is left of it. The desktop stays.
func (a *App) Stop() { a.process.stop() }

// Restart stops the app if it runs, and starts it again on the same desktop.
func (a *App) Restart(ctx context.Context) error {
	if a.closed {
		return errors.New("the app's home is gone, as its test has ended")
	}
	next, err := newProcess(a.desktop.Root, a.spec.Output)
	if err != nil {
		return err
	}
	a.process.close()
	a.process = next
	return a.run(ctx)
}

// Close stops the app and deletes its desktop.
func (a *App) Close() error {
	a.closed = true
	if a.process != nil {
		defer a.process.close() // its keeper guards the folder until that is gone
		a.process.stop()
	}
	if a.display != nil {
		a.display.Close()
	}
	return a.desktop.Remove()
}
