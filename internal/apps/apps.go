// Package apps lists the user's running Qt apps, finds one by name, and opens the app that a command is aimed at.
// Listing and finding never enter a process.
package apps

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/qtpw/qtpw/internal/attach"
	"github.com/qtpw/qtpw/internal/registry"
)

// App is a running Qt app.
type App struct {
	PID      int      `json:"pid"`
	Name     string   `json:"name"` // of its program, or of the script that an interpreter runs
	Command  []string `json:"command"`
	Qt       string   `json:"qt"`
	Titles   []string `json:"titles"`             // of its windows, if it has an endpoint or is on the user's X display
	Endpoint string   `json:"endpoint,omitempty"` // where its agent listens
}

// String returns the app's name, pid and titles.
func (a App) String() string {
	text := fmt.Sprintf("%s (pid %d)", a.Name, a.PID)
	for _, title := range a.Titles {
		text += fmt.Sprintf(" %q", title)
	}
	return text
}

// List returns the user's processes that have loaded QtGui, by pid.
func List(ctx context.Context) ([]App, error) {
	apps, err := listUntitled(ctx)
	addTitles(ctx, apps)
	return apps, err
}

func listUntitled(ctx context.Context) ([]App, error) {
	endpoints, err := registry.Endpoints()
	if err != nil {
		return nil, err
	}
	pids, err := process.PidsWithContext(ctx)
	if err != nil {
		return nil, fmt.Errorf("listing the processes: %w", err)
	}
	slices.Sort(pids)
	apps := []App{}
	for _, pid := range pids {
		qt, _ := attach.Inspect(int(pid)) // another user's process, or one that has just ended
		if endpoint := endpoints[int(pid)]; endpoint != "" || qt.HasGui && isOurs(pid) {
			app := Identify(int(pid))
			app.Qt, app.Endpoint = qt.Version, endpoint
			apps = append(apps, app)
		}
	}
	return apps, nil
}

// Identify returns the name and the command of a process.
func Identify(pid int) App {
	p, app := &process.Process{Pid: int32(pid)}, App{PID: pid, Titles: []string{}}
	app.Name, _ = p.Name()
	app.Name = strings.TrimSuffix(app.Name, ".exe") // so that it is the same on every system
	app.Command, _ = p.CmdlineSlice()
	if !strings.HasPrefix(app.Name, "python") && !strings.HasPrefix(app.Name, "qml") {
		return app
	}
	for i, word := range app.Command {
		if ext := strings.ToLower(filepath.Ext(word)); i > 0 && (ext == ".py" || ext == ".qml" || app.Command[i-1] == "-m") {
			app.Name = filepath.Base(word)
			break
		}
	}
	return app
}
