package apps

import (
	"context"
	"sync"
	"time"

	"github.com/qtpw/qtpw/internal/attach"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	titlePatience = 2 * time.Second // for a frozen app, or a display that does not answer
	mostWindows   = 100
)

// addTitles asks the agents that listen, and for the other apps the user's display.
func addTitles(ctx context.Context, apps []App) {
	ctx, cancel := context.WithTimeout(ctx, titlePatience)
	defer cancel()
	onDesktop := sync.OnceValue(func() map[int][]string { return desktopTitles(ctx) })
	var group sync.WaitGroup
	for i := range apps {
		app := &apps[i]
		group.Go(func() {
			if app.Endpoint != "" {
				app.Titles = append(app.Titles, agentTitles(ctx, app.Endpoint)...)
			} else {
				app.Titles = append(app.Titles, onDesktop()[app.PID]...)
			}
		})
	}
	group.Wait()
}

func agentTitles(ctx context.Context, endpoint string) []string {
	link, err := attach.Dial(ctx, endpoint, attach.Options{})
	if err != nil {
		return nil
	}
	defer func() { _ = link.Conn.Close() }()
	deadline, _ := ctx.Deadline()
	if link.Conn.Send(&wire.Request{Op: "tree", Args: []any{0, mostWindows}, Deadline: link.Conn.AgentTime(deadline)}, deadline) != nil {
		return nil
	}
	reply, err := link.Conn.Receive(deadline)
	if err != nil {
		return nil
	}
	return wire.Titles(reply.Nodes)
}
