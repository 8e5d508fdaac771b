//go:build corpus

package corpus

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
)

var interactive = []string{
	"button", "checkbox", "radio", "switch", "textbox", "combobox", "option", "spinbutton", "slider", "listitem",
	"treeitem", "row", "cell", "columnheader", "rowheader", "tab", "menuitem", "link",
}

type totals struct {
	sync.Mutex
	swept, network, menus int
	locators, indexed     map[bool]int // by whether they are of cells, which a few pictures have by the thousand
	cannotRun             []string
}

func (s *totals) add(change func()) {
	s.Lock()
	defer s.Unlock()
	change()
}

func TestCorpus(t *testing.T) {
	programs := guiPrograms(t)
	require.Greater(t, len(programs), 200)
	sum := totals{locators: map[bool]int{}, indexed: map[bool]int{}}
	t.Cleanup(func() {
		slices.Sort(sum.cannotRun)
		fmt.Printf("Cannot run here, with or without qtpw:\n  %s\n", strings.Join(sum.cannotRun, "\n  "))
		fmt.Printf("%d programs: %d swept, %d use the network, %d cannot run here\n", len(programs), sum.swept, sum.network, len(sum.cannotRun))
		fmt.Printf("%d locators of cells, of which %d needed an index\n", sum.locators[true], sum.indexed[true])
		fmt.Printf("%d other locators, of which %d needed an index\n", sum.locators[false], sum.indexed[false])
		fmt.Printf("%d menus opened and closed\n", sum.menus)
	})
	for _, p := range programs {
		if p.usesNetwork() {
			sum.network++
			continue
		}
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			launched, err := sweep(t, p, qt.Offscreen, &sum)
			if !launched && !showsNoWindow(err) { // OpenGL needs a real display
				launched, err = sweep(t, p, qt.Xvfb, &sum)
			}
			if !launched {
				how, ends := p.endsByItself(t)
				if ends || showsNoWindow(err) {
					sum.add(func() { sum.cannotRun = append(sum.cannotRun, p.name+": "+snapshot.Cut(how, 120)) })
					return
				}
			}
			require.NoError(t, err)
			sum.add(func() { sum.swept++ })
		})
	}
}

// showsNoWindow is true of a program that idles or ends well without one. A frozen one gets another message.
func showsNoWindow(err error) bool {
	return regexp.MustCompile("showed no window within|made no QGuiApplication|status 0 before it showed").MatchString(err.Error())
}

func sweep(t *testing.T, p program, display qt.DisplayKind, sum *totals) (launched bool, _ error) {
	err := qt.Run(t.Context(), func(run qt.T) {
		app := qt.Launch(run, p.path, qt.Display(display), qt.Dir(workFolder(t)), qt.StartTimeout(10*time.Second), qt.Timeout(15*time.Second))
		require.NotEmpty(run, app.Snapshot())
		launched = true
		s := sweeper{app, step.Target(app.Tray()).Session(), sum}
		s.checkLocators(nil)
		s.openMenus(nil)
	})
	return launched, err
}

type sweeper struct {
	app     *qt.App
	session *step.Session
	sum     *totals
}

func (s sweeper) ask(request wire.Request) []wire.Node {
	reply, err := s.session.Query(request)
	require.NoError(s.app.T(), err)
	return reply.Nodes
}

// checkLocators proves that the text of each chosen locator names its element alone.
func (s sweeper) checkLocators(within selector.Selector) {
	for _, node := range s.ask(wire.Request{Op: "tree", Selector: within, Args: []any{1000, 100_000}, Fields: wire.WithIdentity}) {
		if !slices.Contains(interactive, node.Role) {
			continue
		}
		best, problem := s.prove(node)
		// In a demo that changes by itself, an element may go or change between the choice and the proof.
		for tries := 0; problem != nil && tries < 3; tries++ {
			if len(s.ask(wire.Request{Op: "readAll", Selector: selector.Selector{selector.ByNumber(selector.Ref, node.Ref)}, Args: []any{1}})) == 0 {
				problem, best = nil, nil
				break
			}
			best, problem = s.prove(node)
		}
		require.NoError(s.app.T(), problem, snapshot.Describe(node))
		if best != nil {
			s.sum.add(func() {
				if s.sum.locators[node.Role == "cell"]++; best.Uses(selector.Nth) || best.Uses(selector.Cell) {
					s.sum.indexed[node.Role == "cell"]++
				}
			})
		}
	}
}

func (s sweeper) prove(node wire.Node) (selector.Selector, error) {
	best, err := choose.Best(s.session.Query, node.Ref)
	if err != nil {
		return nil, err
	}
	parsed, err := selector.Parse(best.String())
	if err != nil {
		return nil, err
	}
	found := s.ask(wire.Request{Op: "readAll", Selector: parsed, Args: []any{2}, Aside: true})
	if len(found) != 1 || found[0].Ref != node.Ref {
		return nil, errors.New(best.String() + " names something else")
	}
	return best, nil
}

// openMenus opens each menu of the menu bars, or each below the end of a path, and closes it again.
func (s sweeper) openMenus(path []string) {
	entries := selector.Selector{selector.ByRole("menubar"), selector.ByRole("menuitem")}
	if path != nil {
		entries = selector.Selector{selector.ByRole("menu"), selector.ByNumber(selector.Nth, -1), selector.ByRole("menuitem")}
	}
	for _, entry := range s.ask(wire.Request{Op: "readAll", Selector: entries, Args: []any{1000}}) {
		if entry.States&(wire.IsExpandable|wire.IsDisabled) != wire.IsExpandable || s.isBehindModal() {
			continue
		}
		below := append(slices.Clip(path), entry.Name)
		menus := s.app.GetByRole("menu")
		s.app.Locator(fmt.Sprintf("ref=e%d", entry.Ref)).Click()
		qt.Expect(menus).ToHaveCount(len(below))
		s.checkLocators(selector.Selector{selector.ByRole("menu"), selector.ByNumber(selector.Nth, -1)})
		s.openMenus(below)
		s.app.Press("Escape")
		qt.Expect(menus).ToHaveCount(len(path))
		s.sum.add(func() { s.sum.menus++ })
	}
}

func (s sweeper) isBehindModal() bool {
	windows := s.ask(wire.Request{Op: "tree", Args: []any{0, 100}})
	return slices.ContainsFunc(windows, func(n wire.Node) bool { return n.States.Has(wire.IsModal) })
}
