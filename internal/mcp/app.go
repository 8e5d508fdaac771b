package mcp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/qtpw/qtpw/internal/apps"
	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/draft"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/sight"
)

// app is an app that the server has opened.
type app struct {
	*apps.Opened
	server  *Server
	target  apps.Target
	ask     choose.Ask // its replies hold no password
	watcher *sight.Watcher
	draft   *draft.Draft
	shut    func() error // ends it or lets go of it, once
	isShut  atomic.Bool

	recordings recordings

	// The server's mutex guards these.
	info     apps.App
	numbers  map[int]int   // the server's refs, by the agent's
	lastCall chan struct{} // closed when the last call in its queue has ended
}

// open connects to an app, and starts it first if the target says so.
func (s *Server) open(ctx context.Context, target apps.Target) (*app, error) {
	opened, err := target.Open(ctx)
	if err != nil {
		return nil, err
	}
	return s.adopt(opened, target)
}

// adopt takes charge of an app. The target is how it was opened.
func (s *Server) adopt(opened *apps.Opened, target apps.Target) (*app, error) {
	session, link := opened.Session, opened.Session.Link()
	for _, known := range s.running() {
		if same := known.Session.Link(); !link.Elsewhere && !same.Elsewhere && same.Conn.PID == link.Conn.PID ||
			link.Elsewhere && same.Process != nil && known.target.Endpoint == target.Endpoint {
			return known, opened.Close() // reached a second time, by its endpoint
		}
	}
	if target.Name != "" { // the name may fit another app later
		target.Name, target.PID = "", link.Conn.PID
	}
	session.AddSecret(s.config.Token)
	a := &app{
		Opened: opened, server: s, target: target, ask: sight.Scrubbed(session, session.Query), watcher: sight.Watch(session),
		numbers: map[int]int{}, lastCall: make(chan struct{}),
	}
	close(a.lastCall)
	a.shut = sync.OnceValue(func() error {
		a.isShut.Store(true)
		return errors.Join(a.recordings.stopAll(), opened.Close())
	})
	if link.Elsewhere {
		// Apps are told apart by pid, and two devices may have the same one, as may a process here.
		const beyondPIDs = 10_000_000
		a.info = apps.App{PID: beyondPIDs + int(s.remotes.Add(1)), Name: target.Endpoint}
	} else {
		a.info = apps.Identify(link.Conn.PID)
	}
	a.info.Qt = link.Conn.Qt
	a.draft = draft.New(startOf(opened, target.Launch), session.Scrub)
	if err := a.watcher.Note(); err != nil {
		return nil, errors.Join(err, a.shut())
	}
	a.info.Titles = a.watcher.Titles()
	s.mu.Lock()
	s.apps = append(s.apps, a)
	s.mu.Unlock()
	s.draftChanged(a)
	return a, nil
}

// startOf returns a test that starts the same app afresh, as far as that can be known.
func startOf(opened *apps.Opened, spec launch.Spec) codegen.Test {
	link := opened.Session.Link()
	if opened.Launched != nil {
		return codegen.Test{Launch: spec, Home: opened.Launched.HomeDir()}
	}
	if !link.Elsewhere {
		if spec, err := codegen.SpecOf(link.Conn.PID); err == nil {
			return codegen.Test{Launch: spec}
		}
	}
	return codegen.Test{Start: codegen.Connect}
}

// mayOpen refuses when the server is confined to one app.
func (s *Server) mayOpen() error {
	if s.config.Only == nil {
		return nil
	}
	return errors.New("this server was started for one app, and reaches no other; qt_launch with no arguments opens that app afresh")
}

func (a *app) runs() bool {
	process := a.Session.Link().Process
	return !a.isShut.Load() && (process == nil || process.Exit(0) == nil)
}

// running returns the open apps that have not ended.
func (s *Server) running() []*app {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.apps), func(a *app) bool { return !a.runs() })
}

// describe returns the app's pid, name and titles.
func (a *app) describe() apps.App {
	a.server.mu.Lock()
	defer a.server.mu.Unlock()
	return a.info
}

// enter joins the app's queue, and returns once the calls before have left it.
func (a *app) enter(c *call) (leave func(), _ error) {
	mine := make(chan struct{})
	a.server.mu.Lock()
	before := a.lastCall
	a.lastCall = mine
	a.server.mu.Unlock()
	c.placed()
	leave = func() {
		a.server.mu.Lock()
		defer a.server.mu.Unlock()
		a.info.Titles = a.watcher.Titles()
		close(mine)
	}
	select {
	case <-before:
		return leave, nil
	case <-c.Done():
		go func() {
			<-before
			leave()
		}()
		return nil, c.Err()
	}
}

// changes returns what has changed since the last reply, or why the app cannot tell.
func (a *app) changes() string {
	text, err := a.watcher.Changes(a.name)
	if err == nil {
		return text
	}
	if process := a.Session.Link().Process; process != nil {
		if exit := process.Exit(0); exit != nil && exit.Signal == "" {
			return fmt.Sprintf("the app exited with status %d\n", exit.Code)
		}
	}
	return "a look at the app afterwards " + a.Session.Scrub(err.Error()) + "\n"
}
