package launch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

const childPoll = 10 * time.Millisecond

// Child is a Qt process that the app has started, itself or through others. It ends with the app at the latest.
type Child struct{ process *process }

// Link returns the connection to the child and its process.
func (c Child) Link() step.Link { return step.Link{Conn: c.process.conn, Process: c.process} }

// UnnoticedCrash is that of [App] for the child.
func (c Child) UnnoticedCrash() error { return c.process.unnoticedCrash() }

// withOtherMajors adds an agent for each other major version of Qt at hand, since a child may be on any.
func withOtherMajors(ctx context.Context, own []agent.Agent, options agent.Options) ([]agent.Agent, error) {
	for _, major := range agent.Majors {
		if slices.ContainsFunc(own, func(a agent.Agent) bool { return a.Major == major }) {
			continue
		}
		if other, err := agent.ForMajor(ctx, major, options); err == nil {
			own = append(own, other)
		} else if !agent.IsLack(err) {
			return nil, err
		}
	}
	return own, nil
}

// AwaitChild returns the first child in which a selector matches, of those that it has not returned before. It needs
// Spec.Children. A timeout of 0 stands for that of the start.
func (a *App) AwaitChild(ctx context.Context, shows selector.Selector, timeout time.Duration) (Child, error) {
	timeout = cmp.Or(timeout, a.spec.StartTimeout)
	deadline := time.Now().Add(timeout)
	var examiners sync.WaitGroup
	defer examiners.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	found := make(chan *candidate)
	examine := func(c *candidate) {
		release := context.AfterFunc(ctx, func() { _ = c.socket.Close() })
		request := wire.Request{Op: "readAll", Selector: shows, Args: []any{0}}
		if c.await(request, func(r *wire.Reply) bool { return r.Count > 0 }, deadline) == nil && release() {
			select {
			case found <- c:
			case <-ctx.Done():
				_ = c.socket.Close()
			}
		}
	}
	p := a.process
	var seen []int
	for over := time.After(timeout); ; {
		for _, pid := range p.keeper.Processes() {
			if pid == p.pid || slices.Contains(p.children, pid) || slices.Contains(seen, pid) {
				continue
			}
			if socket, _, err := wire.Dial(ctx, a.endpointPrefix()+strconv.Itoa(pid)); err == nil {
				seen = append(seen, pid)
				examiners.Go(func() { examine(&candidate{socket: socket, pid: pid}) })
			} else if !errors.Is(err, os.ErrNotExist) && ctx.Err() == nil {
				return Child{}, err
			}
		}
		select {
		case c := <-found:
			p.children = append(p.children, c.pid)
			child := &process{keeper: p.keeper, lastWords: p.lastWords, isChild: true, ended: make(chan struct{})}
			child.follow(c)
			return Child{child}, nil
		case <-over:
			return Child{}, p.noChild(shows, seen, timeout)
		case <-ctx.Done():
			return Child{}, context.Cause(ctx)
		case <-time.After(childPoll):
		}
	}
}

// noChild explains why no child was found, given those that were looked at.
func (p *process) noChild(shows selector.Selector, seen []int, timeout time.Duration) error {
	f := &step.Failure{Cause: step.ErrTimeout, Headline: fmt.Sprintf("timed out after %v", timeout)}
	var found, stacks []string
	for _, pid := range seen {
		found = append(found, fmt.Sprintf("the Qt process %d, in which nothing matches %s", pid, shows.Go("app")))
	}
	records, _ := filepath.Glob(p.lastWords + "*.end") // a child may have crashed before it was seen
	for _, record := range records {
		pid, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(record, p.lastWords), ".end"))
		if stack := p.crashStack(pid); stack != "" && !slices.Contains(p.children, pid) {
			found = append(found, fmt.Sprintf("the Qt process %d %s", pid, describe(p.exitOf(pid))))
			stacks = append(stacks, stack)
		}
	}
	if len(found) == 0 {
		found = []string{"no new Qt process: the app has not started one, or has cleared its environment"}
	}
	f.Add("found", strings.Join(found, "\n"))
	f.Add("backtrace", strings.Join(stacks, "\n\n"))
	return f
}
