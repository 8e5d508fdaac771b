// Package chaos_test drives an app that keeps changing under the pointer, and compares what was meant with what the
// app says was hit.
package chaos_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

// player takes seeded random actions.
type player struct {
	t       *testing.T
	app     *qt.App
	dice    *rand.Rand
	hits    *os.File
	actions int
	checked bool
}

var families = []string{"widgets", "quick"}

func newPlayer(t *testing.T, major int, family string, seed uint64) *player {
	args := []string{fmt.Sprint(seed)}
	if family == "quick" {
		args = append(args, "testdata/chaos.qml")
	}
	app := qt.Launch(t, fixture.Build(t, major, "testdata/chaos"), qt.Args(args...))
	stray := app.GetByRole("dialog", "Stray")
	app.When(stray, func() { stray.GetByRole("button", "OK").Click() })
	hits, err := os.Open(filepath.Join(app.HomeDir(), "hits"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = hits.Close() })
	return &player{t: t, app: app, dice: rand.New(rand.NewPCG(seed, 0)), hits: hits}
}

// play takes steps in pairs: an action, and an assertion that the app has counted it.
func (p *player) play(steps int) {
	for range steps / 2 {
		p.actions++
		meant := p.act()
		qt.Expect(p.app.GetByID("count")).Not().ToHaveText(strconv.Itoa(p.actions - 1))
		hit, err := io.ReadAll(p.hits)
		require.NoError(p.t, err)
		require.Equal(p.t, meant+"\n", string(hit), "action %d", p.actions)
	}
}

// act takes one action, and returns what the app should note.
func (p *player) act() (meant string) {
	app := p.app
	meant = fmt.Sprint("Button ", p.dice.IntN(6))
	switch p.dice.IntN(12) {
	case 0:
		meant = fmt.Sprint("text ", p.actions)
		app.GetByRole("textbox").Fill(meant)
	case 1:
		if p.checked = !p.checked; p.checked {
			app.GetByRole("checkbox").Check()
			return "checked"
		}
		app.GetByRole("checkbox").Uncheck()
		return "unchecked"
	case 2:
		meant = []string{"Red", "Green", "Blue"}[p.dice.IntN(3)]
		app.GetByRole("combobox").Select(meant)
	case 3:
		meant = fmt.Sprint("Row ", p.dice.IntN(40))
		app.GetByRole("list").Select(meant)
	case 4:
		meant = []string{"Cut", "Glue"}[p.dice.IntN(2)]
		app.Menu("Tools", meant).Click()
	case 5:
		app.GetByRole("button", meant).Press("Space")
	default:
		app.GetByRole("button", meant).Click()
	}
	return meant
}

func TestEveryActionLandsOnceOnItsElement(t *testing.T) {
	for _, family := range families {
		t.Run(family, func(t *testing.T) {
			t.Parallel()
			fixture.EachQt(t, func(t *testing.T, major int) { newPlayer(t, major, family, 1).play(400) })
		})
	}
}

func TestStepsGoOnInsideAnExpressionThatBlocks(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, 6, "quick", 1)
	p.app.Window("Chaos").Eval("referee.block()")
	p.play(10)
}
