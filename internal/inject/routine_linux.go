//go:build amd64 || arm64

package inject

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// routineCode returns the machine code of the routine in this architecture's assembly file, and what follows it.
func routineCode() *[512]byte

// routine is a call that is ready to start.
type routine struct {
	start registers
	end   uint64
}

// texts holds the addresses of the texts of a [Call], of which the library's is the lowest.
type texts struct{ library, function, argument uint64 }

// install writes the routine and its data into memory that the process does not use.
func install(m *memory, at registers, call Call) (routine, error) {
	code := routineCode()[:]
	code = code[:bytes.Index(code, binary.LittleEndian.AppendUint64(nil, routineEnd))]
	runtime, err := m.findRuntime(len(code))
	if err != nil {
		return routine{}, err
	}
	text := call.Library + "\x00" + call.Function + "\x00" + call.Argument + "\x00"
	places := texts{library: at.freeStack() - uint64(len(text))}
	places.function = places.library + uint64(len(call.Library)) + 1
	places.argument = places.function + uint64(len(call.Function)) + 1

	frame, address, start := prepare(at, runtime, places)
	data, err := binary.Append(nil, binary.LittleEndian, frame)
	if err := errors.Join(err, m.write(places.library, []byte(text)), m.write(address, data)); err != nil {
		return routine{}, fmt.Errorf("writing to its stack: %w", err)
	}
	if err := m.write(runtime.spare, code); err != nil {
		return routine{}, fmt.Errorf("writing to its code: %w", err)
	}
	return routine{start: start, end: runtime.spare + uint64(len(code))}, nil
}
