package mcp_test

import (
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func returnedPicture(t *testing.T, r result) image.Image {
	require.Len(t, r.Content, 2)
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(r.Content[1].Data)))
	require.NoError(t, err)
	return picture
}

func TestPreviewShowsEachEdit(t *testing.T) {
	t.Parallel()
	c := serve(t, "--tools", "preview")
	edit := func(body string) {
		require.NoError(t, os.WriteFile(filepath.Join(c.dir, "Dot.qml"), []byte("import QtQuick\n"+body), 0o600))
	}
	args := object{"file": "Dot.qml", "props": object{"width": 30}, "height": 20}
	for name, want := range map[string]color.NRGBA{"red": {255, 0, 0, 255}, "blue": {0, 0, 255, 255}} {
		edit("Rectangle { color: '" + name + "' }")
		r := c.use("qt_preview", args)
		assert.Contains(t, r.text(), "30×20 px")
		assert.Contains(t, r.text(), "settled: true")
		assert.Equal(t, want, color.NRGBAModel.Convert(returnedPicture(t, r).At(0, 0)))
	}
	args["path"] = "../outside.png"
	assert.Contains(t, c.fail("qt_preview", args), "not a path under the server's working folder")
	edit("Oblong {}")
	assert.Contains(t, c.fail("qt_preview", args), "Dot.qml:2: error: Oblong is not a type")

	assert.Contains(t, serveDesk(t, "--tools", "preview").fail("qt_preview", object{"file": "Dot.qml"}), "started for one app")
}

func TestInspectTools(t *testing.T) {
	t.Parallel()
	script, err := filepath.Abs("../scenes/inspection/testdata/widgets.py")
	require.NoError(t, err)
	c := serve(t, "--tools", "inspect", "--", "/usr/bin/python3", script, "6", "faulty")

	audited := c.use("qt_audit", object{"target": "#panel", "screenshot": true})
	assert.Regexp(t, `^1\. outside-parent: button "Stray".*\n   #stray$`, audited.text())
	assert.Equal(t, image.Pt(700, 620), returnedPicture(t, audited).Bounds().Size())

	c.call("qt_snapshot", object{"target": "#save"}) // so that the server's refs differ from the agent's
	ticker := refOf(t, c.call("qt_objects", object{"filter": "qtimer"}), "QTimer#ticker")
	assert.Equal(t, "  timeout() [connections=1]", c.call("qt_members", object{"target": ticker, "filter": "timeout("}))
	assert.Contains(t, c.call("qt_members", object{"target": refOf(t, c.call("qt_scene", object{}), "Pump")}), "SimpleTextItem")
	assert.NotContains(t, c.call("qt_members", object{"target": "#password"}), "hunter2")
	assert.Contains(t, c.call("qt_actions", object{}), `"Open" [id=open] [keys=Ctrl+O]`)
	assert.Equal(t, "No VTK view shows.", c.call("qt_vtk", object{}))

	c.click(`menu="File"`)
	c.click(refOf(t, c.call("qt_popup", object{}), `menuitem "Wrap"`))
	assert.Contains(t, c.call("qt_python", object{"code": "wrap.isChecked()"}), "result: false")

	plain := serve(t, "--", "/usr/bin/python3", script, "6", "sound")
	assert.Contains(t, plain.fail("qt_do", object{"verb": "EvalPython", "value": "1"}), "--tools inspect")
}
