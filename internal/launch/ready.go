package launch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/qtpw/qtpw/internal/keeper"
	"github.com/qtpw/qtpw/internal/wire"
)

// candidate is a Qt process that has connected. A script may start several, and the first to be ready is the app.
type candidate struct {
	socket wire.Socket
	pid    int
	conn   *wire.Conn
	err    error // why it is not ready
}

var (
	errNotReady = errors.New("not ready")
	errRefused  = errors.New("the app cannot be driven")
)

// run starts the program and waits until the app is ready. On failure nothing of it is left running.
func (a *App) run(ctx context.Context) error {
	listener, err := wire.Listen(a.socket())
	if err != nil {
		return err
	}
	deadline := time.Now().Add(a.spec.StartTimeout)
	ready := wire.Request{Op: "ready", Args: []any{a.spec.Windowless}}
	door := openDoor(listener, func(c *candidate) { c.err = c.await(ready, func(*wire.Reply) bool { return true }, deadline) })
	defer door.close()

	err = a.process.keeper.Start(keeper.Command{
		Path: a.path, Args: append([]string{a.path}, a.spec.Args...), Env: a.desktop.Env.List(), Dir: a.spec.Dir,
	})
	if err != nil {
		return explainExec(a.path, err)
	}
	chosen, err := a.choose(ctx, door, deadline)
	if err != nil {
		a.process.keeper.Kill()
		return err
	}
	door.chosen = chosen
	a.process.follow(chosen)
	if a.spec.Ready == nil {
		return nil
	}
	if err = a.spec.Ready(ctx, a.Link()); err != nil {
		a.process.stop()
	}
	return err
}

func (a *App) choose(ctx context.Context, door *door, deadline time.Time) (*candidate, error) {
	k := a.process.keeper
	ended, timeout := k.Ended(), time.After(time.Until(deadline))
	var last *candidate // the last to give up
	settled := 0
	for {
		select {
		case c := <-door.settled:
			if last, settled = c, settled+1; c.err == nil {
				return c, nil
			} else if errors.Is(c.err, wire.ErrProtocol) || errors.Is(c.err, errRefused) {
				return nil, c.err
			} else if !time.Now().Before(deadline) {
				return nil, a.timedOut(last)
			}
		case <-ended:
			door.catchUp()
			// A script that ends well may have left the app running in the background.
			if status, _ := k.Status(k.PID()); status.ExitStatus() != 0 || slices.Contains(door.pids(), k.PID()) {
				return nil, a.endedEarly(door.pids())
			}
			ended = nil
		case <-k.Empty():
			door.catchUp()
			return nil, a.endedEarly(door.pids())
		case <-timeout:
			if settled == len(door.pids()) {
				return nil, a.timedOut(last)
			} // else a candidate is about to give up, and will say why
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// await repeats a request until it is done and its answer will do.
// It gives up with errNotReady if the app still answers at the deadline, and with a timeout if it is frozen.
func (c *candidate) await(request wire.Request, willDo func(*wire.Reply) bool, deadline time.Time) (err error) {
	limit := deadline.Add(answerPatience)
	if c.conn, err = wire.Open(c.socket, limit); err != nil {
		return err
	}
	request.Deadline = c.conn.AgentTime(limit)
	for {
		if err := c.conn.Send(&request, limit); err != nil {
			return err
		}
		reply, err := c.conn.Receive(limit)
		switch {
		case err != nil || reply.Status == wire.Done && willDo(reply):
			return err
		case reply.Status == wire.Failed:
			return fmt.Errorf("%w: %s", errRefused, reply.Detail)
		case !time.Now().Before(deadline):
			return errNotReady
		}
		request.Seen, request.Hold = reply.Digest, c.conn.AgentTime(deadline)
	}
}

// door lets candidates in, and examines each on a goroutine of its own.
type door struct {
	listener *wire.Listener
	settled  chan *candidate
	closing  chan struct{}
	accepted chan struct{} // closed when no more can come
	caughtUp chan struct{}
	chosen   *candidate // stays connected

	mu  sync.Mutex
	all []*candidate
}

func openDoor(listener *wire.Listener, examine func(*candidate)) *door {
	d := &door{
		listener: listener, settled: make(chan *candidate),
		closing: make(chan struct{}), accepted: make(chan struct{}), caughtUp: make(chan struct{}, 1),
	}
	go func() {
		defer close(d.accepted)
		for {
			socket, pid, err := listener.Accept()
			if err != nil {
				return
			}
			if pid == os.Getpid() {
				_ = socket.Close()
				d.caughtUp <- struct{}{}
				continue
			}
			c := &candidate{socket: socket, pid: pid}
			d.mu.Lock()
			d.all = append(d.all, c)
			d.mu.Unlock()
			go func() {
				examine(c)
				select {
				case d.settled <- c:
				case <-d.closing:
				}
			}()
		}
	}()
	return d
}

// catchUp waits until all that have connected so far are let in, by joining the end of their queue.
func (d *door) catchUp() {
	last, _, err := wire.Dial(context.Background(), d.listener.Address())
	if err != nil {
		return
	}
	select {
	case <-d.caughtUp:
	case <-d.accepted:
	}
	_ = last.Close()
}

// pids returns the processes that have connected.
func (d *door) pids() (pids []int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, c := range d.all {
		pids = append(pids, c.pid)
	}
	return pids
}

func (d *door) close() {
	close(d.closing)
	_ = d.listener.Close()
	<-d.accepted
	for _, c := range d.all {
		if c != d.chosen {
			_ = c.socket.Close()
		}
	}
}
