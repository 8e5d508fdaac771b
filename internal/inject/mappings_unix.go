//go:build unix

package inject

import (
	"fmt"
	"os"
	"strings"
)

// Mapping is a part of a file in a process's memory.
type Mapping struct {
	Path string

	start, end, offset uint64
	permissions        string
}

// Mappings lists the files in a process's memory, lowest address first. It needs /proc.
func Mappings(pid int) ([]Mapping, error) {
	maps, err := os.ReadFile(fmt.Sprintf("/proc/%d/maps", pid))
	if err != nil {
		return nil, err
	}
	var mappings []Mapping
	for line := range strings.Lines(string(maps)) {
		head, path, isFile := strings.Cut(strings.TrimSuffix(line, "\n"), " /")
		if !isFile {
			continue
		}
		// A library that an upgrade has replaced is still there for the process, under its old name.
		m := Mapping{Path: "/" + strings.TrimSuffix(path, " (deleted)")}
		if _, err := fmt.Sscanf(head, "%x-%x %s %x", &m.start, &m.end, &m.permissions, &m.offset); err != nil {
			return nil, fmt.Errorf("reading the memory map of process %d: %w", pid, err)
		}
		mappings = append(mappings, m)
	}
	return mappings, nil
}
