package inject

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/qtpw/qtpw/internal/pedeps"
)

const access = windows.PROCESS_CREATE_THREAD | windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_OPERATION |
	windows.PROCESS_VM_READ | windows.PROCESS_VM_WRITE

var (
	kernel32           = windows.NewLazySystemDLL("kernel32.dll")
	createRemoteThread = kernel32.NewProc("CreateRemoteThread")
	getExitCodeThread  = kernel32.NewProc("GetExitCodeThread")
	virtualAllocEx     = kernel32.NewProc("VirtualAllocEx")
	virtualFreeEx      = kernel32.NewProc("VirtualFreeEx")
	// Windows puts kernel32 at the same address in every process of one architecture.
	loadLibrary = kernel32.NewProc("LoadLibraryW")
)

func open(pid int, access uint32) (windows.Handle, error) {
	process, err := windows.OpenProcess(access|windows.SYNCHRONIZE, false, uint32(pid))
	switch {
	case errors.Is(err, windows.ERROR_ACCESS_DENIED):
		return 0, errors.New("Windows denies access to it: it is another user's, or runs as administrator while qtpw does not") //nolint:staticcheck // a name
	case errors.Is(err, windows.ERROR_INVALID_PARAMETER) || pid != int(uint32(pid)):
		return 0, ErrGone
	case err != nil:
		return 0, err
	}
	if hasEnded(process, 0) {
		_ = windows.CloseHandle(process)
		return 0, ErrGone
	}
	return process, nil
}

func hasEnded(processOrThread windows.Handle, milliseconds uint32) bool {
	state, _ := windows.WaitForSingleObject(processOrThread, milliseconds)
	return state != uint32(windows.WAIT_TIMEOUT)
}

// Check says why the process cannot be entered, as far as that shows without trying.
func Check(pid int, _ ...string) error {
	process, err := open(pid, access)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	path := make([]uint16, windows.MAX_LONG_PATH)
	size := uint32(len(path))
	_ = windows.QueryFullProcessImageName(process, 0, &path[0], &size)
	self, _ := os.Executable()
	if theirs, ours := pedeps.Arch(windows.UTF16ToString(path)), pedeps.Arch(self); theirs != "" && ours != "" && theirs != ours {
		return fmt.Errorf("it is an %s program, and this qtpw can enter only %s ones; start it with `qtpw run` or qt.Launch", theirs, ours)
	}
	return nil
}

// Run makes the process perform the call. If the context ends once the call has begun, the process finishes it alone.
func Run(ctx context.Context, pid int, call Call) error {
	if err := Check(pid); err != nil {
		return err
	}
	process, err := open(pid, access)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()

	path, err := windows.UTF16FromString(call.Library)
	if err != nil {
		return err
	}
	wide, _ := binary.Append(nil, binary.LittleEndian, path) // fails for no slice of numbers
	if _, err := callIn(ctx, process, loadLibrary.Addr(), wide); err != nil {
		return err
	}
	library, function, err := locate(pid, call)
	if err != nil {
		return err
	}
	result, err := callIn(ctx, process, function, append([]byte(call.Argument), 0))
	if err != nil || result == 0 {
		return err
	}
	// A thread's exit code has the lower half of the pointer, and the reason is a constant in the library.
	var reason [256]byte
	if err := windows.ReadProcessMemory(process, library+uintptr(result-uint32(library)), &reason[0], uintptr(len(reason)), nil); err != nil {
		return ErrGone
	}
	return Failure(windows.ByteSliceToString(reason[:]))
}

// locate returns the addresses, in the process, of the library and of its function.
func locate(pid int, call Call) (library, function uintptr, _ error) {
	mappings, err := Mappings(pid)
	if err != nil {
		return 0, 0, err
	}
	for _, mapping := range mappings {
		if !strings.EqualFold(filepath.Base(mapping.Path), filepath.Base(call.Library)) {
			continue
		}
		offset, exported := pedeps.ExportsOf(mapping.Path)[call.Function]
		if !exported {
			return 0, 0, Failure(mapping.Path + " has no function " + call.Function)
		}
		return mapping.start, mapping.start + uintptr(offset), nil
	}
	return 0, 0, Failure(cmp.Or(Lack(pid, call.Library), // the loader's own reason has ended with its thread
		"Windows did not load "+call.Library+": a DLL that it needs is missing, or the app takes only signed ones"))
}

// Lack names a function that a library needs and the DLLs in a process lack, or returns "".
func Lack(pid int, library string) string {
	image, _ := pedeps.Read(library)
	mappings, _ := Mappings(pid)
	for _, mapping := range mappings {
		needed := image.Imports[strings.ToLower(filepath.Base(mapping.Path))]
		if needed == nil {
			continue
		}
		exports := pedeps.ExportsOf(mapping.Path)
		if i := slices.IndexFunc(needed, func(name string) bool { return exports[name] == 0 }); i >= 0 && len(exports) > 0 {
			return mapping.Path + " lacks " + needed[i]
		}
	}
	return ""
}

// callIn calls a function on a new thread of the process, with a pointer to a copy of the argument.
func callIn(ctx context.Context, process windows.Handle, function uintptr, argument []byte) (result uint32, err error) {
	defer func() {
		if hasEnded(process, 0) {
			err = ErrGone
		}
	}()
	memory, _, err := virtualAllocEx.Call(uintptr(process), 0, uintptr(len(argument)), windows.MEM_COMMIT|windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if memory == 0 {
		return 0, fmt.Errorf("reserving memory in it: %w", err)
	}
	if err := windows.WriteProcessMemory(process, memory, &argument[0], uintptr(len(argument)), nil); err != nil {
		return 0, fmt.Errorf("writing to its memory: %w", err)
	}
	thread, _, err := createRemoteThread.Call(uintptr(process), 0, 0, function, memory, 0, 0)
	if thread == 0 {
		return 0, fmt.Errorf("starting a thread in it: %w", err)
	}
	defer func() { _ = windows.CloseHandle(windows.Handle(thread)) }()
	for !hasEnded(windows.Handle(thread), 20) {
		if ctx.Err() != nil {
			return 0, ctx.Err() // the memory stays, as the thread may yet read it
		}
	}
	_, _, _ = getExitCodeThread.Call(thread, uintptr(unsafe.Pointer(&result)))
	_, _, _ = virtualFreeEx.Call(uintptr(process), memory, 0, windows.MEM_RELEASE)
	return result, nil
}
