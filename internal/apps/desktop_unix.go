//go:build unix

package apps

import (
	"context"
	"io"
	"os"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/shirou/gopsutil/v4/process"
)

const (
	longestTitle = 1024 // in words of four bytes
	deepestFrame = 3    // how many windows of its own a window manager may put around an app's
)

func init() { xgb.Logger.SetOutput(io.Discard) } // it reports each display that needs no key

// desktopTitles returns the titles of the windows on the user's X display, by pid. Wayland has no way to ask.
func desktopTitles(ctx context.Context) map[int][]string {
	if os.Getenv("DISPLAY") == "" {
		return nil
	}
	result := make(chan map[int][]string, 1)
	go func() { result <- readDesktop() }() // the library has no timeouts
	select {
	case titles := <-result:
		return titles
	case <-ctx.Done():
		return nil
	}
}

type desktop struct {
	conn             *xgb.Conn
	pid, name, state xproto.Atom
	titles           map[int][]string
}

func readDesktop() map[int][]string {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	defer conn.Close()
	d := desktop{conn: conn, titles: map[int][]string{}}
	d.pid, d.name, d.state = d.atom("_NET_WM_PID"), d.atom("_NET_WM_NAME"), d.atom("WM_STATE")
	for _, screen := range xproto.Setup(conn).Roots {
		d.visit(screen.Root, 0)
	}
	return d.titles
}

func (d desktop) visit(window xproto.Window, depth int) {
	if owner := d.property(window, d.pid); len(owner) == 4 {
		if title := d.property(window, d.name); len(title) > 0 && d.isShown(window) {
			pid := int(xgb.Get32(owner))
			d.titles[pid] = append(d.titles[pid], string(title))
			return
		}
	}
	if tree, err := xproto.QueryTree(d.conn, window).Reply(); err == nil && depth <= deepestFrame {
		for _, child := range tree.Children {
			d.visit(child, depth+1)
		}
	}
}

// isShown counts a window that is minimised or on another workspace, which only the window manager's state tells.
func (d desktop) isShown(window xproto.Window) bool {
	if state := d.property(window, d.state); len(state) >= 4 {
		return xgb.Get32(state) != 0 // not withdrawn
	}
	attributes, err := xproto.GetWindowAttributes(d.conn, window).Reply()
	return err == nil && attributes.MapState == xproto.MapStateViewable && !attributes.OverrideRedirect
}

func (d desktop) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, true, uint16(len(name)), name).Reply()
	if err != nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// property returns nil also for a window that has closed meanwhile.
func (d desktop) property(window xproto.Window, name xproto.Atom) []byte {
	reply, err := xproto.GetProperty(d.conn, false, window, name, xproto.GetPropertyTypeAny, 0, longestTitle).Reply()
	if err != nil {
		return nil
	}
	return reply.Value
}

func isOurs(pid int32) bool {
	users, _ := (&process.Process{Pid: pid}).Uids()
	return len(users) > 0 && int(users[0]) == os.Geteuid()
}
