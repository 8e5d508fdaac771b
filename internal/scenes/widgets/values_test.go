package widgets_test

import (
	"testing"
	"time"

	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

func TestSelectGoesThroughThePopup(t *testing.T) {
	inScene(t, "choices", func(app scene) {
		app.GetByID("entries").Select("Entry 300")
		app.GetByID("entries").Select("Entry 299")
		qt.Expect(app.GetByID("entries")).ToHaveValue("Entry 299")
		app.GetByID("city").Select("Lima")
		app.expectLog("Entry 300; Entry 299; Lima")
	})
}

func TestOptionsOfAnOpenComboBox(t *testing.T) {
	inScene(t, "choices", func(app scene) {
		city := app.GetByID("city")
		app.expectFailure(func(app scene) { app.GetByID("city").Within(briefly).Select("Pune") }, "it is disabled")
		app.expectFailure(func(app scene) { app.GetByID("city").Within(briefly).Select("Lime") }, "Lima")
		city.Fill("Rome")
		city.Press("Enter")
		city.Press("F4")
		qt.Expect(city.GetByRole("option")).ToHaveTexts("Oslo", "Lima", "Pune", "Rome")
		qt.Expect(city.GetByRole("option", "Rome")).ToBeSelected()
	})
}

func TestCompleter(t *testing.T) {
	inScene(t, "choices", func(app scene) {
		fruit := app.GetByID("fruit")
		fruit.Type("ap")
		qt.Expect(fruit.GetByRole("option")).ToHaveTexts("apple", "apricot")
		fruit.Select("apricot")
		qt.Expect(fruit).ToHaveText("apricot")

		fruit.Fill("b")
		qt.Expect(fruit).ToBeExpanded()
		app.button("Done").Click()
		app.expectLog("apricot; Done")
	})
}

func TestSetValueOnSliders(t *testing.T) {
	inScene(t, "values", func(app scene) {
		for name, values := range map[string][]int{
			"Volume": {37, 100, 0}, "Position": {654321, 7}, "Height": {333, 12}, "Coarse": {4567, 1233}, "Angle": {271, 9},
		} {
			for _, value := range values {
				app.GetByRole("slider", name).SetValue(value)
				qt.Expect(app.GetByRole("slider", name)).ToHaveProperty("value", value)
			}
		}
		app.GetByType("QScrollBar").SetValue(1234)
		qt.Expect(app.GetByType("QScrollBar")).ToHaveProperty("value", 1234)
		qt.Expect(app.GetByID("lcd")).ToHaveText("2.5")
		qt.Expect(app.GetByRole("progressbar", "Progress")).ToHaveValue(40)
	})
}

func TestSetValueOnSpinBoxes(t *testing.T) {
	inScene(t, "values", func(app scene) {
		width, price := app.GetByRole("spinbutton", "Width"), app.GetByLabel("Price")
		width.SetValue(-12)
		qt.Expect(width).ToHaveProperty("text", "w -12 px")
		width.Fill("1200")
		qt.Expect(width).ToHaveValue(1200)
		price.SetValue(12.5)
		qt.Expect(price).ToHaveProperty("value", 12.5)
	})
}

func TestSetValueOnDateEdits(t *testing.T) {
	inScene(t, "values", func(app scene) {
		moment := time.Date(2031, time.March, 9, 17, 45, 0, 0, time.UTC)
		for label, text := range map[string]string{"Due": "9 Mar 2031", "Start": "2031-03-09 17:45", "Alarm": "5:45 PM"} {
			app.GetByLabel(label).SetValue(moment)
			qt.Expect(app.GetByLabel(label)).ToHaveText(text)
		}
		qt.Expect(app.GetByLabel("Start")).ToHaveValue(moment)
		lunch := time.Date(0, time.January, 1, 13, 5, 0, 0, time.UTC) // what time.Parse makes of "13:05"
		app.GetByLabel("Alarm").SetValue(lunch)
		qt.Expect(app.GetByLabel("Alarm")).ToHaveValue(lunch)
		app.GetByLabel("Due").SetValue("24 Dec 2030")
		qt.Expect(app.GetByLabel("Due")).ToHaveValue(time.Date(2030, time.December, 24, 0, 0, 0, 0, time.UTC))
	}, qt.TimeZone("UTC"))
}

func TestDateEditCalendar(t *testing.T) {
	inScene(t, "values", func(app scene) {
		due := app.GetByLabel("Due")
		due.Click(locator.At(due.Bounds().Dx()-6, 8))
		app.GetByType("QCalendarWidget").GetByRole("cell", "20").Click()
		qt.Expect(due).ToHaveText("20 Jan 2000")
	})
}

func TestSetValueRefusesWhatDoesNotFit(t *testing.T) {
	inScene(t, "values", func(app scene) {
		for _, c := range []struct {
			label  string
			value  any
			reason string
		}{
			{"Volume", 101, "it goes from 0 to 100"},
			{"Volume", 1.5, "it takes a whole number"},
			{"Width", 5001, "it goes from -50 to 5000"},
			{"Price", 1.234, "1.23"},
			{"Due", 3, "it takes a time.Time or a string"},
			{"Due", "31 Feb 2030", "it did not take that value"},
			{"Start", time.Date(1700, time.May, 1, 0, 0, 0, 0, time.UTC), "it goes from"},
		} {
			app.expectFailure(func(app scene) { app.GetByLabel(c.label).Within(briefly).SetValue(c.value) }, c.reason)
		}
		qt.Expect(app.GetByLabel("Volume")).ToHaveValue(0)
	})
}
