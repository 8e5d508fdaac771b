package bench

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/qtpw/qtpw/qt"
)

func twentyKeys(i int) string { return fmt.Sprintf("the quick fox %06d", i%1e6) }

// clicker returns the work of clicking the form's button and asserting its label.
func clicker(app *qt.App) func(i int) {
	button, label := app.GetByID("button"), app.GetByID("label")
	return func(i int) {
		button.Click()
		qt.Expect(label).ToHaveText(strconv.Itoa(i + 1))
	}
}

func BenchmarkRead(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.roundTrip(b)
		label := s.launch(b, "form", 0).GetByID("label")
		reportRatio(b, timed(b, func(int) { label.Property("text") }), floor, 5)
	})
}

func BenchmarkClickThenAssert(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.clickFloor(b)
		reportRatio(b, timed(b, clicker(s.launch(b, "form", 0))), floor, 2)
	})
}

func BenchmarkFillThenAssert(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.floor(b, "form", 0, "fill")
		field := s.launch(b, "form", 0).GetByID("field")
		reportRatio(b, timed(b, func(i int) {
			field.Fill(twentyKeys(i))
			qt.Expect(field).ToHaveValue(twentyKeys(i))
		}), floor, 0.8)
	})
}

func BenchmarkTypeThenAssert(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.floor(b, "form", 0, "type")
		field := s.launch(b, "form", 0).GetByID("field")
		reportRatio(b, sampled(b, func(i int) time.Duration {
			field.Fill("")
			start := time.Now()
			field.Type(twentyKeys(i))
			qt.Expect(field).ToHaveValue(twentyKeys(i))
			return time.Since(start)
		}), floor, 1)
	})
}

// The time from a change in the app to the return of the assertion that waits for it.
func BenchmarkNoticeChange(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		floor := s.roundTrip(b)
		app := s.launch(b, "form", 0)
		form, label := app.GetByID("form"), app.GetByID("label")
		reportRatio(b, sampled(b, func(i int) time.Duration {
			form.Call("changeSoon", twentyKeys(i))
			qt.Expect(label).ToHaveText(twentyKeys(i))
			noticed := time.Now()
			return noticed.Sub(time.Unix(0, int64(form.Property("stopwatch.changedAt").(int))))
		}), floor, 15)
	})
}

const twoFrames = 34 * time.Millisecond

// A click waits until its element has kept its place for two frames, as something in the app is moving.
func BenchmarkClickWhileAnimating(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		reportRatio(b, timed(b, clicker(s.launch(b, "spinner", 0))), twoFrames, noTarget)
	})
}

func BenchmarkClickWhileAnimatingACrowd(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		few := s.launch(b, "spinner", crowdSize/10)
		small := briefly(clicker(few))
		few.Close() // or it would go on painting
		large := timed(b, clicker(s.launch(b, "spinner", crowdSize)))
		reportRatio(b, large, twoFrames, noTarget)
		reportGrowth(b, large, small)
	})
}
