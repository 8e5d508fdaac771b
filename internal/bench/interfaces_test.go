package bench

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// order is a step, in the words that the shell and the MCP server share.
type order struct {
	verb, target string
	values       []string
}

func do(verb, target string, values ...string) order { return order{verb, target, values} }

// A driver runs steps in one app, fails the benchmark if one fails, and returns the last answer.
type driver func(...order) string

// A line is work that the Go benchmark of the same name does too.
type line struct {
	name, scene string
	size        int
	floor       func(b *testing.B, s subject, l line) time.Duration
	sample      func(b *testing.B, drive driver, i int) time.Duration
}

func qtFloor(name string) func(*testing.B, subject, line) time.Duration {
	return func(b *testing.B, s subject, l line) time.Duration { return s.floor(b, l.scene, l.size, name) }
}

func roundTripFloor(b *testing.B, s subject, _ line) time.Duration { return s.roundTrip(b) }
func clickFloor(b *testing.B, s subject, _ line) time.Duration     { return s.clickFloor(b) }

func (drive driver) time(orders ...order) time.Duration {
	start := time.Now()
	drive(orders...)
	return time.Since(start)
}

func always(o order) func(*testing.B, driver, int) time.Duration {
	return func(_ *testing.B, drive driver, _ int) time.Duration { return drive.time(o) }
}

var unixNanoseconds = regexp.MustCompile(`\d{19}`)

var lines = []line{
	{"Read", "form", 0, roundTripFloor, always(do("Property", "#label", "text"))},
	{"ClickThenAssert", "form", 0, clickFloor, func(_ *testing.B, drive driver, i int) time.Duration {
		return drive.time(do("Click", "#button"), do("ToHaveText", "#label", strconv.Itoa(i+1)))
	}},
	{"FillThenAssert", "form", 0, qtFloor("fill"), func(_ *testing.B, drive driver, i int) time.Duration {
		return drive.time(do("Fill", "#field", twentyKeys(i)), do("ToHaveValue", "#field", twentyKeys(i)))
	}},
	{"TypeThenAssert", "form", 0, qtFloor("type"), func(_ *testing.B, drive driver, i int) time.Duration {
		drive(do("Fill", "#field", ""))
		return drive.time(do("Type", "#field", twentyKeys(i)), do("ToHaveValue", "#field", twentyKeys(i)))
	}},
	{"NoticeChange", "form", 0, roundTripFloor, func(b *testing.B, drive driver, i int) time.Duration {
		drive(do("Call", "#form", "changeSoon", twentyKeys(i)), do("ToHaveText", "#label", twentyKeys(i)))
		noticed := time.Now()
		changed, err := strconv.ParseInt(unixNanoseconds.FindString(drive(do("Property", "#form", "stopwatch.changedAt"))), 10, 64)
		require.NoError(b, err)
		return noticed.Sub(time.Unix(0, changed))
	}},
	{"FindByText", "crowd", crowdSize, qtFloor("find"), always(do("ToBeVisible", `text="Label 900"`))},
	{"Snapshot", "crowd", crowdSize, qtFloor("find"), always(do("Snapshot", ""))},
	{"FindRow", "table", 1_000_000, qtFloor("find"), always(do("ToBeVisible", `role=table >> row="Row 900000"`))},
	{"ScreenshotAsPNG", "form", 0, qtFloor("grab"), always(do("Screenshot", ""))},
}

// eachLine runs a benchmark for each line and subject.
func eachLine(b *testing.B, measure func(*testing.B, subject, line)) {
	for _, l := range lines {
		var families []string
		if l.scene == "table" {
			families = []string{"widgets"}
		}
		b.Run(l.name, func(b *testing.B) {
			eachSubject(b, func(b *testing.B, s subject) { measure(b, s, l) }, families...)
		})
	}
}

func (l line) median(b *testing.B, drive driver) time.Duration {
	return sampled(b, func(i int) time.Duration { return l.sample(b, drive, i) })
}
