package attach

import (
	"runtime"
	"time"

	"golang.org/x/sys/windows"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// process is an app that need not be our child, seen from outside.
type process struct {
	pid    int
	handle windows.Handle // 0 if it could not be opened
	exit   *step.Exit
}

func watch(pid int) *process {
	handle, err := windows.OpenProcess(windows.SYNCHRONIZE|windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
	p := &process{pid: pid}
	if err == nil {
		p.handle = handle
		runtime.AddCleanup(p, func(handle windows.Handle) { _ = windows.CloseHandle(handle) }, handle)
	}
	return p
}

// Exit implements step.Process.
func (p *process) Exit(patience time.Duration) *step.Exit {
	if p.exit == nil && p.handle != 0 {
		var code uint32
		state, _ := windows.WaitForSingleObject(p.handle, uint32(max(patience, 0).Milliseconds()))
		if state == windows.WAIT_OBJECT_0 && windows.GetExitCodeProcess(p.handle, &code) == nil {
			p.exit = new(launch.Exited(code))
		}
	}
	return p.exit
}

// Backtrace implements step.Process. An app that qtpw did not start records no stack.
func (*process) Backtrace() string { return "" }
