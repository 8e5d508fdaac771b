package switches

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/display"
)

func TestValuesAsPeopleTypeThem(t *testing.T) {
	t.Setenv("QTPW_DISPLAY", " Xvfb\r")
	t.Setenv("QTPW_TRACE", "")
	t.Setenv("QTPW_UPDATE", "True")
	t.Setenv("QTPW_TIMEOUT", "10S")
	t.Setenv("QTPW_SLOWMO", "0")
	set, err := Read()
	require.NoError(t, err)
	assert.Equal(t, display.Xvfb, set.Display)
	assert.Equal(t, TraceOnFailure, set.Trace)
	assert.True(t, set.Update)
	assert.Equal(t, 10*time.Second, set.Timeout)
	assert.Zero(t, set.SlowMo)
}

func TestAnUnreadableValueIsAnError(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"QTPW_DISPLAY", "x11", `QTPW_DISPLAY="x11": want one of ["offscreen" "xvfb" "wayland" "headed"]`},
		{"QTPW_TRACE", "1", `QTPW_TRACE="1": want one of`},
		{"QTPW_UPDATE", "maybe", "want 1 or 0"},
		{"QTPW_TIMEOUT", "10", "with its unit"},
		{"QTPW_TIMEOUT", "0s", "1ms or more"},
		{"QTPW_SLOWMO", "-1s", "0s or more"},
		{"QTPW_QT", "no/such/kit", "there is no such folder"},
		{"QTPW_AGENT", "switches.go", "there is no such folder"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Setenv(c.name, c.value)
			_, err := Read()
			assert.ErrorContains(t, err, c.want)
		})
	}
}
