package launch

import (
	"errors"
	"fmt"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/windows"

	"github.com/qtpw/qtpw/internal/inject"
	"github.com/qtpw/qtpw/internal/keeper"
	"github.com/qtpw/qtpw/internal/pedeps"
	"github.com/qtpw/qtpw/internal/step"
)

const terminal = "CONOUT$"

// exceptions has the usual codes with which Windows ends a process. They stand where other systems have signals.
var exceptions = map[windows.NTStatus]string{
	windows.STATUS_FATAL_APP_EXIT:         "abort",
	windows.STATUS_BREAKPOINT:             "breakpoint",
	windows.STATUS_ACCESS_VIOLATION:       "access violation",
	windows.STATUS_ILLEGAL_INSTRUCTION:    "illegal instruction",
	windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "division by zero",
	windows.STATUS_STACK_OVERFLOW:         "stack overflow",
	windows.STATUS_HEAP_CORRUPTION:        "heap corruption",
	windows.STATUS_STACK_BUFFER_OVERRUN:   "abort, or a failed security check",
	windows.STATUS_FAIL_FAST_EXCEPTION:    "fatal error",
	windows.STATUS_DLL_NOT_FOUND:          "a DLL is missing",
	windows.STATUS_ENTRYPOINT_NOT_FOUND:   "a DLL lacks a function",
	windows.STATUS_INVALID_IMAGE_FORMAT:   "a DLL is for another architecture",
	0xE06D7363:                            "uncaught C++ exception", // MSVC's
	0x20474343:                            "uncaught C++ exception", // GCC's
}

// Signalled returns the exit of a process that an exception ended.
func Signalled(code int) step.Exit {
	name := fmt.Sprintf("exception 0x%08X", code)
	if meaning := signalName(code); meaning != "" {
		name += " (" + meaning + ")"
	}
	return step.Exit{Code: code, Signal: name}
}

// Exited returns the exit of a process that ended with this code.
func Exited(code uint32) step.Exit {
	if exception := signalOf(syscall.WaitStatus{ExitCode: code}); exception != 0 {
		return Signalled(exception)
	}
	return step.Exit{Code: int(code)}
}

// IsCrash tells a fault of the process's own from a kill, which on Windows looks like an exit.
func IsCrash(exit step.Exit) bool { return exit.Signal != "" }

func signalName(code int) string { return exceptions[windows.NTStatus(code)] }

// signalOf returns the exception that ended a process, or 0.
func signalOf(status syscall.WaitStatus) int {
	const systemError = 0xC000
	code := windows.NTStatus(status.ExitCode)
	if exceptions[code] != "" || code>>16 == systemError && code != windows.STATUS_CONTROL_C_EXIT {
		return int(code)
	}
	return 0
}

// requestStack sets the event that agent/core/os/lastwords.h describes.
func (p *process) requestStack(pid int) error {
	name := strings.ReplaceAll(p.file(pid, ".stack"), `\`, "/")
	event, err := windows.OpenEvent(windows.EVENT_MODIFY_STATE, false, windows.StringToUTF16Ptr(name))
	if err != nil {
		return err
	}
	return errors.Join(windows.SetEvent(event), windows.CloseHandle(event))
}

func isStopped(int) bool { return false }

// awaitEnd waits for the end of a process that is not our child, and for the keeper to learn its code.
func awaitEnd(pid int, k *keeper.Keeper) {
	if handle, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid)); err == nil {
		_, _ = windows.WaitForSingleObject(handle, windows.INFINITE)
		defer func() { _ = windows.CloseHandle(handle) }()
	}
	for limit := time.Now().Add(scriptPatience); time.Now().Before(limit); time.Sleep(time.Millisecond) {
		if _, known := k.Status(pid); known {
			return
		}
	}
}

// loadedGui returns the QtGui library that a process has loaded, or "".
func loadedGui(pid int) string {
	modules, _ := inject.Mappings(pid)
	for _, module := range modules {
		if qt, ok := pedeps.ParseQt(module.Path); ok && qt.Module == "Gui" {
			return module.Path
		}
	}
	return ""
}
