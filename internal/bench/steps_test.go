package bench

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

func twentyKeys(i int) string { return fmt.Sprintf("the quick fox %06d", i%1e6) }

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
		app := s.launch(b, "form", 0)
		button, label := app.GetByID("button"), app.GetByID("label")
		reportRatio(b, timed(b, func(i int) {
			button.Click()
			qt.Expect(label).ToHaveText(strconv.Itoa(i + 1))
		}), floor, 2)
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

func eachCrowd(b *testing.B, target float64, work func(b *testing.B, app *qt.App, size int)) {
	for _, size := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			eachSubject(b, func(b *testing.B, s subject) {
				floor := s.floor(b, "crowd", size, "find")
				app := s.launch(b, "crowd", size)
				reportRatio(b, timed(b, func(int) { work(b, app, size) }), floor, target)
			})
		})
	}
}

func BenchmarkFindByText(b *testing.B) {
	eachCrowd(b, 2, func(_ *testing.B, app *qt.App, size int) {
		qt.Expect(app.GetByText(fmt.Sprintf("Label %d", size*9/10))).ToBeVisible()
	})
}

func BenchmarkSnapshot(b *testing.B) {
	eachCrowd(b, 25, func(b *testing.B, app *qt.App, size int) { require.Greater(b, len(app.Snapshot()), 20*size) })
}

func BenchmarkFindRow(b *testing.B) {
	for _, size := range []int{100_000, 1_000_000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			eachSubject(b, func(b *testing.B, s subject) {
				floor := s.floor(b, "table", size, "row")
				row := s.launch(b, "table", size).GetByRole("table").Row(fmt.Sprintf("Row %d", size*9/10))
				reportRatio(b, timed(b, func(int) { qt.Expect(row).ToBeVisible() }), floor, 1.5)
			}, "widgets")
		})
	}
}

// From Launch to the first answer, against the bare app until its window shows.
func BenchmarkLaunch(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		var bare []time.Duration
		took := sampled(b, func(int) (took time.Duration) {
			_, floor := s.bare(b, "form", 0, "launch")
			bare = append(bare, floor)
			require.NoError(b, qt.Run(b.Context(), func(t qt.T) {
				start := time.Now()
				s.launch(t, "form", 0).GetByID("label").Text()
				took = time.Since(start)
			}))
			return took
		})
		reportRatio(b, took, median(bare), 1.2)
	})
}
