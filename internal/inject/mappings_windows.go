package inject

import (
	"errors"

	"golang.org/x/sys/windows"
)

// Mapping is a program or a DLL in a process's memory.
type Mapping struct {
	Path string

	start uintptr
}

// Mappings lists the program and the DLLs that a process has loaded.
func Mappings(pid int) ([]Mapping, error) {
	if pid <= 0 { // 0 would stand for our own
		return nil, ErrGone
	}
	snapshot, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPMODULE|windows.TH32CS_SNAPMODULE32, uint32(pid))
	for tries := 10; tries > 0 && errors.Is(err, windows.ERROR_BAD_LENGTH); tries-- { // the list changed meanwhile
		snapshot, err = windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPMODULE|windows.TH32CS_SNAPMODULE32, uint32(pid))
	}
	if errors.Is(err, windows.ERROR_PARTIAL_COPY) {
		return nil, nil // its loader has yet to start
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = windows.CloseHandle(snapshot) }()
	var mappings []Mapping
	module := windows.ModuleEntry32{Size: uint32(windows.SizeofModuleEntry32)}
	for err = windows.Module32First(snapshot, &module); err == nil; err = windows.Module32Next(snapshot, &module) {
		mappings = append(mappings, Mapping{windows.UTF16ToString(module.ExePath[:]), module.ModBaseAddr})
	}
	return mappings, nil
}
