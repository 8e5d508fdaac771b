package trace

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"time"
)

// Version is the version of the format that this package writes, and the newest that it reads.
const Version = 1

// signature starts a trace, and the version follows it. Its CRLF and LF reveal a transfer that changed line ends.
const signature = "qtpw trace\r\n\x1a\n"

const preambleSize = len(signature) + 2

// The limits of a trace. A writer stops at them, so that what it wrote can be read.
const (
	maxFileSize   = 2 << 30
	maxChunkSize  = 256 << 20 // unpacked
	maxEventBytes = 256 << 20 // all events, unpacked
	maxItems      = 2_000_000 // events, nodes, windows and patches together, which take far more room in memory than in a file
	maxPixels     = 64 << 20  // the windows of one frame together
	maxCoordinate = 1 << 20
	maxDepth      = 1000 // of groups and of elements
)

// The errors of reading and writing, for [errors.Is].
var (
	ErrNotATrace = errors.New("not a qtpw trace")
	ErrNewer     = errors.New("written by a newer qtpw")
	ErrCorrupt   = errors.New("the trace is damaged")
	ErrTooLarge  = errors.New("the trace is too large")
)

func checkFileSize(size int64) error {
	if size > maxFileSize {
		return fmt.Errorf("%w: the limit for the file is %d GB", ErrTooLarge, maxFileSize>>30)
	}
	return nil
}

func checkChunkSize(head chunkHead) error {
	if max(head.Packed, head.Unpacked) > maxChunkSize {
		return fmt.Errorf("%w: the limit for a chunk is %d MB", ErrTooLarge, maxChunkSize>>20)
	}
	return nil
}

func checkEventTotals(items, size int) error {
	if items > maxItems || size > maxEventBytes {
		return fmt.Errorf("%w: the limit for its steps, elements and messages is %d of them, or %d MB", ErrTooLarge, maxItems, maxEventBytes>>20)
	}
	return nil
}

// An event is one of these.
type event struct {
	Header  *Header  `cbor:"header,omitempty"`
	Facts   []Fact   `cbor:"facts,omitempty"` // more of the header's Environment
	Step    *Step    `cbor:"step,omitempty"`
	Frame   *Frame   `cbor:"frame,omitempty"`
	Message *Message `cbor:"message,omitempty"`
	Source  *Source  `cbor:"source,omitempty"`
	Result  *Result  `cbor:"result,omitempty"`
	Settled *int     `cbor:"settled,omitempty"` // replaces the After of the last step that is not a group

	GroupEnd *time.Duration `cbor:"groupEnd,omitempty"` // of the innermost open group
}

// items is what the event counts towards maxItems.
func (e event) items() int {
	count := 1
	if e.Frame != nil {
		for _, window := range e.Frame.Windows {
			count += 1 + len(window.Patches)
		}
		for _, splice := range e.Frame.Tree {
			count += 1 + len(splice.Nodes)
		}
	}
	return count
}

// The kinds of chunk.
const (
	eventChunk = 'E'
	pixelChunk = 'P'
)

// chunkHead stands before each chunk's Brotli stream. It has a checksum of its own, which tells a damaged size from
// a file that was cut short.
type chunkHead struct {
	Kind     byte
	Packed   uint32
	Unpacked uint32
	Checksum uint32
}

const chunkHeadSize = 13 + 4

func (h chunkHead) bytes() []byte {
	head, _ := binary.Append(nil, binary.LittleEndian, h) // cannot fail on a struct of fixed size
	return binary.LittleEndian.AppendUint32(head, crc32.ChecksumIEEE(head))
}

func parseChunkHead(head []byte) (h chunkHead, ok bool) {
	n, err := binary.Decode(head, binary.LittleEndian, &h)
	return h, err == nil && binary.LittleEndian.Uint32(head[n:]) == crc32.ChecksumIEEE(head[:n])
}
