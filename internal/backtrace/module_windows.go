package backtrace

import (
	"debug/dwarf"
	"debug/pe"
	"encoding/binary"
	"fmt"
	"path/filepath"

	"github.com/qtpw/qtpw/internal/pedeps"
)

type module struct {
	name      string
	base      uint64            // the address that its debug information counts from
	functions []function        // by rising address
	names     map[uint32]string // by a function's start
	debug     *dwarf.Data
}

// function is an entry of the table by which an x64 stack is unwound.
type function struct{ Start, End, _ uint32 }

// openModule reads a file's exports and MinGW's symbols. MSVC keeps its own in a PDB, which is not read.
func openModule(path string) *module {
	m := &module{name: filepath.Base(path), names: map[uint32]string{}}
	file, err := pe.Open(path)
	if err != nil {
		return m
	}
	defer func() { _ = file.Close() }()
	header, ok := file.OptionalHeader.(*pe.OptionalHeader64)
	if !ok {
		return m
	}
	table := pedeps.Contents(file, header.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_EXCEPTION])
	m.base, m.functions = header.ImageBase, make([]function, len(table)/binary.Size(function{}))
	_, _ = binary.Decode(table, binary.LittleEndian, m.functions) // the sizes agree
	for name, start := range pedeps.Exports(file) {
		m.names[start] = name
	}
	for _, symbol := range file.Symbols {
		const isFunction = 0x20
		if section := int(symbol.SectionNumber) - 1; symbol.Type == isFunction && section >= 0 && section < len(file.Sections) {
			m.names[file.Sections[section].VirtualAddress+symbol.Value] = symbol.Name
		}
	}
	m.debug, _ = file.DWARF()
	return m
}

func (*module) close() {}

func (m *module) describe(offset uint64) string {
	for _, f := range m.functions {
		if name := m.names[f.Start]; uint64(f.Start) <= offset && offset < uint64(f.End) && name != "" {
			return m.frame(name, m.base+offset)
		}
	}
	return fmt.Sprintf("%s+%#x", m.name, offset)
}
