package step

import (
	"cmp"
	"context"
	"errors"
	"image"
	"os"
	"time"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	// leastChance is how long the agent has to begin an attempt, however short the timeout.
	leastChance = 250 * time.Millisecond
	// silence is how long past a request's deadline an agent may say nothing before its app counts as frozen.
	silence = time.Second
	// Several matches are often one page fading into the next, so they fail a step only when they last.
	ambiguityLasts = time.Second
	// Many menus work out their entries as they open, so a step that waits on one opens it again now and then.
	menuLasts = 300 * time.Millisecond
	// A step that can be cancelled takes its request back this often, so that the agent holds none when it is.
	cancelNoticed = menuLasts
)

// Run is a step on its way, as its verb sees it.
type Run struct {
	Step
	Session *Session
	Target  *wire.Node // the element that the step found
	Secret  bool       // the step deals with a password
	Retried bool       // it runs inside Eventually

	link     Link
	start    time.Time
	timeout  time.Duration
	deadline time.Time // when it stops waiting
	patience time.Time // until when a busy app may take to answer; later than deadline only inside Eventually
	heard    time.Time // since when the agent has owed an answer
	log      Log
	point    *image.Point
	forms    map[string]Forms
	broken   error // from a question that a judge put to the app

	// How much more time it may get back. A dialog that always comes back must not hold it for ever.
	handlersLeft, stallsLeft time.Duration
}

// Unmet says why an answer is not the one that a step waits for.
type Unmet struct {
	Short   string // for the log: `"Ready"`
	Long    string // continues "but …": `its text is "Ready"`
	Details func() []Detail

	reply *wire.Reply
}

// Judge returns nil for an answer that will do.
type Judge func(*wire.Reply) *Unmet

func (s *Session) newRun(step Step, b *block) *Run {
	r := &Run{Step: step, Session: s, Retried: b != nil, link: s.Link(), start: time.Now()}
	r.timeout = cmp.Or(step.Within, s.settings.Timeout)
	r.patience = r.start.Add(r.timeout)
	if b != nil && step.Within == 0 {
		r.timeout, r.patience = min(r.timeout, waitInBlock), later(b.deadline, r.start.Add(waitInBlock))
	}
	r.deadline = r.start.Add(r.timeout)
	r.handlersLeft, r.stallsLeft = r.timeout, 10*r.timeout
	return r
}

func (s *Session) run(step Step, b *block) (any, *Record) {
	if s.settings.SlowMo > 0 && step.Verb.Kind == Action {
		time.Sleep(s.settings.SlowMo)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	step, err := step.check()
	r := s.newRun(step, b)
	var result any
	if err == nil {
		result, err = step.Verb.Run(r)
	}
	record := &Record{Start: r.start, Duration: time.Since(r.start), Point: r.point, Retried: r.Retried}
	record.Step, record.Secret = r.shownStep(err != nil)
	record.Log = r.log.ended(min(record.Duration, r.timeout), s.Scrub) // explaining a failure is not waiting
	if err != nil {
		record.Failure = r.finish(err, record)
	}
	if r.Target != nil {
		nodes := []wire.Node{*r.Target}
		s.ScrubNodes(nodes)
		record.Target = &nodes[0]
	}
	if s.tap != nil && err != nil && !r.Retried && !errors.Is(err, ErrFrozen) && !errors.Is(err, ErrCrashed) {
		_, _ = r.Query(wire.Request{Op: "film"}) // the trace does without it
	}
	for _, observer := range s.observers {
		observer.StepEnded(record)
	}
	if (err != nil || step.Verb.Kind != Action) && !errors.Is(err, ErrFrozen) {
		r.CloseMenus()
	}
	return result, record
}

// CloseMenus closes the menus that were opened on the way to the step's element.
func (r *Run) CloseMenus() {
	if r.Selector.Uses(selector.Menu) {
		_, _ = r.Query(wire.Request{Op: "closeMenus"}) // the next step reports an app that has gone
	}
}

// Ask makes a request about the step's element, or about the request's own, and waits until it is done.
func (r *Run) Ask(request wire.Request) (*wire.Reply, error) { return r.Until(request, nil) }

// Act is Ask for a request that changes the app.
func (r *Run) Act(request wire.Request) (*wire.Reply, error) { return r.ActInPopup(request, nil) }

// ActInPopup is Act for an element in a popup, which the app may close or rebuild at any time. While the element is
// missing, reopen is called now and then, and returns the element's selector.
func (r *Run) ActInPopup(request wire.Request, reopen func() (selector.Selector, error)) (*wire.Reply, error) {
	if err := r.noticePaste(); err != nil {
		return nil, err
	}
	request.Acts = true
	return r.until(request, nil, reopen)
}

// Until repeats a request, each time that its answer changes, until the judge accepts it or the time is up.
func (r *Run) Until(request wire.Request, judge Judge) (*wire.Reply, error) {
	return r.until(request, judge, nil)
}

func (r *Run) until(request wire.Request, judge Judge, reopen func() (selector.Selector, error)) (*wire.Reply, error) {
	if request.Selector == nil {
		request.Selector = r.Selector
	}
	if r.Throughout > 0 {
		return r.throughout(request, judge)
	}
	var before *Unmet
	for {
		request.Interrupts = r.Session.interrupts()
		reply, err := r.exchange(&request, r.holdUntil(reopen != nil || request.Selector.Uses(selector.Menu)))
		if err != nil {
			return nil, err
		}
		if before != nil && reply.Lapsed() {
			return nil, r.explain(ErrTimeout, request, before)
		}
		unmet, err := r.assess(request, reply, judge)
		if before = unmet; unmet == nil {
			return reply, err
		}
		lasted := r.log.note(unmet.Short, time.Since(r.start))
		r.excuseOwnStall(reply)
		late := !time.Now().Before(r.deadline)
		switch {
		case reply.Reason == wire.Ambiguous && (late || lasted >= ambiguityLasts):
			return nil, r.explain(ErrAmbiguous, request, unmet)
		case late:
			return nil, r.explain(ErrTimeout, request, unmet)
		case reply.Reason == wire.Interrupted:
			r.handle(request.Interrupts[reply.Count])
			reply.Digest = 0
		case reply.Reason == wire.Missing && reopen != nil:
			if request.Selector, err = reopen(); err != nil {
				return nil, err
			}
		case reply.Digest == request.Seen:
			r.CloseMenus()
		}
		request.Seen = reply.Digest
	}
}

// excuseOwnStall gives back the time for which a reply lay unread, since the app may long have been ready. Under the race
// detector or on a loaded machine, a trace that has fallen behind an animation takes seconds to catch up.
func (r *Run) excuseOwnStall(reply *wire.Reply) {
	now := time.Now()
	if unread := time.Duration(r.link.Conn.AgentTime(now)-reply.Clock) * time.Microsecond; unread > leastChance {
		r.excuse(now.Add(-unread), &r.stallsLeft)
	}
}

// excuse gives a step back the time since start, as far as an allowance goes.
func (r *Run) excuse(start time.Time, allowance *time.Duration) {
	extra := min(time.Since(start), *allowance)
	*allowance -= extra
	r.deadline = r.deadline.Add(extra)
	r.patience = later(r.patience, r.deadline)
}

// throughout is Until for an answer that must be right from the first look to the last.
func (r *Run) throughout(request wire.Request, judge Judge) (*wire.Reply, error) {
	end := r.start.Add(r.Throughout)
	r.patience = r.patience.Add(r.Throughout)
	for {
		over := !time.Now().Before(end)
		reply, err := r.exchange(&request, end)
		if err != nil {
			return nil, err
		}
		unmet, err := r.assess(request, reply, judge)
		if unmet != nil {
			return nil, r.explain(errBroken, request, unmet)
		}
		if err != nil || over {
			return reply, err
		}
		request.Seen = reply.Digest
	}
}

func (r *Run) holdUntil(inPopup bool) time.Time {
	var pause time.Duration
	switch {
	case inPopup:
		pause = menuLasts
	case r.log.last() == ambiguous:
		pause = ambiguityLasts
	default:
		return r.deadline
	}
	if next := time.Now().Add(pause); next.Before(r.deadline) {
		return next
	}
	return r.deadline
}

// assess returns why the step must wait, or an error if waiting cannot help, or neither.
func (r *Run) assess(request wire.Request, reply *wire.Reply, judge Judge) (unmet *Unmet, _ error) {
	switch {
	case reply.Status == wire.Failed:
		return nil, r.refused(request, reply)
	case reply.Lapsed():
		return nil, r.frozen(false)
	case reply.Status == wire.Waiting:
		unmet = r.wordReason(request, reply)
	case judge != nil:
		if unmet = judge(reply); r.broken != nil {
			return nil, r.broken
		}
	}
	if unmet != nil {
		unmet.reply = reply
	}
	return unmet, nil
}

// Query has the agent answer a request at once, whatever the step's deadline.
func (r *Run) Query(request wire.Request) (*wire.Reply, error) {
	aside := Run{Session: r.Session, link: r.link, start: time.Now()}
	aside.patience = aside.start.Add(r.Session.settings.Timeout)
	reply, err := aside.exchange(&request, aside.start)
	if err == nil && reply.Status == wire.Failed {
		return nil, r.refused(request, reply)
	}
	return reply, err
}

// exchange sends a request and returns its last reply.
func (r *Run) exchange(request *wire.Request, hold time.Time) (*wire.Reply, error) {
	conn := r.link.Conn
	r.heard = time.Now()
	select {
	case <-r.Cancel:
		return nil, context.Canceled
	default:
		if soon := r.heard.Add(cancelNoticed); r.Cancel != nil && soon.Before(hold) {
			hold = soon
		}
	}
	lapse := later(r.patience, r.heard.Add(leastChance))
	if !request.Aside {
		r.Session.lastStep = conn.Stamp(r.start)
	}
	request.Step, request.Deadline, request.Hold = r.Session.lastStep, conn.AgentTime(lapse), conn.AgentTime(hold)
	giveUp := lapse.Add(silence)
	var acting *wire.Reply
	tap := r.Session.tap
	if request.Aside {
		tap = nil
	}
	if tap != nil {
		tap.Sending(conn, request)
	}
	for err := conn.Send(request, giveUp); ; {
		var reply *wire.Reply
		if err == nil {
			reply, err = conn.Receive(giveUp)
		}
		switch {
		case errors.Is(err, os.ErrDeadlineExceeded):
			return nil, r.frozen(acting != nil)
		case err != nil:
			return acting, r.lost(err, acting)
		}
		if tap != nil {
			tap.Received(reply)
		}
		r.noteTarget(request, reply)
		if reply.Status != wire.Acting {
			return reply, nil
		}
		acting, giveUp = reply, later(lapse, time.Now()).Add(silence)
	}
}

func (r *Run) noteTarget(request *wire.Request, reply *wire.Reply) {
	if len(reply.Point) == 2 {
		r.point = &image.Point{X: reply.Point[0], Y: reply.Point[1]}
	}
	several := reply.Reason == wire.Ambiguous || reply.Count > 1 && request.Op == "readAll"
	if len(reply.Nodes) == 0 || several || len(request.Selector) == 0 && !request.Acts {
		return
	}
	r.Target = &reply.Nodes[0]
	r.Secret = r.Secret || r.Target.States.Has(wire.IsSecret)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
