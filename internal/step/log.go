package step

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// LogEntry is a stretch of a step's time in which it waited for one reason.
type LogEntry struct {
	Text     string
	From, To time.Duration
}

// Log is why a step waited, with repeats folded.
type Log []LogEntry

const longestLog = 100

// note adds a reason, and returns how long it has held.
func (l *Log) note(text string, at time.Duration) time.Duration {
	if n := len(*l); n > 0 {
		last := &(*l)[n-1]
		if last.To = at; last.Text == text {
			return at - last.From
		}
	} else {
		*l = Log{{text, 0, at}}
		return 0
	}
	if len(*l) == longestLog {
		*l = slices.Delete(*l, longestLog/2, longestLog/2+1)
	}
	*l = append(*l, LogEntry{text, at, at})
	return 0
}

func (l Log) last() string {
	if len(l) == 0 {
		return ""
	}
	return l[len(l)-1].Text
}

func (l Log) ended(at time.Duration, scrub func(string) string) Log {
	for i := range l {
		l[i].Text = scrub(l[i].Text)
	}
	if len(l) > 0 {
		l[len(l)-1].To = max(l[len(l)-1].To, at)
	}
	return l
}

// String returns the log on one line: "disabled (0–40 ms), blocked by a modal dialog (40 ms–5 s)".
func (l Log) String() string {
	const shownAtEachEnd = 3
	var parts []string
	for i, entry := range l {
		switch {
		case i < shownAtEachEnd || i >= len(l)-shownAtEachEnd:
			parts = append(parts, fmt.Sprintf("%s (%s)", entry.Text, span(entry.From, entry.To)))
		case i == shownAtEachEnd:
			parts = append(parts, "…")
		}
	}
	return strings.Join(parts, ", ")
}

func span(from, to time.Duration) string {
	start, startUnit := measure(from)
	end, endUnit := measure(to)
	if startUnit != endUnit && start != "0" {
		start += " " + startUnit
	}
	return start + "–" + end + " " + endUnit
}

func measure(d time.Duration) (number, unit string) {
	if d < time.Second {
		return strconv.FormatInt(d.Milliseconds(), 10), "ms"
	}
	return strconv.FormatFloat(d.Round(100*time.Millisecond).Seconds(), 'f', -1, 64), "s"
}
