package backtrace

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"path/filepath"
	"slices"
)

type module struct {
	name    string
	file    *elf.File // nil if it cannot be read
	symbols []elf.Symbol
	debug   *dwarf.Data
}

func openModule(path string) *module {
	m := &module{name: filepath.Base(path)}
	if m.file, _ = elf.Open(path); m.file != nil {
		all, _ := m.file.Symbols()
		exported, _ := m.file.DynamicSymbols()
		m.symbols = slices.Concat(exported, all)
		m.debug, _ = m.file.DWARF()
	}
	return m
}

func (m *module) close() {
	if m.file != nil {
		_ = m.file.Close()
	}
}

func (m *module) describe(offset uint64) string {
	address := m.address(offset)
	for _, symbol := range m.symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && symbol.Value <= address && address < symbol.Value+symbol.Size {
			return m.frame(symbol.Name, address)
		}
	}
	return fmt.Sprintf("%s+%#x", m.name, address)
}

// address converts an offset in the file to the address that its symbols use.
func (m *module) address(offset uint64) uint64 {
	if m.file != nil {
		for _, segment := range m.file.Progs {
			if segment.Type == elf.PT_LOAD && segment.Off <= offset && offset < segment.Off+segment.Filesz {
				return offset - segment.Off + segment.Vaddr
			}
		}
	}
	return offset
}
