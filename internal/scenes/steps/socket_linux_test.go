package steps_test

import (
	"encoding/binary"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

func listening(t *testing.T, major int) *launch.App {
	app, err := launch.Start(t.Context(), launch.Spec{Program: fixture.Build(t, major, "testdata/desk"), Listen: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, app.Close()) })
	return app
}

// feed sends bytes on a connection of their own, and returns once the agent has closed it.
func feed(t *testing.T, app *launch.App, data []byte, thenEnd bool) {
	socket, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: app.Endpoint()})
	require.NoError(t, err)
	defer func() { _ = socket.Close() }()
	require.NoError(t, socket.SetDeadline(time.Now().Add(time.Minute)))
	if _, _ = socket.Write(data); thenEnd { // the agent may hang up at any byte
		_ = socket.CloseWrite()
	}
	_, err = io.Copy(io.Discard, socket)
	require.NotErrorIs(t, err, os.ErrDeadlineExceeded)
}

func framed(body []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body...)
}

func pick[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

// nonsense returns a request that is well formed, and that no verb would make.
func nonsense(dice *rand.Rand) wire.Request {
	request := wire.Request{
		Op: pick(dice, strings.Fields(`read readAll tree rows lineage rank forms property properties members methods objects
			nearest survey spy spied messages screenshot film click hover tap drag drop wheel press type fill compose focus
			setValue scrollIntoView mouseMove mouseButton mouseWheel chooseFiles closeMenus unknown`)...),
		Fields: wire.Fields(dice.Uint32()),
	}
	for range dice.IntN(3) {
		part := pick(dice, selector.ByRole("button"), selector.ByRole("textbox"), selector.ByRole("list"), selector.Part{
			Kind:    selector.Kind(pick(dice, strings.Fields("role text label id style window menu item row column cell ref nth parent has-text has or unknown")...)),
			Numbers: []int{pick(dice, 0, -1, 3, math.MaxInt)},
		})
		request.Selector = request.Selector.Then(part, selector.ByNumber(selector.Nth, 0))
	}
	for range dice.IntN(3) {
		request.Args = append(request.Args, pick[any](dice, nil, -1, 0, 7, "", "text", true, []any{}, map[string]any{"a": 1}))
	}
	return request
}

func TestNoFrameHarmsTheApp(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app, dice := listening(t, major), rand.New(rand.NewPCG(1, uint64(major)))
		session := step.NewSession(app.Link(), step.Settings{})

		feed(t, app, binary.LittleEndian.AppendUint32(nil, wire.MaxFrame+1), false)
		feed(t, app, framed([]byte(strings.Repeat("\x81", 1<<20))), false)          // nested without end
		feed(t, app, framed([]byte("\x9b\x00\x00\x00\x00\x7f\xff\xff\xff")), false) // an array of 2 billion
		for range 500 {
			request := nonsense(dice)
			_, err := session.Query(request)
			require.NotErrorIs(t, err, step.ErrCrashed, "%+v: %v", request, err)
			require.NotErrorIs(t, err, step.ErrFrozen, "%+v", request)

			body, err := cbor.Marshal(request)
			require.NoError(t, err)
			frame := framed(body)
			frame[dice.IntN(len(frame))] = byte(dice.Uint32())
			feed(t, app, frame, true)
		}
		reply, err := session.Query(wire.Request{Op: "readAll", Selector: selector.Selector{selector.ByRole("list")}})
		require.NoError(t, err)
		assert.Equal(t, 1, reply.Count)
	})
}

func TestOnlyTheUserReachesAnAgent(t *testing.T) {
	t.Parallel()
	endpoint := listening(t, 6).Endpoint()
	paths := []string{endpoint, filepath.Dir(endpoint)}
	for _, path := range paths {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Zero(t, info.Mode().Perm()&0o077, path)
	}
	const nobody = 65534
	if os.Chown(t.TempDir(), nobody, nobody) != nil {
		return // only root can play another user
	}
	greeting := func(user uint32) string {
		client := exec.Command("/usr/bin/python3", "-c",
			"import socket, sys; s = socket.socket(socket.AF_UNIX); s.connect(sys.argv[1]); print(len(s.recv(4)))", endpoint)
		client.Dir, client.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
		output, _ := client.CombinedOutput()
		return string(output)
	}
	assert.Equal(t, "4\n", greeting(0))
	assert.Contains(t, greeting(nobody), "Permission denied")
	for _, path := range paths {
		require.NoError(t, os.Chmod(path, 0o777))
	}
	assert.Equal(t, "0\n", greeting(nobody), "the agent checks for itself too")
}
