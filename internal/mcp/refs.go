package mcp

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/find"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/wire"
)

// origin is the element that a ref was given to. Each agent counts from 1, so the server numbers elements itself: a
// ref from one app, or from an earlier run of it, can never name something in another.
type origin struct {
	app  *app
	node wire.Node
	menu selector.Selector // the path that opens its menus, for an entry that a search has found
}

// name returns the server's ref for an element.
func (a *app) name(node wire.Node) int {
	s := a.server
	s.mu.Lock()
	defer s.mu.Unlock()
	if a.numbers[node.Ref] == 0 {
		s.refs = append(s.refs, origin{app: a})
		a.numbers[node.Ref] = len(s.refs)
	}
	s.refs[a.numbers[node.Ref]-1].node = wire.Node{Ref: node.Ref, Role: node.Role, Name: node.Name}
	return a.numbers[node.Ref]
}

// nameHit is name for what a search has found.
func (a *app) nameHit(hit find.Hit) int {
	ref := a.name(hit.Node)
	if hit.Locator.Uses(selector.Menu) {
		a.server.mu.Lock()
		defer a.server.mu.Unlock()
		a.server.refs[ref-1].menu = hit.Locator
	}
	return ref
}

func (s *Server) originOf(ref int) (origin, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ref < 1 || ref > len(s.refs) {
		return origin{}, fmt.Errorf("no reply has given the ref e%d; take a snapshot", ref)
	}
	return s.refs[ref-1], nil
}

func parseTarget(target string) (selector.Selector, error) {
	if strings.TrimSpace(target) == "" {
		return nil, nil
	}
	parsed, err := selector.ParseAny(target)
	if err == nil && (parsed[1:].Uses(selector.Ref) || parsed[0].Inner.Uses(selector.Ref)) {
		return nil, errors.New("a ref can only stand at the start of a target")
	}
	return parsed, err
}

// ownerOf returns the app of the ref that a target starts with, or nil.
func (s *Server) ownerOf(target string) *app {
	parsed, _ := parseTarget(target)
	if len(parsed) == 0 || parsed[0].Kind != selector.Ref {
		return nil
	}
	from, _ := s.originOf(parsed[0].Numbers[0])
	return from.app
}

// aim is a target in two forms, which differ only where it starts with a ref.
type aim struct {
	exact   selector.Selector // finds that very element, and no later one in its place
	lasting selector.Selector // finds it in another run of the app
}

func (t aim) hasRef() bool { return t.exact.Uses(selector.Ref) }

// aimAt reads a target. A stale ref is an error.
func (a *app) aimAt(target string) (aim, error) {
	parsed, err := parseTarget(target)
	if err != nil || !parsed.Uses(selector.Ref) {
		return aim{parsed, parsed}, err
	}
	ref := parsed[0].Numbers[0]
	from, err := a.server.originOf(ref)
	switch {
	case err != nil:
		return aim{}, err
	case !from.app.runs():
		return aim{}, fmt.Errorf("the ref e%d is stale: its app, %s, has ended or was closed", ref, from.app.describe())
	case from.app != a:
		return aim{}, fmt.Errorf("the ref e%d is of another app: %s", ref, from.app.describe())
	}
	t, err := a.aimFrom(selector.OfRef(from.node.Ref).Then(parsed[1:]...))
	if errors.Is(err, choose.ErrGone) {
		return aim{}, fmt.Errorf("the ref e%d is stale: the %s is gone; use a selector, or a ref from a new snapshot",
			ref, a.Session.Scrub(snapshot.Name(from.node)))
	}
	if from.menu != nil {
		t.exact, t.lasting = from.menu.Then(parsed[1:]...), from.menu.Then(parsed[1:]...)
	}
	return t, err
}

// aimFrom completes a selector that starts with one of the agent's refs.
func (a *app) aimFrom(exact selector.Selector) (aim, error) {
	best, err := choose.Best(a.ask, exact[0].Numbers[0])
	if !best.Uses(selector.Nth) {
		// As the ref itself, the locator is to match only while the element shows. An index counts the hidden ones too.
		best = slices.DeleteFunc(best, func(part selector.Part) bool { return part.Kind == selector.Hidden })
	}
	return aim{exact, best.Then(exact[1:]...)}, err
}
