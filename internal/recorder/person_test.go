package recorder_test

import (
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/qt"
)

const (
	patience = 5 * time.Minute // for what may take as long as building the agent
	wait     = 30 * time.Second
	tick     = 10 * time.Millisecond
)

var qtpw string // the command's path

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "recorder")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if qtpw, err = fixture.Command(folder); err != nil {
		panic(err)
	}
	_ = os.Setenv("QTPW_TRACE", "off")
	fixture.WithOwnRegistry(func() { m.Run() })
}

// A person uses an app through the X server while `qtpw codegen` records it. Their eyes are a second connection to the
// agent, which only finds things and waits for them.
type person struct {
	*qt.App
	t        *testing.T
	desktop  []string
	codegen  *exec.Cmd
	terminal io.Writer
	printed  transcript
	file     string
}

type transcript struct {
	mu   sync.Mutex
	text string
}

func (t *transcript) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text += string(text)
	return len(text), nil
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text
}

func sitDown(t *testing.T, folder string) *person {
	desktop, err := display.Open(t.Context(), display.Settings{Kind: display.Xvfb}, t.TempDir())
	require.NoError(t, err)
	t.Cleanup(desktop.Close)
	return &person{t: t, desktop: desktop.Env, file: filepath.Join(folder, strings.ToLower(filepath.Base(t.Name()))+"_test.go")}
}

// attach starts a program with no agent, and records it by its pid once it shows a window.
func attach(t *testing.T, folder, program string, args ...string) *person {
	p := sitDown(t, folder)
	pid := fixture.Run(t, append(p.desktop, "TZ=JST-9"), program, args...).PID
	p.search(1, "--limit", 1, "--pid", pid)
	p.record("--pid", strconv.Itoa(pid))
	p.App = qt.Attach(t, pid, qt.Timeout(wait))
	return p
}

func (p *person) record(args ...string) {
	p.codegen = exec.CommandContext(p.t.Context(), qtpw, append([]string{"codegen", "-o", p.file}, args...)...)
	p.codegen.Env = append(os.Environ(), p.desktop...)
	p.codegen.Stdout, p.codegen.Stderr = &p.printed, &p.printed
	var err error
	p.terminal, err = p.codegen.StdinPipe()
	require.NoError(p.t, err)
	require.NoError(p.t, p.codegen.Start())
	p.t.Cleanup(func() {
		if _ = p.codegen.Wait(); p.t.Failed() {
			p.t.Log("the terminal showed:\n", &p.printed)
		}
	})
	p.awaitWithin(patience, "Recording.")
}

// await waits until the terminal shows a text.
func (p *person) await(text string) {
	p.t.Helper()
	p.awaitWithin(wait, text)
}

func (p *person) awaitWithin(d time.Duration, text string) {
	p.t.Helper()
	require.Eventually(p.t, func() bool { return strings.Contains(p.printed.String(), text) }, d, tick, text)
}

// tell types in the terminal.
func (p *person) tell(keys string) {
	_, err := io.WriteString(p.terminal, keys)
	require.NoError(p.t, err)
}

// stop presses Ctrl+C once the terminal shows the last step, and returns the test's statements.
func (p *person) stop(last string) string {
	p.t.Helper()
	p.await(last)
	require.NoError(p.t, p.codegen.Process.Signal(os.Interrupt))
	return p.saved()
}

func (p *person) saved() string {
	p.t.Helper()
	require.NoError(p.t, p.codegen.Wait())
	source, err := os.ReadFile(p.file)
	require.NoError(p.t, err)
	_, body, _ := strings.Cut(string(source), "qt.Launch(")
	_, body, _ = strings.Cut(body, "\n")
	return strings.TrimSuffix(strings.ReplaceAll(body, "\n\t", "\n")[1:], "}\n")
}

func (p *person) xdotool(words ...any) {
	p.t.Helper()
	output, err := p.tryXdotool(words...)
	require.NoError(p.t, err, "xdotool %v: %s", words, output)
}

// search waits until xdotool finds so many shown windows, and returns the first number that it prints. A search also
// fails when any window goes away under it.
func (p *person) search(count int, words ...any) (number int) {
	p.t.Helper()
	require.EventuallyWithT(p.t, func(t *assert.CollectT) {
		output, err := p.tryXdotool(append([]any{"search", "--onlyvisible"}, words...)...)
		require.NoError(t, err, output)
		found := strings.Fields(output)
		require.Len(t, found, count)
		number, err = strconv.Atoi(found[0])
		require.NoError(t, err)
	}, wait, 5*tick)
	return number
}

func (p *person) tryXdotool(words ...any) (string, error) {
	command := exec.CommandContext(p.t.Context(), "xdotool")
	for _, word := range words {
		command.Args = append(command.Args, fmt.Sprint(word))
	}
	command.Env = append(p.desktop, "LANG=C.UTF-8")
	output, err := command.CombinedOutput()
	return string(output), err
}

func middle(l qt.Locator) image.Point {
	l.ScrollIntoView()
	box := l.Bounds()
	return box.Min.Add(box.Size().Div(2))
}

// moveTo comes in steps, as menus and drags need.
func (p *person) moveTo(point image.Point) {
	var words []any
	for left := 7; left >= 0; left-- {
		words = append(words, "mousemove", point.X-left, point.Y)
	}
	p.xdotool(words...)
}

func (p *person) clickAt(point image.Point, how ...any) {
	p.moveTo(point)
	p.xdotool(append([]any{"click", "--delay", 0}, how...)...)
}

func (p *person) click(l qt.Locator)       { p.clickAt(middle(l), 1) }
func (p *person) rightClick(l qt.Locator)  { p.clickAt(middle(l), 3) }
func (p *person) doubleClick(l qt.Locator) { p.clickAt(middle(l), "--repeat", 2, 1) }
func (p *person) press(keys ...any)        { p.xdotool(append([]any{"key"}, keys...)...) }

func (p *person) write(text string) {
	p.xdotool("type", "--delay", 1, strings.ReplaceAll(text, "\n", "\r")) // its newline is a key of its own
}

// enter clicks into a field. With no window manager it takes the app a moment to get the focus for its window.
func (p *person) enter(field qt.Locator) {
	p.click(field)
	qt.Expect(field).ToBeFocused()
}

func (p *person) walk(menus ...string) {
	for _, name := range menus {
		p.click(p.GetByRole("menuitem", name))
	}
}

// carry drags from one point to another.
func (p *person) carry(from, to image.Point) {
	p.moveTo(from)
	p.xdotool("mousedown", 1)
	for _, percent := range []int{8, 16, 50, 100} {
		p.moveTo(from.Add(to.Sub(from).Mul(percent).Div(100)))
		p.Snapshot() // the app has caught up
	}
	p.xdotool("mouseup", 1)
}

// pick asserts on an element from within the app, with a key that chooses how.
func (p *person) pick(l qt.Locator, keys ...any) {
	point := middle(l)
	p.press("ctrl+shift+F12")
	p.moveTo(point)
	p.xdotool(slices.Concat([]any{"key", "shift"}, keys, []any{"click", "--delay", 0, 1})...)
}

var environment sync.Mutex // xgb takes its key from there

// closeWindow sends what a window manager does for its close button.
func (p *person) closeWindow(title string) {
	window := p.search(1, "--name", "^"+title)
	environment.Lock()
	defer environment.Unlock()
	for _, entry := range p.desktop[1:] {
		name, value, _ := strings.Cut(entry, "=")
		require.NoError(p.t, os.Setenv(name, value))
		defer func() { _ = os.Unsetenv(name) }()
	}
	server, err := xgb.NewConn()
	require.NoError(p.t, err)
	defer server.Close()
	atom := func(name string) xproto.Atom {
		reply, err := xproto.InternAtom(server, false, uint16(len(name)), name).Reply()
		require.NoError(p.t, err)
		return reply.Atom
	}
	message := xproto.ClientMessageEvent{
		Format: 32, Window: xproto.Window(window), Type: atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(atom("WM_DELETE_WINDOW")), 0, 0, 0, 0}),
	}
	require.NoError(p.t, xproto.SendEventChecked(server, false, message.Window, 0, string(message.Bytes())).Check())
}

// replay compiles the tests in a folder, and runs each on a fresh launch.
func replay(t *testing.T, folder string, env ...string) {
	files, _ := filepath.Glob(filepath.Join(folder, "*_test.go"))
	require.NotEmpty(t, files)
	command := exec.Command("go", append([]string{"test", "-v"}, files...)...)
	command.Env = append(os.Environ(), append(env, "QTPW_TIMEOUT=20s", "QTPW_TRACE=on")...)
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, len(files), strings.Count(string(output), "--- PASS"), "%s", output)
}
