// Package backtrace turns the addresses of a native stack into the names of functions, with their source lines
// where a file has them.
package backtrace

import (
	"cmp"
	"debug/dwarf"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ianlancetaylor/demangle"
)

const (
	maxFrames       = 40
	maxScriptFrames = 10
	scriptMark      = "script "
)

// Format returns a line for each frame. Its input is a line of hexadecimal addresses, innermost first, and then
// the process's memory map as /proc has it, and then a line "script FUNCTION@URL:LINE" for each frame of QML.
func Format(stack string) string {
	native, script, _ := strings.Cut(stack, "\n"+scriptMark)
	return formatScript(script) + formatNative(native)
}

func formatScript(script string) string {
	var text strings.Builder
	for i, line := range slices.Compact(slices.Collect(strings.Lines(script))) {
		if i == maxScriptFrames {
			return text.String() + "QML …\n"
		}
		function, place, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, scriptMark)), "@")
		// The engine notes a line at each call. For a function that has made none it tells 0 or 1.
		place = strings.TrimSuffix(strings.TrimSuffix(place, ":0"), ":1")
		fmt.Fprintf(&text, "QML %s (%s)\n", cmp.Or(function, "function"), path.Base(place))
	}
	return text.String()
}

func formatNative(stack string) string {
	first, maps, _ := strings.Cut(stack, "\n")
	mappings := parseMaps(maps)
	modules := map[string]*module{}
	defer func() {
		for _, m := range modules {
			m.close()
		}
	}()

	var frames []string
	for word := range strings.FieldsSeq(first) {
		address, _ := strconv.ParseUint(word, 16, 64)
		i := slices.IndexFunc(mappings, func(m mapping) bool { return m.start <= address && address < m.end })
		if i < 0 {
			frames = append(frames, fmt.Sprintf("%#x", address))
			continue
		}
		m := mappings[i]
		if modules[m.path] == nil {
			modules[m.path] = openModule(m.path)
		}
		frames = append(frames, modules[m.path].describe(address-m.start+m.offset))
	}

	var lines []string
	for i, frame := range frames {
		switch {
		case len(lines) == maxFrames:
			return strings.Join(append(lines, "…"), "\n")
		case i == 0 || frame != frames[i-1]: // a gap in the numbers shows recursion
			lines = append(lines, fmt.Sprintf("#%-2d %s", i, frame))
		}
	}
	return strings.Join(lines, "\n")
}

type mapping struct {
	start, end, offset uint64
	path               string
}

func parseMaps(maps string) (mappings []mapping) {
	for line := range strings.Lines(maps) {
		var m mapping
		var permissions string
		_, err := fmt.Sscanf(line, "%x-%x %s %x", &m.start, &m.end, &permissions, &m.offset)
		if i := strings.IndexByte(line, '/'); err == nil && i >= 0 {
			i = strings.LastIndexByte(line[:i], ' ') + 1 // a drive may come first
			m.path = strings.TrimSuffix(line[i:], "\n")
			mappings = append(mappings, m)
		}
	}
	return mappings
}

func (m *module) frame(symbol string, address uint64) string {
	return fmt.Sprintf("%s (%s)", demangle.Filter(symbol, demangle.NoTemplateParams), m.place(address))
}

// place returns the source line of an address, or else the module's name.
func (m *module) place(address uint64) string {
	if m.debug == nil {
		return m.name
	}
	unit, err := m.debug.Reader().SeekPC(address)
	if err != nil {
		return m.name
	}
	// LineReader.SeekPC expects rising addresses, which a C++ unit with inline functions does not have.
	lines, _ := m.debug.LineReader(unit)
	for row, next := (dwarf.LineEntry{EndSequence: true}), (dwarf.LineEntry{}); lines != nil && lines.Next(&next) == nil; row = next {
		if !row.EndSequence && row.File != nil && row.Address <= address && address < next.Address {
			return fmt.Sprintf("%s:%d", filepath.Base(row.File.Name), row.Line)
		}
	}
	return m.name
}
