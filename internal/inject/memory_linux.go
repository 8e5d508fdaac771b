//go:build amd64 || arm64

package inject

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"path"
	"regexp"

	"golang.org/x/sys/unix"
)

// lasting matches the libraries that a Qt app never unloads. The C library, which has dlopen, is among them.
var lasting = regexp.MustCompile(`^(libc|libdl|ld|libQt\dCore|libQt\dGui)[-.]`)

// memory is the address space of another process.
type memory struct {
	pid  int
	file *os.File
}

func openMemory(pid int) (*memory, error) {
	file, err := os.OpenFile(procPath(pid, "mem"), os.O_RDWR, 0)
	return &memory{pid, file}, err
}

func (m *memory) close() { _ = m.file.Close() }

func (m *memory) write(address uint64, data []byte) error {
	_, err := m.file.WriteAt(data, int64(address))
	return err
}

func (m *memory) read(address uint64, into any) bool {
	return address < math.MaxInt64 &&
		binary.Read(io.NewSectionReader(m.file, int64(address), math.MaxInt64-int64(address)), binary.NativeEndian, into) == nil
}

// text reads a C string.
func (m *memory) text(address uint64) string {
	text := make([]byte, 1024)
	n, _ := m.file.ReadAt(text, int64(address)) // it may end with its page
	return unix.ByteSliceToString(text[:n])
}

// cRuntime is what the routine needs of a process.
type cRuntime struct {
	dlopen, dlsym, dlerror, errnoLocation uint64
	spare                                 uint64 // executable memory that nothing uses
}

func (m *memory) findRuntime(spareSize int) (cRuntime, error) {
	mappings, err := Mappings(m.pid)
	if err != nil {
		return cRuntime{}, err
	}
	var r cRuntime
	missing := map[string]*uint64{"dlopen": &r.dlopen, "dlsym": &r.dlsym, "dlerror": &r.dlerror, "__errno_location": &r.errnoLocation}
	// A library's file may also be mapped as mere data, as by a reader of backtraces.
	ifCode := func(address uint64) uint64 {
		for _, m := range mappings {
			if m.start <= address && address < m.end && m.permissions == "r-xp" {
				return address
			}
		}
		return 0
	}
	for _, mapping := range mappings {
		if mapping.offset != 0 || !lasting.MatchString(path.Base(mapping.Path)) {
			continue
		}
		l, ok := m.library(mapping.start)
		if !ok {
			continue
		}
		for name, address := range missing {
			if *address = ifCode(l.function(name)); *address != 0 {
				delete(missing, name)
			}
		}
		if r.spare == 0 {
			r.spare = ifCode(l.spareCode(uint64(spareSize)))
		}
	}
	if len(missing) > 0 {
		return r, errors.New("it has no dlopen to call, so it is a static or a 32-bit program; use a 64-bit build that links the C library dynamically")
	}
	if r.spare == 0 {
		return r, errors.New("its libraries have no room for the code that loads the agent; " + useRun)
	}
	return r, nil
}

// library is a loaded ELF file. It is read from memory, as an upgrade may have replaced the file since.
type library struct {
	memory   *memory
	base     uint64
	segments []elf.Prog64
	tables   map[elf.DynTag]uint64
}

func (m *memory) library(base uint64) (library, bool) {
	var header elf.Header64
	if !m.read(base, &header) || !bytes.HasPrefix(header.Ident[:], []byte(elf.ELFMAG)) || elf.Machine(header.Machine) != machine {
		return library{}, false
	}
	l := library{memory: m, base: base, segments: make([]elf.Prog64, header.Phnum), tables: map[elf.DynTag]uint64{}}
	if !m.read(base+header.Phoff, l.segments) {
		return l, false
	}
	for _, segment := range l.segments {
		if elf.ProgType(segment.Type) != elf.PT_DYNAMIC {
			continue
		}
		entries := make([]elf.Dyn64, segment.Memsz/uint64(binary.Size(elf.Dyn64{})))
		m.read(base+segment.Vaddr, entries)
		for _, entry := range entries {
			if entry.Val < base { // glibc makes these addresses absolute, and musl does not
				entry.Val += base
			}
			l.tables[elf.DynTag(entry.Tag)] = entry.Val
		}
	}
	return l, true
}

// function returns the address of an exported function, or 0, by the library's GNU hash table.
func (l library) function(name string) uint64 {
	var header struct{ Buckets, FirstSymbol, BloomWords, _ uint32 }
	table := l.tables[elf.DT_GNU_HASH]
	if !l.memory.read(table, &header) || header.Buckets == 0 {
		return 0
	}
	hash := uint32(5381)
	for _, c := range []byte(name) {
		hash = hash*33 + uint32(c)
	}
	buckets := table + 16 + 8*uint64(header.BloomWords)
	chains := buckets + 4*uint64(header.Buckets)

	var index, link uint32
	l.memory.read(buckets+4*uint64(hash%header.Buckets), &index)
	for ; index != 0 && link&1 == 0 && l.memory.read(chains+4*uint64(index-header.FirstSymbol), &link); index++ {
		var symbol elf.Sym64
		if link|1 == hash|1 && l.memory.read(l.tables[elf.DT_SYMTAB]+elf.Sym64Size*uint64(index), &symbol) &&
			symbol.Shndx != uint16(elf.SHN_UNDEF) && l.memory.text(l.tables[elf.DT_STRTAB]+uint64(symbol.Name)) == name {
			return l.base + symbol.Value
		}
	}
	return 0
}

// spareCode returns room between the end of the library's code and the end of that page, or 0.
func (l library) spareCode(size uint64) uint64 {
	page := uint64(os.Getpagesize())
	for _, segment := range l.segments {
		const instructionAlign = 4
		end := (segment.Vaddr + segment.Memsz + instructionAlign - 1) &^ (instructionAlign - 1)
		used := end % page
		if elf.ProgType(segment.Type) == elf.PT_LOAD && elf.ProgFlag(segment.Flags)&elf.PF_X != 0 && used != 0 && used+size <= page {
			return l.base + end
		}
	}
	return 0
}
