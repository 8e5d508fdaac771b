package screen

import (
	"image"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/display"
)

func TestAMonitorLeftOfThePrimaryOneIsInThePicture(t *testing.T) {
	server, err := display.Open(t.Context(), display.Settings{Kind: display.Xvfb, Width: 640, Height: 200}, t.TempDir())
	require.NoError(t, err)
	defer server.Close()
	for _, variable := range server.Env {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	conn, err := xgb.NewConn()
	require.NoError(t, err)
	defer conn.Close()
	require.NoError(t, randr.Init(conn))
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	primary := randr.MonitorInfo{Name: xproto.AtomPrimary, Primary: true, X: 320, Width: 320, Height: 200}
	require.NoError(t, randr.SetMonitorChecked(conn, root, primary).Check())

	window, err := xproto.NewWindowId(conn)
	require.NoError(t, err)
	xproto.CreateWindow(conn, 0, window, root, 10, 20, 5, 5, 0, xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{0xff0000})
	require.NoError(t, xproto.MapWindowChecked(conn, window).Check())

	picture, err := Capture(server.Env)
	require.NoError(t, err)
	assert.Equal(t, image.Rect(0, 0, 640, 200), picture.Rect)
	assert.EqualValues(t, 0xff, picture.RGBAAt(12, 22).R)
}
