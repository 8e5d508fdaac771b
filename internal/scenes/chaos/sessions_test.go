//go:build soak

package chaos_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/fixture"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/qt"
)

// A job leaves its app as it found it. Its last assertion fails if any input went astray, was lost or came twice.
type job func(app *qt.App, n int)

func multiply(app *qt.App, n int) {
	for _, key := range fmt.Sprintf("%d×7=", n) {
		app.GetByRole("button", string(key)).Click()
	}
	qt.Expect(app.GetByID("calc_display")).ToHaveText(strconv.Itoa(7 * n))
}

func replaceText(app *qt.App, n int) {
	editor := app.GetByType("QPlainTextEdit")
	editor.Fill("")
	editor.Type(fmt.Sprint("red ", n))
	app.GetByLabel("Find").Fill(strconv.Itoa(n))
	app.GetByLabel("Replace with").Fill("fish")
	app.GetByToolTip("Replace all (F10)").Click()
	qt.Expect(editor).ToHaveText("red fish")
}

func fileContact(app *qt.App, n int) {
	name, contacts := fmt.Sprint("Zoe ", n), app.GetByRole("table")
	app.Menu("Tools", "Add Entry").Click()
	app.GetByLabel("Name").Fill(name)
	app.GetByLabel("Address").Fill("Oslo")
	app.GetByRole("button", "OK").Click()
	app.GetByRole("tab", "XYZ").Click()
	qt.Expect(contacts).ToHaveRows([][]string{{name, "Oslo"}})
	contacts.Row(name).Click()
	app.Menu("Tools", "Remove Entry").Click()
}

func recalculate(app *qt.App, n int) {
	taxi := app.GetByRole("table").Row("Taxi")
	taxi.Column("C").Fill(strconv.Itoa(n))
	qt.Expect(taxi.Column("F")).ToHaveText(strconv.Itoa(7 * n))
}

func convert(app *qt.App, n int) {
	app.GetByLabel("Celsius").Fill(strconv.Itoa(5 * n))
	app.GetByRole("button", "Convert").Click()
	qt.Expect(app.GetByID("result")).ToHaveText(fmt.Sprintf("%d °F", 9*n+32))
}

func sendLetter(app *qt.App, n int) {
	subject, draft, letters := fmt.Sprint("Letter ", n), app.Window("New Message"), app.GetByRole("table")
	app.Press("Ctrl+N")
	draft.GetByLabel("To").Fill("team@example.com")
	draft.GetByLabel("Subject").Fill(subject)
	draft.GetByRole("button", "Send").Click()
	app.GetByLabel("Folders").Select("Sent")
	letters.Row(subject).Click()
	app.Press("Delete")
	qt.Expect(letters.Row(subject)).ToBeHidden()
	app.GetByLabel("Folders").Select("Trash")
	letters.Row(subject).Click()
	app.Press("Delete")
	qt.Expect(letters).ToHaveRows(nil)
}

func finishTask(app *qt.App, n int) {
	title, list := fmt.Sprint("Chore ", n), app.GetByRole("list", "Tasks")
	app.GetByPlaceholder("What needs doing?").Fill(title)
	app.GetByRole("button", "Add").Click()
	qt.Expect(list.GetByID("titleLabel")).ToHaveTexts(title)
	list.Item(title).Check()
	app.Menu("More", "Clear finished").Click()
	qt.Expect(list.GetByID("titleLabel")).ToHaveTexts()
}

func slide(app *qt.App, n int) {
	slider, value := app.GetByRole("slider").First(), float64(n%11)/10
	slider.SetValue(value)
	qt.Expect(slider).ToHaveValue(value)
}

func qtExample(t *testing.T, folder string) string {
	programs, _ := filepath.Glob(filepath.Join("/usr/lib/*/qt5/examples", folder, filepath.Base(folder)))
	require.NotEmpty(t, programs, "Qt's examples are not installed")
	return programs[0]
}

// TestLongSessions repeats jobs from the example and third-party suites, on all their apps at once.
func TestLongSessions(t *testing.T) {
	editor, gallery := qt.Launch(t, "featherpad"), qt.Launch(t, qtExample(t, "quickcontrols2/gallery"))
	editor.Menu("Search", "Replace").Click()
	gallery.GetByID("navigateBackAction").Click()
	gallery.GetByID("drawer").Item("Slider").Click()
	sessions := []struct {
		name string
		app  *qt.App
		job  job
	}{
		{"mail", qt.Launch(t, fixture.Build(t, 6, "../../../examples/mail/mail")), sendLetter},
		{"tasks", qt.Launch(t, fixture.Build(t, 6, "../../../examples/tasks/tasks")), finishTask},
		{"KCalc", qt.Launch(t, "kcalc"), multiply},
		{"FeatherPad", editor, replaceText},
		{"the gallery", gallery, slide},
		{"addressbook", qt.Launch(t, qtExample(t, "widgets/itemviews/addressbook")), fileContact},
		{"spreadsheet", qt.Launch(t, qtExample(t, "widgets/itemviews/spreadsheet")), recalculate},
		{"PyQt", qt.Launch(t, "/usr/bin/python3", qt.Args("../../../examples/thirdparty/testdata/converter.py")), convert},
	}

	var all sync.WaitGroup
	var total atomic.Int64
	for _, s := range sessions {
		all.Go(func() {
			counter, dice := &stepCounter{total: &total}, rand.New(rand.NewPCG(*seed, 0))
			step.Target(s.app.Tray()).Session().Observe(counter)
			for !t.Failed() && total.Load() < int64(*steps) {
				s.job(s.app, 1+dice.IntN(140))
			}
			t.Logf("%s: %d steps", s.name, counter.own)
		})
	}
	all.Wait()
}

type stepCounter struct {
	step.Observer
	total *atomic.Int64
	own   int
}

func (c *stepCounter) StepEnded(*step.Record) {
	c.own++
	c.total.Add(1)
}
