// Package pedeps reads what a Windows program or DLL needs and offers, without running it.
package pedeps

import (
	"bytes"
	"cmp"
	"debug/pe"
	"encoding/binary"
	"fmt"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Image is a program or a DLL.
type Image struct {
	Path    string
	Arch    string              // "x64", "x86" or "ARM64"
	Imports map[string][]string // the functions that it takes from each DLL, by the DLL's name in lower case
}

var architectures = map[uint16]string{
	pe.IMAGE_FILE_MACHINE_AMD64: "x64", pe.IMAGE_FILE_MACHINE_I386: "x86", pe.IMAGE_FILE_MACHINE_ARM64: "ARM64",
}

// Arch returns the architecture of a program or a DLL, or "". It reads only the first bytes.
func Arch(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	const placeOfHeader, signature = 0x3c, 4
	var header [4]byte
	var machine [2]byte // stays 0 in a file that is too short
	_, _ = file.ReadAt(header[:], placeOfHeader)
	_, _ = file.ReadAt(machine[:], int64(binary.LittleEndian.Uint32(header[:]))+signature)
	return architectures[binary.LittleEndian.Uint16(machine[:])]
}

// Read reads a program or a DLL.
func Read(path string) (Image, error) {
	file, err := pe.Open(path)
	if err != nil {
		return Image{}, err
	}
	defer func() { _ = file.Close() }()
	image := Image{path, cmp.Or(architectures[file.Machine], fmt.Sprintf("machine %#x", file.Machine)), map[string][]string{}}
	symbols, err := file.ImportedSymbols()
	for _, symbol := range symbols {
		function, library, _ := strings.Cut(symbol, ":")
		image.Imports[strings.ToLower(library)] = append(image.Imports[strings.ToLower(library)], function)
	}
	return image, err
}

// Images yields a program and then the DLLs that it needs, directly or not, nearest first. It leaves out Windows' own.
func Images(program, path string) iter.Seq[Image] {
	return func(yield func(Image) bool) {
		seen := map[string]bool{}
		for queue := []string{program}; len(queue) > 0; queue = queue[1:] {
			image, err := Read(queue[0])
			if err != nil {
				continue
			}
			if !yield(image) {
				return
			}
			for _, name := range slices.Sorted(maps.Keys(image.Imports)) {
				if !seen[name] {
					seen[name] = true
					queue = append(queue, Find(name, program, path))
				}
			}
		}
	}
}

// Find returns the DLL that a program would get from its own folder or from this PATH, or "". It leaves out Windows' own.
func Find(name, program, path string) string {
	system := strings.ToLower(os.Getenv("SystemRoot") + `\`)
	for _, dir := range append([]string{filepath.Dir(program)}, filepath.SplitList(path)...) {
		file := filepath.Join(dir, name)
		if _, err := os.Stat(file); err == nil && dir != "" && !strings.HasPrefix(strings.ToLower(file), system+"system32") {
			return file
		}
	}
	return ""
}

// Qt is what the name of one of Qt's DLLs tells.
type Qt struct {
	Major  int
	Module string // "Core", "Gui", "Widgets" or "Quick"
	Debug  bool
}

var qtName = regexp.MustCompile(`^qt(\d)(core|gui|widgets|quick)(d?)\.dll$`)

// ParseQt reads the name of a DLL, in any letter case.
func ParseQt(path string) (qt Qt, ok bool) {
	match := qtName.FindStringSubmatch(strings.ToLower(filepath.Base(path)))
	if match == nil {
		return Qt{}, false
	}
	return Qt{int(match[1][0] - '0'), strings.ToUpper(match[2][:1]) + match[2][1:], match[3] != ""}, true
}

// File returns the name of the DLL of a module of the same Qt.
func (q Qt) File(module string) string {
	if q.Debug {
		module += "d"
	}
	return fmt.Sprintf("Qt%d%s.dll", q.Major, module)
}

// Exports returns the address of each name that a file exports, counted from where the file is loaded.
func Exports(file *pe.File) map[string]uint32 {
	var directory pe.DataDirectory
	switch header := file.OptionalHeader.(type) {
	case *pe.OptionalHeader32:
		directory = header.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_EXPORT]
	case *pe.OptionalHeader64:
		directory = header.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_EXPORT]
	}
	data := Contents(file, directory)
	// The directory holds its tables and its names too.
	at := func(address uint32) []byte { return data[min(int(address-directory.VirtualAddress), len(data)):] }
	var table struct {
		_                                 [6]uint32
		Count, Addresses, Names, Ordinals uint32
	}
	_, _ = binary.Decode(data, binary.LittleEndian, &table) // a file without one exports nothing
	exports := map[string]uint32{}
	for i := range min(table.Count, uint32(len(data))) {
		var name, address uint32
		var ordinal uint16
		_, _ = binary.Decode(at(table.Names+4*i), binary.LittleEndian, &name)
		_, _ = binary.Decode(at(table.Ordinals+2*i), binary.LittleEndian, &ordinal)
		if _, err := binary.Decode(at(table.Addresses+4*uint32(ordinal)), binary.LittleEndian, &address); err == nil {
			text, _, _ := bytes.Cut(at(name), []byte{0})
			exports[string(text)] = address
		}
	}
	return exports
}

// ExportsOf is Exports for the file at a path. One that cannot be read has none.
func ExportsOf(path string) map[string]uint32 {
	file, err := pe.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	return Exports(file)
}

// Contents returns the bytes of one of a file's directories, or nil.
func Contents(file *pe.File, directory pe.DataDirectory) []byte {
	for _, section := range file.Sections {
		if offset := directory.VirtualAddress - section.VirtualAddress; offset < section.Size && directory.Size <= section.Size {
			data := make([]byte, directory.Size)
			n, _ := section.ReadAt(data, int64(offset))
			return data[:n]
		}
	}
	return nil
}
