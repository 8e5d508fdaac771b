package attach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	gopsutil "github.com/shirou/gopsutil/v4/process"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/inject"
)

const (
	// A process this young may have yet to load Qt; so may an older one, for as long as it works without a break.
	youth     = 3 * time.Second
	busyYouth = 30 * time.Second
)

// Qt is what a process has loaded of Qt.
type Qt struct {
	Core     string // the path of QtCore; "" for none
	Version  string // as far as the file tells: "6.4.2", or just "6"
	HasGui   bool
	HasAgent bool
}

// Inspect reads which Qt a process has loaded, and does not disturb it.
func Inspect(pid int) (Qt, error) {
	mappings, err := inject.Mappings(pid)
	var qt Qt
	var major string
	cores := map[string]string{}
	for _, mapping := range mappings {
		name := filepath.Base(mapping.Path)
		qt.HasAgent = qt.HasAgent || name == agent.LibraryName
		switch module, itsMajor := moduleOf(name); module {
		case "Core":
			cores[itsMajor], qt.Core = mapping.Path, mapping.Path
		case "Gui":
			qt.HasGui, major = true, itsMajor
		}
	}
	if qt.HasGui { // a plugin may have brought in the QtCore of another major version
		qt.Core = cores[major]
	}
	qt.Version = cmp.Or(versionOf(qt.Core), major)
	return qt, err
}

// awaitQt returns the Qt of a process that can be entered. It gives one that is starting the time to load Qt.
func awaitQt(ctx context.Context, pid int, socket string, timeout time.Duration) (Qt, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	for {
		if err := inject.Check(pid, socket); err != nil {
			return Qt{}, err
		}
		qt, err := Inspect(pid)
		if err != nil || qt.HasGui && qt.Core != "" {
			return qt, err
		}
		if !isStarting(pid) || !pause(ctx) {
			return qt, lacksGui(pid, qt)
		}
	}
}

func isStarting(pid int) bool {
	process := &gopsutil.Process{Pid: int32(pid)}
	created, _ := process.CreateTime()
	status, _ := process.Status()
	age := time.Since(time.UnixMilli(created))
	return age < youth || age < busyYouth && (slices.Contains(status, gopsutil.Running) || slices.Contains(status, gopsutil.Blocked))
}

func lacksGui(pid int, qt Qt) error {
	process := &gopsutil.Process{Pid: int32(pid)}
	if qt.Core != "" {
		return errors.New("it uses QtCore without QtGui, so it has no windows; `qtpw ps` lists the Qt apps that have")
	}
	if program, _ := process.Exe(); agent.HasStaticQt(program) {
		return errors.New("it links Qt statically, so it cannot load the agent; use a build that links Qt's shared libraries, " +
			"or link the agent into it (`qtpw agent sources --help`)")
	}
	children, _ := process.Children()
	for _, child := range children {
		if qt, _ := Inspect(int(child.Pid)); qt.HasGui {
			return fmt.Errorf("it is not a Qt app, but it has started one; attach to %s", describe(int(child.Pid)))
		}
	}
	return errors.New("it is not a Qt app, as it has not loaded QtGui; `qtpw ps` lists the Qt apps that are running")
}

func describe(pid int) string {
	if name, err := (&gopsutil.Process{Pid: int32(pid)}).Name(); err == nil {
		return fmt.Sprintf("%s (pid %d)", name, pid)
	}
	return fmt.Sprintf("pid %d", pid)
}
