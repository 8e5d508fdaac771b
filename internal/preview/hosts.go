package preview

import (
	"context"
	"fmt"
	"sync"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/stage"
)

// Hosts starts the hosts that render. The zero value is ready, and is for any goroutine.
//
// A host presents one component and ends. Emptying Qt's caches would not do: images, scripts, singletons and plugins
// each have their own. So a warm host is the next one, started ahead, which has not yet read a file of the user's.
type Hosts struct {
	// Warm keeps a host started after each render, for another with the same settings.
	Warm bool

	mu      sync.Mutex
	spare   *host
	closed  bool
	closing sync.WaitGroup
}

// A host is a process that is starting, or has started.
type host struct {
	*stage.Host
	key     string
	cancel  context.CancelFunc
	started chan struct{}
	app     *launch.App // these two are set once it has started
	err     error
}

func hostKey(r Request, plan *stage.Plan) string {
	return fmt.Sprintf("%s %q %v %q", plan.HostKey(), r.Display, r.Scale, r.Env)
}

func startHost(r Request, plan *stage.Plan) *host {
	ctx, cancel := context.WithCancel(context.Background())
	h := &host{key: hostKey(r, plan), cancel: cancel, started: make(chan struct{})}
	spec := launch.Spec{Env: r.Env, Display: display.Settings{Kind: r.Display, Scale: r.Scale}, Progress: r.Progress}
	h.Host, spec = plan.NewHost(spec)
	go func() {
		defer close(h.started)
		h.app, h.err = launch.Start(ctx, spec)
	}()
	return h
}

// take returns a host that has started: the spare one, if that suits and still runs.
func (h *Hosts) take(ctx context.Context, r Request, plan *stage.Plan) (*host, error) {
	spare := h.swapSpare(nil)
	if spare != nil && spare.key == hostKey(r, plan) && spare.await(ctx) == nil && spare.app.Link().Process.Exit(0) == nil {
		return spare, nil
	}
	h.retire(spare)
	fresh := startHost(r, plan)
	if err := fresh.await(ctx); err != nil {
		h.retire(fresh)
		return nil, err
	}
	return fresh, nil
}

func (h *host) await(ctx context.Context) error {
	select {
	case <-h.started:
		return h.err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// startSpare starts the host for the next render.
func (h *Hosts) startSpare(r Request, plan *stage.Plan) {
	r.Progress = func(string) {} // its caller will be gone
	h.retire(h.swapSpare(startHost(r, plan)))
}

func (h *Hosts) swapSpare(next *host) (earlier *host) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed && next != nil {
		return next
	}
	earlier, h.spare = h.spare, next
	return earlier
}

// retire ends a host, if there is one, without waiting for it.
func (h *Hosts) retire(old *host) {
	if old == nil {
		return
	}
	old.cancel()
	h.closing.Go(func() {
		if <-old.started; old.app != nil {
			_ = old.app.Close() // its keeper deletes what is left
		}
	})
}

// Close ends the hosts that are not rendering, and starts no more ahead.
func (h *Hosts) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.retire(h.swapSpare(nil))
	h.closing.Wait()
}
