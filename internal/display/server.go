package display

import (
	"context"
	"errors"
	"fmt"

	"github.com/qtpw/qtpw/internal/keeper"
)

// server is a display server to start.
type server struct {
	title   string
	command keeper.Command
	scratch string // a folder to delete should we be killed, or ""
	// announced finds the display's name in the line that the server prints once it accepts clients.
	announced func(line string) (name string, ok bool)
}

// start returns once the server accepts clients.
func (s server) start(ctx context.Context) (name string, stop func(), err error) {
	names := make(chan string, 1)
	k, err := keeper.New(s.scratch, func(line string) bool {
		if name, ok := s.announced(line); ok && len(names) == 0 {
			names <- name
		}
		return true
	})
	if err != nil {
		return "", nil, err
	}
	if err = k.Start(s.command); err == nil {
		select {
		case name := <-names:
			return name, k.Stop, nil
		case <-k.Ended():
			err = errors.New("it exited")
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	k.Stop()
	return "", nil, fmt.Errorf("starting %s: %w\n%s", s.title, err, k.Tail())
}
