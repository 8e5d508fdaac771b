// Package preview_test hosts and renders real QML, on Qt 5 and Qt 6.
package preview_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/qt"
)

const (
	card    = "testdata/parts/Card.qml"
	imports = "import QtQuick 2.15\nimport QtQuick.Window 2.15\n"
)

type props = map[string]any

// write makes files, given as a name and a text in turn, and returns the path of the first.
func write(t *testing.T, dir string, files ...string) string {
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(files[i+1]), 0o600))
	}
	return filepath.Join(dir, files[0])
}

// component writes a QML file that imports QtQuick.
func component(t *testing.T, body string) string {
	return write(t, t.TempDir(), "Part.qml", imports+body)
}

func colorAt(picture image.Image, x, y int) any {
	name, _ := wire.Plain(picture.At(x, y))
	return name
}

func TestPreviewIsAnOrdinaryApp(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := qt.Preview(t, card, qt.Major(major), qt.Padding(10), qt.Background("#101010"), qt.Scale(2),
			qt.Props(props{"title": `In "box"`, "unread": 3, "tags": []string{"a", "é"}}))
		qt.Expect(app.GetByID("heading")).ToHaveText(`In "box"`)
		qt.Expect(app.GetByID("tags")).ToHaveText("a, é")

		picture := app.Window("Card.qml").Screenshot()
		assert.Equal(t, image.Pt(440, 160), picture.Bounds().Size())
		assert.Equal(t, "#101010", colorAt(picture, 19, 19))
		assert.Equal(t, "#ddeeff", colorAt(picture, 20, 20), "the singleton's colour")

		app.Component().Click()
		qt.Expect(app.GetByID("count")).ToHaveText("4")
		app.Restart()
		qt.Expect(app.GetByID("count")).ToHaveText("3")
		assert.Empty(t, app.Messages())
	})
}

func TestScriptAndWaitFor(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		app := qt.Preview(t, card, qt.Major(major), qt.Props(props{"title": ""}),
			qt.Script("card.title = 'Set' // by a script"), qt.Script("later.start()"), qt.WaitFor("ready;"))
		assert.Equal(t, []any{"Set", true}, app.Component().Eval("[title, ready]"))
	})
}

func TestATypedListIsSet(t *testing.T) {
	t.Parallel()
	app := qt.Preview(t, component(t, "Item { property list<string> names }"), qt.Props(props{"names": []string{"a", "b"}}))
	assert.Equal(t, "a,b", app.Component().Eval("names.join()"))
}

func TestSizes(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, c := range []struct {
			body        string
			given, want image.Point
		}{
			{"Item { x: 30; width: 50; height: 20 }", image.Pt(70, 0), image.Pt(70, 20)},
			{"Item { anchors.fill: parent; anchors.margins: 5 }", image.Pt(0, 100), image.Pt(640, 100)},
			{"Item { Item { x: 5; width: 30; height: 40 } }", image.Point{}, image.Pt(35, 40)},
			{"Column { Repeater { model: 3; Item { width: 30; height: 10 } } }", image.Point{}, image.Pt(30, 30)},
			{"Window { width: 90; height: 80 }", image.Pt(0, 60), image.Pt(90, 60)},
			{"import QtQuick.Controls 2.15\nDialog { x: 40; width: 120; height: 90 }", image.Point{}, image.Pt(120, 90)},
		} {
			app := qt.Preview(t, component(t, c.body), qt.Major(major), qt.Size(c.given.X, c.given.Y))
			assert.Equal(t, c.want, app.Screenshot().Bounds().Size(), c.body)
			assert.True(t, app.Component().Bounds().In(app.GetByRole("window").Bounds()), c.body)
			assert.Empty(t, app.Messages(), c.body)
			app.Close()
		}
	})
}

func TestImportsResolveAsInTheProject(t *testing.T) {
	t.Parallel()
	app := qt.Preview(t, "testdata/cmake/ui/Forecast.qml")
	assert.Equal(t, "#1e5aa8", colorAt(app.Screenshot(), 1, 1))
	qt.Expect(app.GetByID("now")).ToHaveText("12 °C")
	app.GetByRole("button", "Fahrenheit").Click()
	qt.Expect(app.GetByID("now")).ToHaveText("12 °F") // both files have the same instance of the singleton
	assert.Empty(t, app.Messages())

	fixture.EachQt(t, func(t *testing.T, major int) {
		assert.Equal(t, "#ff8800", qt.Preview(t, "testdata/modules/app/Swatch.qml", qt.Major(major)).Component().Property("color"))

		outside := component(t, "import Acme.Style 1.0\nRectangle { color: Colors.brand }")
		app := qt.Preview(t, outside, qt.Major(major), qt.ImportPath("testdata/modules/imports"))
		assert.Equal(t, "#ff8800", app.Component().Property("color"))

		file := write(t, filepath.Join(t.TempDir(), "my projét #1 100%"),
			"qml/Main.qml", "\uFEFFimport QtQuick 2.15\r\nLoader { source: 'qrc:/parts/Dot.qml' }\r\n",
			"art/Circle.qml", imports+"Text { text: 'from a resource' }",
			"app.pro", "",
			"app.qrc", "\uFEFF<RCC><qresource prefix='parts'><file alias='Dot.qml'>art/Circle.qml</file></qresource></RCC>")
		qt.Expect(qt.Preview(t, file, qt.Major(major)).Component()).ToHaveText("from a resource")
	})
}

func TestAnotherHostWithStubs(t *testing.T) {
	t.Parallel()
	shell, err := filepath.Abs("testdata/host/shell.py")
	require.NoError(t, err)
	app := qt.Preview(t, "testdata/host/Battery.qml", qt.Host("/usr/bin/python3", shell, "--config={}"), qt.Stub("battery-level", "87%"))
	qt.Expect(app.Component()).ToHaveText("87%")
	assert.Equal(t, [][]string{{"battery-level", "--unit", "per cent", ""}}, app.StubCalls())
}

func TestTheQmlToolAsHostLeaksNoNames(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		file := component(t, "Text { text: [typeof title, typeof frame, typeof shown].join() }")
		app := qt.Preview(t, file, qt.Host(fmt.Sprintf("/usr/lib/qt%d/bin/qml", major)))
		qt.Expect(app.Component()).ToHaveText("undefined,undefined,undefined")
	})
}

func TestPreviewSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	titled := qt.Props(props{"title": "x"})
	fixture.EachQt(t, func(t *testing.T, major int) {
		for _, c := range []struct {
			file    string
			options []qt.Option
			want    string // a pattern
		}{
			{card, nil, `parts/Card.qml:6:5: .*Required property title was not initialized`},
			{card, []qt.Option{titled, qt.Props(props{"unred": 1})}, `Card.qml has no property "unred"; did you mean unread\?`},
			{card, []qt.Option{titled, qt.Props(props{"unread": "many"})}, `the property unread does not take "many"`},
			{card, []qt.Option{titled, qt.Background("blurple")}, `the background "blurple" is not a colour`},
			{card, []qt.Option{titled, qt.Script("nope()")}, `(?s)Script\(.*nope is not defined`},
			{card, []qt.Option{titled, qt.WaitFor("ready"), qt.Timeout(50 * time.Millisecond)}, `(?s)WaitFor\("ready"\) timed out.*it is false`},
			{component(t, "Item {\n  width: (\n}"), nil, `(?s)qml +/\S+/Part.qml:5: error: .*qmllint +/\S+/Part.qml:5`},
			{component(t, "import Absent 1.0\nItem {}"), nil, `(?s)Part.qml:3: error: module "Absent" is not installed.*hint`},
			{component(t, "QtObject {}"), []qt.Option{qt.Timeout(50 * time.Millisecond)}, `is no Item, Popup or Window`},
			{component(t, "Item { width: 1e6; height: 1e6 }"), nil, `is 1000000×1000000 px; each side may have 16384`},
			{"testdata/Absent.qml", nil, `Absent.qml does not exist`},
			{card, []qt.Option{qt.Stub("/usr/bin/env", "")}, `give a program's bare name`},
			{card, []qt.Option{qt.Size(-1, 0)}, `cannot be negative`},
		} {
			err := qt.Run(t.Context(), func(t qt.T) { qt.Preview(t, c.file, append(c.options, qt.Major(major))...) })
			require.Error(t, err, c.want)
			assert.Regexp(t, c.want, err.Error())
		}
	})
	err := qt.Run(t.Context(), func(t qt.T) { qt.Launch(t, "kcalc", qt.Padding(1)) })
	require.ErrorContains(t, err, "Padding is an option of Preview alone")
}
