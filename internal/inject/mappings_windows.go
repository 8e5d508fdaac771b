package inject

import (
	"errors"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Mapping is a program or a DLL in a process's memory.
type Mapping struct {
	Path string

	start uintptr
}

// Mappings lists the program and the DLLs that a process has loaded.
func Mappings(pid int) ([]Mapping, error) {
	process, err := open(pid, windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ)
	if err != nil {
		return nil, err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	var modules [4096]windows.Handle
	var size uint32
	err = windows.EnumProcessModulesEx(process, &modules[0], uint32(unsafe.Sizeof(modules)), &size, windows.LIST_MODULES_ALL)
	if errors.Is(err, windows.ERROR_PARTIAL_COPY) || errors.Is(err, windows.ERROR_INVALID_HANDLE) {
		return nil, nil // its loader is at work
	} else if err != nil {
		return nil, err
	}
	var mappings []Mapping
	path := make([]uint16, windows.MAX_LONG_PATH)
	for _, module := range modules[:min(uintptr(size), unsafe.Sizeof(modules))/unsafe.Sizeof(modules[0])] {
		if windows.GetModuleFileNameEx(process, module, &path[0], uint32(len(path))) == nil {
			mappings = append(mappings, Mapping{windows.UTF16ToString(path), uintptr(module)})
		}
	}
	return mappings, nil
}
