package windows_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/windows"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
)

var onTheDesktop = []string{"QT_QPA_PLATFORM=windows"}

func TestAttachAgainAndAgain(t *testing.T) {
	t.Parallel()
	running := fixture.Run(t, nil, tenant(t)) // still starting
	for round := range 20 {
		require.NoError(t, qt.Run(t.Context(), func(t qt.T) {
			app := qt.Attach(t, running.PID)
			click(app, "Add")
			qt.Expect(app.GetByID("total")).ToHaveText(strconv.Itoa(round + 1))
		}))
	}
}

func TestTheEndOfAnAttachedAppIsNamed(t *testing.T) {
	t.Parallel()
	for button, want := range map[string]string{"Crash": "crashed with exception 0xC0000005", "Exit": "7", "Freeze": "frozen"} {
		running := fixture.Run(t, nil, tenant(t))
		assert.ErrorContains(t, qt.Run(t.Context(), func(t qt.T) {
			app := qt.Attach(t, running.PID).Within(3 * time.Second)
			click(app, button)
			qt.Expect(app.GetByID("total")).ToHaveText("never")
		}), want)
	}
}

func TestWhatCannotBeEnteredIsRefused(t *testing.T) {
	t.Parallel()
	ended := exec.Command(qtpw, "--help")
	require.NoError(t, ended.Run())
	for pid, want := range map[int]string{
		ended.Process.Pid:                              "it is not running",
		fixture.Run(t, nil, qtpw, "mcp").PID:           "it is not a Qt app",
		fixture.Run(t, nil, tenant(t), "--daemon").PID: "has made no QGuiApplication",
	} {
		assert.ErrorContains(t, qt.Run(t.Context(), func(t qt.T) { qt.Attach(t, pid) }), want)
	}
}

func TestPsAndTheShell(t *testing.T) {
	running := fixture.Run(t, onTheDesktop, tenant(t), "Gäste 山田")
	line := fmt.Sprintf(`(?m)^%d +tenant +6\.\d+\.\d+ +- +"Gäste 山田"`, running.PID)
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Regexp(c, line, shell(t, "ps")) }, patience, tick)
	assert.Contains(t, shell(t, "snapshot", "--app", "gäste"), `button "Add"`)
}

func TestOnlyTheUserCanOpenAnAgentsPipe(t *testing.T) {
	t.Parallel()
	lines := started(t, exec.Command(qtpw, "run", "--private", "--display", "offscreen", "--", tenant(t), "Served"))
	require.True(t, lines.Scan())
	endpoint := lines.Text()
	app := qt.Connect(t, endpoint)
	addsUp(app)
	assert.Regexp(t, fmt.Sprintf(`%d .* %s +"Served"`, app.PID(), regexp.QuoteMeta(endpoint)), shell(t, "ps"))

	ours, err := wire.Listen(endpoint + "-ours")
	require.NoError(t, err)
	defer func() { _ = ours.Close() }()
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	require.NoError(t, err)
	for _, address := range []string{endpoint, ours.Address()} {
		var pipe *os.File
		require.Eventually(t, func() bool { // it is busy for a moment after each client
			pipe, err = os.Open(address)
			return err == nil
		}, patience, tick)
		security, err := windows.GetSecurityInfo(windows.Handle(pipe.Fd()), windows.SE_KERNEL_OBJECT, windows.DACL_SECURITY_INFORMATION)
		require.NoError(t, errors.Join(err, pipe.Close()))
		assert.Regexp(t, `^D:P?\(A;;\w+;;;`+user.User.Sid.String()+`\)$`, security.String())
	}
}
