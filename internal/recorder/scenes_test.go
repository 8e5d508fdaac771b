package recorder_test

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

const python = "/usr/bin/python3" // the one that has PyQt

func testdata(t *testing.T, name string) string {
	path, err := filepath.Abs(filepath.Join("testdata", name))
	require.NoError(t, err)
	return path
}

// hasRecorded stops once the terminal shows the last of the steps in a file, and compares the saved test with them.
func (p *person) hasRecorded(name string) {
	p.t.Helper()
	want, err := os.ReadFile(filepath.Join("testdata", "want", name+".txt"))
	require.NoError(p.t, err)
	last := string(want[bytes.LastIndex(want, []byte("qt.Expect(")):])
	assert.Equal(p.t, string(want), p.stop(last[:strings.Index(last, ".To")]))
}

// Each scene is recorded by pid and compared with the steps in testdata/want. Then all of them are run.
func TestRecordedTestsPass(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	scenes := map[string]func(*testing.T, string){"kcalc": kcalc, "featherpad": featherpad, "focuswriter": focuswriter}
	for _, major := range []int{5, 6} {
		for name, scene := range map[string]func(*person){"controls": controls, "views": views, "menus": menus} {
			scenes[fmt.Sprint(name, major)] = func(t *testing.T, folder string) {
				scene(attach(t, folder, python, testdata(t, "form.py"), strconv.Itoa(major), folder))
			}
		}
		scenes[fmt.Sprint("extras", major)] = func(t *testing.T, folder string) {
			extras(attach(t, folder, python, testdata(t, "extras.py"), strconv.Itoa(major)))
		}
		scenes[fmt.Sprint("quick", major)] = func(t *testing.T, folder string) {
			quick(attach(t, folder, fmt.Sprintf("/usr/lib/qt%d/bin/qml", major), testdata(t, "form.qml")))
		}
	}
	scenes["popups"] = func(t *testing.T, folder string) {
		popups(attach(t, folder, "/usr/lib/qt6/bin/qml", testdata(t, "popups.qml"), "--", folder))
	}
	require.NoError(t, os.WriteFile(filepath.Join(folder, "my notes.txt"), nil, 0o600))
	t.Run("record", func(t *testing.T) {
		for name, scene := range scenes {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				scene(t, folder)
			})
		}
	})
	replay(t, folder, "APP_PASSWORD=s3cret!")
	if _, err := os.Stat(filepath.Join(folder, "menus6_test.go")); err == nil { // -run may have left it out
		convertsBack(t, folder, "Menus6")
	}
}

func controls(p *person) {
	p.enter(p.GetByLabel("Title"))
	p.write("Helo `x`")
	p.press("Home", "Right", "Right", "l", "End", "BackSpace", "Tab")
	p.write("one\n\"two\"")
	p.clickAt(p.GetByRole("checkbox").Bounds().Min.Add(image.Pt(8, 10)), 1)
	p.click(p.GetByLabel("Colour"))
	p.click(p.GetByRole("option", "Blue"))
	qt.Expect(p.GetByRole("option")).ToHaveCount(0)
	p.press("Tab", "Down", "Down", "Up", "Tab", "4", "1", "Up")
	slider := p.GetByLabel("Volume").Bounds()
	p.carry(slider.Min.Add(image.Pt(6, 8)), image.Pt(slider.Max.X+20, slider.Min.Y+8))
	canvas := p.GetByID("canvas").Bounds().Min
	p.clickAt(canvas.Add(image.Pt(30, 20)), 1)
	p.carry(canvas.Add(image.Pt(100, 40)), canvas.Add(image.Pt(200, 60)))
	p.clickAt(canvas.Add(image.Pt(30, 20)), "--repeat", 2, 5)
	p.pick(p.GetByRole("checkbox"))
	p.pick(p.GetByLabel("Copies"))
	p.pick(p.GetByID("log"))
	p.hasRecorded("controls")
}

func views(p *person) {
	p.doubleClick(p.GetByRole("cell", "London"))
	qt.Expect(p.GetByRole("table").GetByRole("textbox")).ToBeFocused()
	p.write("Paris\n")
	p.rightClick(p.GetByRole("cell", "Linus"))
	p.walk("Greet")
	p.clickAt(p.GetByRole("treeitem", "src").Bounds().Min.Add(image.Pt(-10, 8)), 1)
	p.doubleClick(p.GetByRole("treeitem", "main.go"))
	p.carry(middle(p.GetByRole("listitem", "Write")), middle(p.GetByLabel("Done")))
	p.pick(p.GetByLabel("Done").Item("Write"))
	p.pick(p.GetByRole("cell", "Paris"))
	p.pick(p.GetByLabel("To do"), "s")
	p.pick(p.GetByID("log"))
	p.hasRecorded("views")
}

func menus(p *person) {
	open := qt.Expect(p.GetByRole("menu"))
	p.enter(p.GetByLabel("Title"))
	p.walk("File", "Recent", "notes")
	open.ToHaveCount(0)
	for _, keys := range [][2]string{{"alt+f", "Escape"}, {"v", "Return"}, {"alt+f", "s"}} {
		p.press(keys[0])
		open.ToHaveCount(1)
		p.press(keys[1])
		open.ToHaveCount(0)
	}
	p.press("ctrl+s", "ctrl+k", "ctrl+c")
	qt.Expect(p.GetByID("log")).ToHaveText("recent saved saved commented")
	p.click(p.GetByRole("button", "More"))
	p.walk("Export")
	p.walk("File", "Sign In")
	p.enter(p.GetByLabel("User"))
	p.write("ada\ts3cret!\n")
	qt.Expect(p.GetByRole("dialog")).ToBeHidden()
	p.walk("File", "About")
	p.click(p.GetByRole("button", "Done"))
	qt.Expect(p.GetByRole("dialog")).ToBeHidden()
	p.walk("File", "About")
	p.closeWindow("About")
	qt.Expect(p.GetByRole("dialog")).ToBeHidden()
	p.walk("File", "Open")
	p.enter(p.GetByID("fileNameEdit"))
	// No path: while the app is inactive, Qt keeps each folder on the way selected, and Enter then opens the first.
	p.write("my notes.txt\n")
	qt.Expect(p.GetByRole("dialog")).ToBeHidden()
	p.pick(p.GetByID("log"))
	p.hasRecorded("menus")
	assert.NotContains(p.t, p.printed.String(), "s3c")
}

func quick(p *person) {
	p.enter(p.GetByPlaceholder("Title"))
	p.write("Helo")
	p.press("Left", "l", "ctrl+s")
	p.click(p.GetByRole("checkbox"))
	p.click(p.GetByID("colour"))
	p.click(p.GetByRole("option", "Blue"))
	copies := p.GetByID("copies").Bounds()
	p.clickAt(image.Pt(copies.Max.X-8, copies.Min.Y+8), "--repeat", 2, 1)
	volume := p.GetByID("volume").Bounds()
	p.carry(middle(p.GetByID("volume")), volume.Max)
	p.click(p.GetByText("Send"))
	p.click(p.GetByID("people").Item("Linus"))
	p.carry(middle(p.GetByID("card")), middle(p.GetByID("bin")))
	p.walk("File", "Recent", "notes")
	qt.Expect(p.GetByRole("menu")).ToHaveCount(0)
	p.walk("File", "Rename")
	p.enter(p.GetByID("newName"))
	p.write("draft")
	p.click(p.GetByRole("button", "OK"))
	qt.Expect(p.GetByRole("dialog")).ToBeHidden()
	p.pick(p.GetByID("log"))
	p.hasRecorded("quick")
}

func popups(p *person) {
	dialog, menu := qt.Expect(p.GetByRole("dialog")), qt.Expect(p.GetByRole("menu"))
	p.click(p.GetByText("Tip"))
	dialog.ToBeVisible()
	p.clickAt(image.Pt(600, 600), 1)
	dialog.ToBeHidden()
	p.click(p.GetByText("Options"))
	p.walk("Compact")
	menu.ToBeHidden()
	p.rightClick(p.GetByText("Wash"))
	menu.ToBeVisible()
	p.click(p.GetByText("done").Last())
	menu.ToBeHidden()
	p.enter(p.GetByID("copies"))
	p.press("ctrl+a")
	p.write("17\ts3cret!")
	p.click(p.GetByText("Open"))
	p.doubleClick(p.GetByText("my notes.txt"))
	dialog.ToBeHidden()
	p.pick(p.GetByID("copies"))
	p.pick(p.GetByID("log"))
	p.hasRecorded("popups")
}

func kcalc(t *testing.T, folder string) {
	p := attach(t, folder, "kcalc")
	p.doubleClick(p.GetByRole("button", "1"))
	p.click(p.GetByRole("button", "+"))
	qt.Expect(p.GetByID("calc_display")).ToBeFocused()
	p.write("31\n")
	qt.Expect(p.GetByID("calc_display")).ToHaveText("42") // its keys take effect a moment later
	p.pick(p.GetByID("calc_display"))
	p.hasRecorded("kcalc")
}

func featherpad(t *testing.T, folder string) {
	p := attach(t, folder, "featherpad")
	editor := p.GetByType("QPlainTextEdit")
	p.enter(editor)
	p.write("one fish\ntwo fish")
	p.walk("Search", "Replace")
	p.enter(p.GetByID("lineEditFind"))
	p.write("fish\tcat")
	p.click(p.GetByID("toolButtonAll"))
	qt.Expect(editor).ToHaveText("one cat\ntwo cat")
	p.pick(editor)
	p.hasRecorded("featherpad")
}

func focuswriter(t *testing.T, folder string) {
	p := attach(t, folder, "focuswriter")
	editor := p.GetByType("QTextEdit")
	qt.Expect(editor).ToBeVisible()
	qt.Expect(p.GetByType("LoadScreen")).ToBeHidden()
	p.enter(editor)
	p.write("It was a dark night")
	p.press("ctrl+f")
	dialog := p.GetByRole("dialog")
	p.enter(dialog.GetByLabel("Search for"))
	p.write("dark")
	p.click(dialog.GetByRole("button", "Find"))
	p.click(dialog.GetByRole("button", "Close"))
	qt.Expect(dialog).ToBeHidden()
	p.enter(editor)
	p.pick(editor)
	p.hasRecorded("focuswriter")
}

func extras(p *person) {
	p.click(p.GetByRole("tab", "Options"))
	p.enter(p.GetByLabel("City"))
	p.write("Par")
	p.click(p.GetByRole("option", "Parma"))
	font := p.GetByLabel("Font").Bounds()
	p.clickAt(font.Max.Sub(image.Pt(8, 10)), 1)
	p.click(p.GetByRole("option", "Serif"))
	qt.Expect(p.GetByRole("option")).ToHaveCount(0)
	p.enter(p.GetByLabel("Chat"))
	p.write("hi\nbye\n")
	p.rightClick(p.GetByLabel("Chat"))
	qt.Expect(p.GetByRole("menu")).ToBeVisible()
	p.click(p.GetByRole("tab", "Start")) // which only closes the menu
	qt.Expect(p.GetByRole("menu")).ToBeHidden()
	p.clickAt(p.GetByRole("listitem", "Milk").Bounds().Min.Add(image.Pt(10, 8)), 1)
	p.enter(p.GetByLabel("Story"))
	p.press("ctrl+End", "E", "n", "d", "Tab")
	p.enter(p.GetByLabel("Due"))
	p.press("Up")
	p.click(p.GetByRole("cell", "3"))
	p.press("7", "5", "Return")
	qt.Expect(p.GetByRole("cell", "75")).ToBeVisible()
	p.press("Left", "x", "y", "Escape")
	p.clickAt(p.GetByRole("radio").Bounds().Min.Add(image.Pt(8, 10)), 1)
	p.pick(p.GetByLabel("City"))
	p.pick(p.GetByLabel("Font"))
	p.pick(p.GetByRole("listitem", "bye"), "w", "s")
	p.pick(p.GetByLabel("Due"))
	p.pick(p.GetByRole("cell", "75"))
	p.pick(p.GetByRole("listitem", "Milk"))
	p.hasRecorded("extras")
}
