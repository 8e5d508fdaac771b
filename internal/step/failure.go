package step

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/wire"
)

// The causes of failures that errors.Is knows.
var (
	ErrTimeout   = errors.New("timed out")
	ErrAmbiguous = errors.New("several elements match")
	ErrCrashed   = errors.New("the app crashed or exited")
	ErrFrozen    = errors.New("the app is frozen")

	errBroken = errors.New("the assertion stopped holding")
)

// Failure is why a step failed, worded for the person who reads the test's output.
type Failure struct {
	Cause    error
	Headline string
	Details  []Detail
}

// Detail is a labelled line or block of a [Failure].
type Detail struct {
	Label, Text string
}

func (f *Failure) Error() string {
	const indent, labelWidth = "\n    ", 10
	var text strings.Builder
	text.WriteString(f.Headline)
	for _, detail := range f.Details {
		lines := strings.ReplaceAll(strings.TrimRight(detail.Text, "\n"), "\n", indent+strings.Repeat(" ", labelWidth))
		fmt.Fprintf(&text, "%s%-*s%s", indent, labelWidth, detail.Label, lines)
	}
	return text.String()
}

// Unwrap returns the cause.
func (f *Failure) Unwrap() error { return f.Cause }

// Add adds a detail, unless its text is empty.
func (f *Failure) Add(label, text string) {
	if strings.TrimSpace(text) != "" {
		f.Details = append(f.Details, Detail{label, text})
	}
}

// Fail returns the failure of a step that waiting cannot help. The reason continues "but …".
func (r *Run) Fail(format string, args ...any) *Failure {
	f := &Failure{Headline: "failed"}
	if r.Target == nil {
		f.Headline += ": " + fmt.Sprintf(format, args...)
		return f
	}
	f.Add("found", snapshot.Describe(*r.Target))
	f.Add("but", fmt.Sprintf(format, args...))
	return f
}

// Show returns a value of the step's element for a message: short, and never a password.
func (r *Run) Show(value any) string {
	const longest = 200
	if r.Secret && value != "" {
		return Literal(Hidden)
	}
	if text, ok := value.(string); ok {
		return Literal(snapshot.Cut(r.Session.Scrub(text), longest))
	}
	return snapshot.Cut(Literal(r.Session.ScrubValue(value)), longest)
}

// finish puts the step's name before an error, and after it the log and the app's output.
func (r *Run) finish(err error, record *Record) *Failure {
	const longestArgument = 120
	var f *Failure
	if !errors.As(err, &f) {
		f = &Failure{Cause: err, Headline: "failed: " + err.Error()}
	}
	named := record.Step
	named.Args = make([]any, len(named.Args))
	for i, arg := range record.Step.Args {
		if text, ok := arg.(string); ok {
			named.Args[i] = snapshot.Cut(text, longestArgument)
		} else {
			named.Args[i] = Code(snapshot.Cut(Literal(arg), longestArgument))
		}
	}
	f.Headline = named.String() + " " + f.Headline
	f.Add("log", record.Log.String())
	if r.link.Process != nil {
		f.Add("app said", lastLines(r.Session.Scrub(r.link.Process.Output())))
	}
	return r.Session.ScrubFailure(f)
}

func lastLines(output string) string {
	const most, longest = 10, 300
	lines := strings.Split(strings.TrimRight(output, "\n"), "\n")
	lines = lines[max(0, len(lines)-most):]
	for i, line := range lines {
		lines[i] = snapshot.Cut(line, longest)
	}
	return strings.Join(lines, "\n")
}

func (r *Run) frozen(acted bool) error {
	f := &Failure{Cause: ErrFrozen}
	f.Headline = fmt.Sprintf("failed: the app is frozen; it has not handled events for %s", time.Since(r.heard).Round(100*time.Millisecond))
	if acted {
		f.Add("when", "it got this step's input")
	}
	if r.link.Process != nil {
		f.Add("stuck in", r.link.Process.Backtrace())
	}
	return f
}

// lost explains a broken connection. Input that makes the app quit has done its job, and is no failure.
func (r *Run) lost(err error, acting *wire.Reply) error {
	const dying = 5 * time.Second // a core dump takes a while
	if errors.Is(err, wire.ErrProtocol) {
		return err
	}
	f := &Failure{Cause: ErrCrashed, Headline: "failed: the connection to the app was lost; it may have crashed or exited"}
	if r.Session.closed.Load() {
		f.Headline = "failed: the app has been closed"
		return f
	}
	if r.link.Process == nil {
		return f
	}
	patience := dying
	if r.Session.outlived == r.link.Conn {
		patience = 0
	}
	switch exit := r.link.Process.Exit(patience); {
	case exit == nil:
		r.Session.outlived = r.link.Conn
		f.Headline = "failed: the app still runs, but it has shut Qt down or closed its connection to qtpw"
	case exit.Signal != "":
		f.Headline = "failed: the app crashed with " + exit.Signal
		f.Add("backtrace", r.link.Process.Backtrace())
	case exit.Code < 0:
		f.Headline = "failed: the app exited or crashed"
	case acting != nil:
		acting.Status = wire.Done
		return nil
	default:
		f.Headline = fmt.Sprintf("failed: the app exited with status %d", exit.Code)
	}
	return f
}
