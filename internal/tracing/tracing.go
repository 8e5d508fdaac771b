// Package tracing records what a test does to an app, and leaves the test's results in the output folder.
//
// A step only hands over what it has. Converting, compressing and writing happen a moment later, on another goroutine.
package tracing

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/internal/shell"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/trace"
)

// Recorder records one app of one test.
type Recorder struct {
	t       step.T // nil outside a test
	set     switches.Values
	started time.Time
	folder  *results.Folder // with QTPW_TRACE=off, nil until a comparison fails

	session atomic.Pointer[step.Session]
	display []string
	env     environment

	file    *os.File // nil where nothing is traced
	problem error    // why the trace could not be started
	queue   queue
	script  script // belongs to the queue's jobs

	// These belong to the session's calls, which come one at a time.
	conn              *wire.Conn
	films             int // how many have come through conn
	sawSecret, frozen bool
	mentioned         bool // a failure has told where the trace is
	lastMismatch      error
}

// Start begins to record, before the app starts. It is given what the test adds to the app's environment, as
// NAME=value. Its error is that QTPW_OUTPUT cannot be used: a default folder that cannot be written fails no test.
func Start(t step.T, set switches.Values, env []string) (*Recorder, error) {
	r := &Recorder{t: t, set: set, started: time.Now(), env: newEnvironment(env)}
	if set.Trace == switches.TraceOff {
		return r, nil
	}
	if r.problem = r.claimFolder(); r.problem == nil {
		r.file, r.problem = r.folder.CreateTrace()
	}
	switch {
	case r.problem != nil && set.Output != "":
		return nil, fmt.Errorf("QTPW_OUTPUT=%q: %w", set.Output, r.problem)
	case r.problem == nil:
		r.begin(t.Name())
	}
	return r, nil
}

func (r *Recorder) begin(title string) {
	header := trace.Header{Test: title, Package: testedPackage(), Started: r.started, Environment: r.env.facts(r.set)}
	r.queue.start(func() error { return r.script.out.Flush() })
	r.queue.add(0, func() { r.script.out = trace.NewWriter(r.file, header, r.scrub) })
}

// Launching records what is about to be started.
func (r *Recorder) Launching(program string, args []string) { r.addFacts(launchFacts(program, args)) }

func (r *Recorder) addFacts(facts []trace.Fact) { r.queue.add(0, func() { r.script.out.Facts(facts) }) }

// Follow records a session's steps from now on. The variables lead to the app's display, if that is known.
func (r *Recorder) Follow(session *step.Session, display []string) {
	r.session.Store(session)
	r.display = display
	session.Observe(r)
	if r.file != nil {
		session.SetTap(r)
		r.addFacts(appFacts(session.Link().Conn.Hello))
	}
}

// Output records a line that the app wrote. It is for any goroutine.
func (r *Recorder) Output(line string) {
	message := trace.Message{Time: time.Since(r.started), Level: trace.Output, Text: line}
	r.queue.add(len(line), func() { r.script.addMessage(message) })
}

// LastLook records how the app looks now, if the trace is to be kept. Call it before the test's end closes the app.
func (r *Recorder) LastLook() {
	if session := r.session.Load(); session != nil && r.file != nil && r.keeps() && !r.frozen {
		_, _ = session.Query(wire.Request{Op: "film"}) // the app may be gone
		_ = session.LearnPasswords(session.Query)
	}
}

// Finish ends the recording, once the app is closed.
func (r *Recorder) Finish() {
	r.t.Helper()
	var err error
	if r.file != nil {
		err = r.finishTrace()
	}
	if r.folder != nil {
		err = errors.Join(err, r.releaseFolder())
	}
	switch err = cmp.Or(r.problem, err); {
	case !r.keeps():
	case err != nil:
		r.t.Logf("the trace is missing or incomplete: %v", err)
	case r.file != nil && !r.mentioned:
		r.t.Logf("trace: %s", r.hint())
	}
}

func (r *Recorder) keeps() bool { return r.set.Trace == switches.TraceOn || r.failed() }

// failed knows of a test that panics too, which package testing marks only after its clean-ups.
func (r *Recorder) failed() bool { return r.t != nil && (r.t.Failed() || panicking()) }

func (r *Recorder) finishTrace() error {
	if !r.keeps() {
		r.queue.abandon()
		return errors.Join(r.file.Close(), os.Remove(r.file.Name()))
	}
	result := trace.Result{Time: time.Since(r.started), Failed: r.failed()}
	r.queue.add(0, func() { r.script.finish(result, r.scrub) })
	err := errors.Join(r.queue.finish(), r.file.Close())
	if session := r.session.Load(); session == nil || !r.sawSecret && !session.HasSecrets() {
		return err
	}
	// The app may have shown or logged a password before the test typed it.
	if failed := trace.Redact(r.file.Name(), r.scrub); failed != nil {
		return errors.Join(fmt.Errorf("it is deleted, as passwords could not be taken out of it: %w", failed), os.Remove(r.file.Name()))
	}
	return err
}

func (r *Recorder) scrub(text string) string {
	if session := r.session.Load(); session != nil {
		text = session.Scrub(text)
	}
	return r.env.scrub(text)
}

// hint returns the command that shows the trace.
func (r *Recorder) hint() string { return "qtpw show " + shell.Path(shownPath(r.file.Name())) }
