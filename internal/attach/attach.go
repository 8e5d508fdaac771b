// Package attach connects to an app that is already running: by loading the agent into it, or at an endpoint where its
// agent listens. Closing the link's connection leaves the app running.
package attach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/inject"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/registry"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	defaultTimeout = 30 * time.Second
	pollInterval   = 20 * time.Millisecond

	// These two are in agent/core/attach.cpp.
	entryPoint = "qtpw_attach"
	noApp      = inject.Failure("no QGuiApplication")
)

// Options adjusts how an app is reached. The zero value will do.
type Options struct {
	// Timeout is how long the app gets to answer; 30 s by default. Building the agent does not count.
	Timeout time.Duration
	// Progress is told how far a build of the agent is; by default it goes to standard error.
	Progress func(line string)
}

// Enter connects to the app with this pid. It injects the agent, unless the app's agent is in the registry.
func Enter(ctx context.Context, pid int, options Options) (step.Link, error) {
	if endpoint := registry.Endpoint(pid); endpoint != "" {
		return Dial(ctx, endpoint, options)
	}
	who := describe(pid)
	link, err := enter(ctx, pid, options)
	if err != nil {
		return step.Link{}, fmt.Errorf("cannot attach to %s: %w", who, err)
	}
	return link, nil
}

func enter(ctx context.Context, pid int, options Options) (step.Link, error) {
	listener, err := registry.Listen()
	if err != nil {
		return step.Link{}, err
	}
	defer func() { _ = listener.Close() }()
	socket := listener.Address()

	timeout := cmp.Or(options.Timeout, defaultTimeout)
	qt, err := awaitQt(ctx, pid, socket, timeout)
	if err != nil {
		return step.Link{}, err
	}
	library, err := agentFor(ctx, qt, options)
	if err != nil {
		return step.Link{}, err
	}

	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	process := watch(pid)
	call := inject.Call{Library: library, Function: entryPoint, Argument: socket}
	for err = inject.Run(ctx, pid, call); errors.Is(err, noApp) && isStarting(pid) && pause(ctx); {
		err = inject.Run(ctx, pid, call)
	}
	if errors.Is(err, noApp) {
		return step.Link{}, errors.New("it has loaded Qt but has made no QGuiApplication, so it has no windows; attach once it shows one")
	}
	var conn *wire.Conn
	if err == nil {
		conn, err = accept(ctx, listener, process)
	}
	if err != nil {
		return step.Link{}, process.explain(ctx, err, timeout)
	}
	return step.Link{Conn: conn, Process: process}, nil
}

// agentFor returns the library to load. An agent that is in the app already serves, whatever its build: the modules of
// a second one would bind to the first, and the greeting tells whether it speaks our protocol.
func agentFor(ctx context.Context, qt Qt, options Options) (string, error) {
	if qt.HasAgent {
		return agent.LibraryName, nil
	}
	set, err := switches.Read()
	if err != nil {
		return "", err
	}
	built, err := agent.ForLibrary(ctx, qt.Core, launch.AgentOptions(set, options.Progress))
	return built.Library(), err
}

func accept(ctx context.Context, listener *wire.Listener, process *process) (*wire.Conn, error) {
	waiting, stop := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for process.Exit(0) == nil && pause(waiting) { //nolint:revive // the condition does the waiting
		}
		_ = listener.Close()
	})
	socket, _, err := listener.Accept()
	stop()
	watcher.Wait()
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return greet(ctx, socket)
}

func greet(ctx context.Context, socket wire.Socket) (*wire.Conn, error) {
	stop := context.AfterFunc(ctx, func() { _ = socket.Close() })
	conn, err := wire.Open(socket, time.Time{})
	if !stop() {
		return nil, ctx.Err()
	}
	return conn, err
}

// pause waits a moment, and reports whether there is time left.
func pause(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pollInterval):
		return true
	}
}
