package backtrace

import (
	"debug/dwarf"
	"debug/macho"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

type module struct {
	name    string
	base    uint64 // the address that its symbols count from
	symbols []macho.Symbol
	debug   *dwarf.Data // never set: macOS keeps it in files of its own
}

// openModule finds no symbols for the system's libraries, which are not files.
func openModule(path string) *module {
	m := &module{name: filepath.Base(path)}
	if fat, err := macho.OpenFat(path); err == nil {
		defer func() { _ = fat.Close() }()
		for _, slice := range fat.Arches {
			if (slice.Cpu == macho.CpuArm64) == (runtime.GOARCH == "arm64") {
				m.read(slice.File)
			}
		}
	} else if thin, err := macho.Open(path); err == nil {
		defer func() { _ = thin.Close() }()
		m.read(thin)
	}
	return m
}

func (m *module) read(file *macho.File) {
	if text := file.Segment("__TEXT"); text != nil && file.Symtab != nil {
		m.base, m.symbols = text.Addr, file.Symtab.Syms
	}
}

func (*module) close() {}

// describe takes the nearest symbol before an address, as Mach-O gives a symbol no size.
func (m *module) describe(offset uint64) string {
	const debugging = 0xe0 // N_STAB
	var nearest macho.Symbol
	for _, symbol := range m.symbols {
		if symbol.Sect != 0 && symbol.Type&debugging == 0 && nearest.Value < symbol.Value && symbol.Value <= m.base+offset {
			nearest = symbol
		}
	}
	if nearest.Value <= m.base {
		return fmt.Sprintf("%s+%#x", m.name, offset)
	}
	return m.frame(strings.TrimPrefix(nearest.Name, "_"), m.base+offset)
}
