package tracing

import (
	"errors"
	"time"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/trace"
)

// Sending asks for what has changed in the app, and for the place of the step's element.
func (r *Recorder) Sending(conn *wire.Conn, request *wire.Request) {
	if conn != r.conn {
		r.conn, r.films = conn, 0
	}
	request.Film = r.films + 1
	if request.Op != "tree" {
		request.Fields |= wire.WithBox
	}
}

// Received takes the changes off a reply.
func (r *Recorder) Received(reply *wire.Reply) {
	r.frozen = false
	film, acting, size := reply.Film, reply.Status == wire.Acting, 0
	if film != nil {
		r.films++
		reply.Film, size = nil, sizeOf(film)
	}
	zero := r.conn.AgentTime(r.started)
	r.queue.add(size, func() { r.script.addReply(film, acting, zero) })
}

func sizeOf(film *wire.Film) int {
	size := jobSize * len(film.Messages)
	for _, shot := range film.Shots {
		for _, window := range shot.Windows {
			for _, patch := range window.Patches {
				size += len(patch.Pixels)
			}
		}
		for _, splice := range shot.Tree {
			size += jobSize * len(splice.Nodes)
		}
	}
	return size
}

// StepEnded records a step, and tells its failure where the trace is.
func (r *Recorder) StepEnded(record *step.Record) {
	r.sawSecret = r.sawSecret || record.Secret || r.session.Load().HasSecrets()
	start := record.Start.Sub(r.started)
	s := trace.Step{Start: start, End: start + record.Duration, Retried: record.Retried}
	if f := record.Failure; f != nil {
		r.lastMismatch = f
		if errors.Is(f, step.ErrFrozen) {
			r.captureScreen()
		}
		r.addFailure(&s, f)
	}
	if r.file != nil {
		site := callSite()
		r.queue.add(0, func() { r.script.addStep(s, record, site) })
	}
}

// BlockFailed records an Eventually whose time is up.
func (r *Recorder) BlockFailed(f *step.Failure) {
	now, site := time.Since(r.started), callSite()
	s := trace.Step{Title: "app.Eventually(…)", Start: now, End: now}
	r.addFailure(&s, f)
	r.queue.add(0, func() { r.script.addStep(s, nil, site) })
}

// NeverStarted records the call that could not reach the app.
func (r *Recorder) NeverStarted(call string, err error) {
	s, site := trace.Step{Title: call, End: time.Since(r.started), Failure: err.Error()}, callSite()
	r.queue.add(0, func() { r.script.addStep(s, nil, site) })
}

func (r *Recorder) addFailure(s *trace.Step, f *step.Failure) {
	if s.Failure = f.Error(); s.Retried {
		return
	}
	s.Comparison, r.lastMismatch = r.savePictures(r.lastMismatch, f), nil
	if r.file != nil {
		f.Add("trace", r.hint())
		r.mentioned = true
	}
}

// GroupBegan records the start of a group.
func (r *Recorder) GroupBegan(title string) {
	s, site := trace.Step{Title: title, Group: true, Start: time.Since(r.started)}, callSite()
	r.queue.add(0, func() { r.script.add(s, site) })
}

// GroupEnded records the end of a group.
func (r *Recorder) GroupEnded() {
	at := time.Since(r.started)
	r.queue.add(0, func() { r.script.out.EndGroup(at) })
}
