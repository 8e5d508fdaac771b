//go:build platforms

package platforms_test

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

const lifeFixture = "../lifecycle/testdata/life"

// patiently waits for an endpoint that is yet to listen.
var patiently = qt.StartTimeout(time.Minute)

func TestDevices(t *testing.T) {
	for _, major := range []int{5, 6} {
		qt.Launch(t, fixture.Build(t, major, lifeFixture)).Close() // nothing is left to build in the lab
	}
	if !inLab(t) {
		return
	}
	life := fixture.Build(t, 6, lifeFixture)
	t.Run("trace", func(t *testing.T) { testDeviceTrace(t, life) })
	for name, test := range map[string]func(*testing.T, string){
		"steps": testDeviceSteps, "faults": testDeviceFaults, "clock": testDeviceClock, "unplugged": testDeviceUnplugged,
		"token": testDeviceToken, "MCP": testDeviceMCP, "ssh": testDeviceOverSSH, "own screen": testDeviceScreen,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, life)
		})
	}
}

func sayHello(app *qt.App) {
	app.GetByRole("button", "Greet").Click()
	qt.Expect(app.GetByID("result")).ToHaveText("hello")
}

func failureAt(t *testing.T, endpoint string, steps func(app *qt.App)) error {
	t.Helper()
	err := qt.Run(t.Context(), func(t qt.T) { steps(qt.Connect(t, endpoint)) })
	require.Error(t, err)
	return err
}

// pidHere returns the ID that we know an app by, given its last argument.
func pidHere(t *testing.T, program, argument string) int {
	all, err := process.Processes()
	require.NoError(t, err)
	for _, p := range all {
		if command, _ := p.Cmdline(); command == program+" "+argument {
			return int(p.Pid)
		}
	}
	require.FailNow(t, "the app does not run")
	return 0
}

func testDeviceSteps(t *testing.T, _ string) {
	fixture.EachQt(t, func(t *testing.T, major int) {
		d := newDevice(t, 24*time.Hour)
		endpoint := "tcp://" + d.address + ":7700"
		assert.ErrorContains(t, failureAt(t, endpoint, sayHello), "connection refused")

		keepRunning(t, d.run("--listen", ":7700", "--", fixture.Build(t, major, lifeFixture)))
		app := qt.Connect(t, endpoint, patiently)
		app.GetByID("name").Fill("Zoë")
		sayHello(app)
		assert.Equal(t, app.Window("Life").Bounds().Size(), app.Window("Life").Screenshot().Bounds().Size())
		assert.Contains(t, succeed(t, exec.Command(os.Getenv("LAB_QTPW"), "snapshot", "--endpoint", endpoint)), "Zoë")

		err := failureAt(t, endpoint, func(app *qt.App) { app.GetByID("name").DropFiles("devices_test.go") })
		assert.ErrorContains(t, err, "must be an absolute path there")
		err = failureAt(t, endpoint, func(app *qt.App) { app.GetByID("name").DropFiles(d.folder + "/not-here") })
		assert.ErrorContains(t, err, "it does not accept these files", "the app must be asked")

		app.GetByRole("button", "Exit").Click()
		assert.Equal(t, 3, app.WaitForExit())
	})
}

func testDeviceFaults(t *testing.T, life string) {
	d := newDevice(t, 0)
	err := failureAt(t, d.listening(life), func(app *qt.App) { app.GetByRole("button", "Segfault").Click() })
	assert.ErrorIs(t, err, qt.ErrCrashed)
	assert.Regexp(t, `(?s)crashed with SIGSEGV.*ledger::corrupt.*about to write through null`, err.Error())

	err = failureAt(t, d.listening(life), func(app *qt.App) { app.GetByRole("button", "Freeze").Within(time.Second).Click() })
	assert.ErrorIs(t, err, qt.ErrFrozen)
	assert.ErrorContains(t, err, "ledger::spin")
}

// The device's clock is so close to ours that it could be taken for it.
func testDeviceClock(t *testing.T, life string) {
	d := newDevice(t, -8*time.Second)
	endpoint := d.listening(life, d.folder)
	app := qt.Connect(t, endpoint)
	pid := pidHere(t, life, d.folder)
	require.NotEqual(t, pid, app.PID())
	require.NoError(t, syscall.Kill(pid, syscall.SIGSTOP))
	err := qt.Run(t.Context(), func(t qt.T) { app.For(t).GetByRole("button", "Greet").Within(time.Millisecond).Click() })
	require.ErrorIs(t, err, qt.ErrFrozen)
	require.NoError(t, syscall.Kill(pid, syscall.SIGCONT))
	watcher := qt.Connect(t, endpoint) // a request of the first client would replace the click
	qt.Expect(watcher.GetByID("result")).Throughout(500 * time.Millisecond).ToHaveText("none")
	sayHello(app)
}

func testDeviceUnplugged(t *testing.T, life string) {
	d := newDevice(t, 0)
	err := failureAt(t, d.listening(life), func(app *qt.App) {
		succeed(t, d.command("ip", "address", "flush", "eth0"))
		sayHello(app.Within(time.Millisecond))
	})
	assert.ErrorContains(t, err, "the network may be down")
}

func testDeviceToken(t *testing.T, life string) {
	d, token := newDevice(t, 0), os.Getenv("QTPW_TOKEN")
	endpoint, passed := tap(t, d.listening(life, d.folder))
	qt.Connect(t, endpoint).GetByID("name").Fill("in plain sight")
	assert.Greater(t, len(passed()), 1000)
	assert.NotContains(t, passed(), token)
	assert.NotContains(t, passed(), "in plain sight")

	commands, _ := filepath.Glob("/proc/*/cmdline")
	for _, file := range append(commands, fmt.Sprintf("/proc/%d/environ", pidHere(t, life, d.folder))) {
		text, _ := os.ReadFile(file) // the process may have ended
		assert.NotContains(t, string(text), token, file)
	}
}

func testDeviceTrace(t *testing.T, life string) {
	token, output := os.Getenv("QTPW_TOKEN"), t.TempDir()
	t.Setenv("QTPW_TRACE", "on")
	t.Setenv("QTPW_OUTPUT", output)
	t.Run("typed", func(t *testing.T) {
		qt.Connect(t, newDevice(t, 0).listening(life)).GetByID("name").Fill("it is " + token)
	})
	traces, _ := filepath.Glob(filepath.Join(output, "*", "trace.qtpw"))
	require.Len(t, traces, 1)
	shown := succeed(t, exec.Command(os.Getenv("LAB_QTPW"), "show", "--text", traces[0]))
	assert.Contains(t, shown, "it is •••")
	assert.NotContains(t, shown, token)
}

// tap returns an endpoint that leads to another, and a function for all that has passed through it.
func tap(t *testing.T, endpoint string) (string, func() string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	var passed lockedBuffer
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", strings.TrimPrefix(endpoint, "tcp://"))
			if !assert.NoError(t, err) {
				return
			}
			go func() { _, _ = io.Copy(io.MultiWriter(&passed, near), far) }()
			go func() { _, _ = io.Copy(io.MultiWriter(&passed, far), near) }()
		}
	}()
	return "tcp://" + listener.Addr().String(), passed.String
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

func testDeviceMCP(t *testing.T, life string) {
	first, second := newDevice(t, time.Hour).listening(life), newDevice(t, time.Hour).listening(life)
	server, err := client.NewStdioMCPClient(os.Getenv("LAB_QTPW"), nil, "mcp")
	require.NoError(t, err)
	defer func() { _ = server.Close() }()
	_, err = server.Initialize(t.Context(), mcp.InitializeRequest{})
	require.NoError(t, err)
	call := func(tool string, args map[string]any) string {
		result, err := server.CallTool(t.Context(), mcp.CallToolRequest{Params: mcp.CallToolParams{Name: tool, Arguments: args}})
		require.NoError(t, err)
		text := mcp.GetTextFromContent(result.Content[0])
		require.False(t, result.IsError, text)
		return text
	}
	assert.Regexp(t, `(?s)^# tcp://.*, pid 10000001,.*button "Greet"`, call("qt_attach", map[string]any{"endpoint": first}))
	assert.Contains(t, call("qt_attach", map[string]any{"endpoint": second}), "pid 10000002")
	assert.Contains(t, call("qt_attach", map[string]any{"endpoint": first}), "pid 10000001")
	assert.Contains(t, call("qt_click", map[string]any{"target": `text="Greet"`, "app": second}), "hello")
	qt.Expect(qt.Connect(t, second).GetByID("result")).ToHaveText("hello")
	qt.Expect(qt.Connect(t, first).GetByID("result")).ToHaveText("none")
}

func testDeviceOverSSH(t *testing.T, life string) {
	d := newDevice(t, 24*time.Hour)
	there, here := inBackground(t, d.run("--", life)), filepath.Join(d.folder, "forwarded")
	assert.ErrorContains(t, failureAt(t, there, sayHello), "no agent listens")

	d.forward(here, there)
	app := qt.Connect(t, here, patiently)
	sayHello(app)
	assert.False(t, app.Screenshot().Bounds().Empty())
	err := qt.Run(t.Context(), func(t qt.T) { app.For(t).GetByRole("button", "Segfault").Click() })
	assert.ErrorIs(t, err, qt.ErrCrashed)
	assert.Regexp(t, `ssh \(pid \d+\) hung up .* no agent listens`, failureAt(t, here, sayHello).Error())
}

// Of Qt's platforms for a device without a window system, only VNC needs no hardware.
func testDeviceScreen(t *testing.T, life string) {
	d := newDevice(t, 0)
	run := d.run("--listen", d.address+":0", "--", life)
	run.Env = append(run.Env, "QT_QPA_PLATFORM=vnc:size=800x900")
	app := qt.Connect(t, inBackground(t, run))
	qt.Expect(app.GetByID("screen")).ToHaveText("800x900 at 1")
	qt.Expect(app.GetByID("platform")).ToHaveText("vnc")
	app.GetByID("name").Type("keys")
	qt.Expect(app.GetByID("name")).ToHaveText("keys")
	sayHello(app)
}
