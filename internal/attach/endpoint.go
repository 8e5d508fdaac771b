package attach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"syscall"
	"time"

	"github.com/qtpw/qtpw/internal/remote"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
)

// Dial connects to an agent that listens at an endpoint: the path of a Unix socket or of a named pipe, or
// tcp://HOST:PORT. With a timeout in the options it waits for the agent to come; without, none there is an error at once.
func Dial(ctx context.Context, endpoint string, options Options) (step.Link, error) {
	timeout := cmp.Or(options.Timeout, defaultTimeout)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	dial := dialSocket
	if remote.IsEndpoint(endpoint) {
		dial = dialTCP
	}
	link, err := dial(ctx, endpoint, timeout)
	for errors.Is(err, remote.ErrUnreachable) && options.Timeout != 0 && pause(ctx) {
		link, err = dial(ctx, endpoint, timeout)
	}
	if link.Elsewhere {
		link.Conn.OnAnotherMachine()
	}
	return link, err
}

func dialSocket(ctx context.Context, endpoint string, timeout time.Duration) (step.Link, error) {
	socket, pid, err := wire.Dial(ctx, endpoint)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, context.DeadlineExceeded) {
		return step.Link{}, causedBy{remote.ErrUnreachable, fmt.Errorf("no agent listens at %q; an endpoint is the path or "+
			"the tcp://HOST:PORT that `qtpw run` prints, and `qtpw ps` lists those of the running apps", endpoint)}
	} else if err != nil {
		return step.Link{}, fmt.Errorf("cannot connect to the agent: %w", err)
	}
	process := watch(pid)
	conn, err := greet(ctx, socket)
	switch {
	case (errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET)) && process.Exit(0) == nil:
		return step.Link{}, causedBy{remote.ErrUnreachable, fmt.Errorf("%s hung up at %s without a greeting: "+
			"it forwards to a path where no agent listens, or its agent is another user's", describe(pid), endpoint)}
	case err != nil:
		return step.Link{}, fmt.Errorf("cannot connect to the app at %s: %w", endpoint, process.explain(ctx, err, timeout))
	case conn.PID != process.pid: // a forwarded socket, or an app in a container
		return step.Link{Conn: conn, Elsewhere: true}, nil
	}
	return step.Link{Conn: conn, Process: process}, nil
}

func dialTCP(ctx context.Context, endpoint string, timeout time.Duration) (step.Link, error) {
	set, err := switches.Read()
	if err != nil {
		return step.Link{}, err
	}
	socket, process, err := remote.Dial(ctx, endpoint, set.Token)
	if err != nil {
		return step.Link{}, err
	}
	conn, err := greet(ctx, socket)
	if errors.Is(err, context.DeadlineExceeded) {
		err = causedBy{step.ErrFrozen, fmt.Errorf("it is frozen: it did not return to its event loop within %v", timeout)}
	} else if errors.Is(err, io.EOF) {
		err = errors.New("it has ended")
	}
	if err != nil {
		return step.Link{}, fmt.Errorf("cannot connect to the app at %s: %w", endpoint, err)
	}
	return step.Link{Conn: conn, Process: process, Elsewhere: true}, nil
}
