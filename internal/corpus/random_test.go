//go:build corpus

package corpus

import (
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"net"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
)

var every = flag.Int("every", 8, "take random actions on every nth program")

var (
	agentFrame = regexp.MustCompile(`(?m)#\d+ +.*qtpw::.*$`)
	inputFrame = regexp.MustCompile(`sendMouse|sendKey|sendInputMethod|sendSpontaneous|Input::`)
)

// TestRandomActions fails for a crash in the agent. A program may well crash, quit or hang on its input.
func TestRandomActions(t *testing.T) {
	interfaces, err := net.Interfaces()
	require.NoError(t, err)
	require.False(t, slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 }),
		"this test must have no network; run make test-corpus")
	var programs, tried, done atomic.Int32
	t.Cleanup(func() {
		fmt.Printf("%d random steps on %d programs, of which %d could be done\n", tried.Load(), programs.Load(), done.Load())
		require.NotZero(t, done.Load())
	})
	for i, p := range slices.DeleteFunc(guiPrograms(t), program.usesNetwork) {
		if i%*every != 0 {
			continue
		}
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(p.name))), 0))
			err := qt.Run(t.Context(), func(run qt.T) {
				app := qt.Launch(run, p.path, qt.Dir(workFolder(t)), qt.StartTimeout(15*time.Second))
				programs.Add(1)
				root := step.Target(app.Tray()).App()
				for range 60 {
					tried.Add(1)
					_, err := root.Within(100 * time.Millisecond).Try(randomStep(run, root.Session(), dice))
					if errors.Is(err, qt.ErrCrashed) {
						stop(run, err)
					} else if err == nil {
						done.Add(1)
					}
				}
			})
			if err != nil {
				frame := agentFrame.FindString(err.Error())
				require.False(t, errors.Is(err, qt.ErrCrashed) && frame != "" && !inputFrame.MatchString(frame), err)
				t.Log(err)
			}
		})
	}
}

func stop(t qt.T, err error) {
	t.Errorf("%v", err)
	t.FailNow()
}

func randomStep(t qt.T, session *step.Session, dice *rand.Rand) step.Step {
	ask := func(request wire.Request) []wire.Node {
		reply, err := session.Query(request)
		if err != nil {
			stop(t, err)
		}
		return reply.Nodes
	}
	escape := step.Step{Verb: verb.Press, Args: []any{"Escape"}}
	// A file dialog leads out of the private home.
	fileDialogs := selector.Selector{{Kind: selector.Style, Name: "QFileDialog"}}
	nodes := ask(wire.Request{Op: "tree", Args: []any{1000, 2000}, Fields: wire.WithIdentity})
	if len(nodes) == 0 || len(ask(wire.Request{Op: "readAll", Selector: fileDialogs, Args: []any{1}})) > 0 {
		return escape
	}
	element := func() selector.Selector {
		return selector.Selector{selector.ByNumber(selector.Ref, nodes[dice.IntN(len(nodes))].Ref)}
	}
	steps := []step.Step{
		{Verb: verb.Click}, {Verb: verb.Click}, {Verb: verb.Click}, {Verb: verb.DoubleClick}, {Verb: verb.RightClick},
		{Verb: verb.Hover}, {Verb: verb.Tap}, {Verb: verb.Check}, {Verb: verb.Snapshot},
		{Verb: verb.Fill, Args: []any{"12"}}, {Verb: verb.Type, Args: []any{"é3"}}, {Verb: verb.Press, Args: []any{"Down"}},
		{Verb: verb.SetValue, Args: []any{3}}, {Verb: verb.Scroll, Args: []any{0, 120}}, {Verb: verb.DragTo, Args: []any{element()}},
	}
	if dice.IntN(6) == 0 {
		return escape
	}
	chosen := steps[dice.IntN(len(steps))]
	chosen.Selector = element()
	return chosen
}
