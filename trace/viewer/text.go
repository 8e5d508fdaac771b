package viewer

import (
	"fmt"
	"io"
	"path"
	"strings"
	"time"
	"unicode"

	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/trace"
)

const textMessages = 100 // how many of the last are printed

// WriteText writes the steps, the failures, the elements at the first failure and the app's last messages.
func WriteText(out io.Writer, t *trace.Trace) error {
	var text strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&text, "\n%s\n  %s\n", title, strings.ReplaceAll(strings.TrimRight(body, "\n"), "\n", "\n  "))
		}
	}
	fmt.Fprintf(&text, "%s %s after %s\n", t.Test, statusOf(t), rounded(t.Duration()))
	section("Steps", stepLines(t.Steps))
	section("Failure", failures(t))
	title := "Elements at the failure"
	if statusOf(t) == results.Passed {
		title = "Elements at the end"
	}
	section(title, snapshot.Format(without(treeIn(t, keyFrame(t)), holdsOthers), snapshot.Options{LongestValue: 200}))
	section("Messages", messageLines(distinct(t.Messages)))
	_, err := io.WriteString(out, strings.Map(printable, text.String()))
	return err
}

func stepLines(steps []trace.Step) string {
	var lines strings.Builder
	for _, step := range steps {
		mark := "ok"
		switch {
		case step.Group:
			mark = ""
		case step.Failed():
			mark = "FAIL"
		case step.Failure != "":
			mark = "retry"
		}
		fmt.Fprintf(&lines, "%-5s %8s  %s%s", mark, rounded(step.End-step.Start), strings.Repeat("  ", step.Depth), step.Title)
		if step.File != "" {
			fmt.Fprintf(&lines, "  (%s:%d)", path.Base(step.File), step.Line)
		}
		lines.WriteString("\n")
	}
	return lines.String()
}

func failures(t *trace.Trace) string {
	var all []string
	for _, step := range t.Steps {
		if step.Failed() {
			all = append(all, step.Failure)
		}
	}
	if all == nil {
		return verdict(t)
	}
	return strings.Join(all, "\n\n")
}

func messageLines(messages []trace.Message) string {
	var lines strings.Builder
	if earlier := len(messages) - textMessages; earlier > 0 {
		fmt.Fprintf(&lines, "(%d earlier ones are in the viewer)\n", earlier)
		messages = messages[earlier:]
	}
	for _, m := range messages {
		fmt.Fprintf(&lines, "%8s  %-8s %s\n", rounded(m.Time), m.Level, m.Text)
	}
	return lines.String()
}

func rounded(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", milliseconds(d))
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// printable keeps an app's text from giving commands to the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}
