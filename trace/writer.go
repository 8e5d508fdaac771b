package trace

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"hash/maphash"
	"io"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/fxamacker/cbor/v2"
)

const (
	quality       = 2       // of Brotli: a higher one costs twice the time for a tenth of the size
	windowBits    = 20      // of Brotli, which holds twice its window; a megabyte is 200 rows of a large picture
	flushSize     = 1 << 20 // how much is held before it is written unasked
	maxRemembered = 1 << 11 // patches that a later, equal one can refer to
)

var encoding, _ = cbor.EncOptions{Time: cbor.TimeRFC3339Nano}.UserBufferEncMode()

// Writer writes a trace. What it is given reaches the file at [Writer.Flush], or sooner. After an error it drops
// everything, and the file reads as one that was cut short.
type Writer struct {
	out   io.Writer
	scrub func(string) string
	err   error

	events, pixels, packed bytes.Buffer
	packer                 *brotli.Writer

	seed  maphash.Seed
	known map[uint64]Patch // by the hash of their pixels

	frames, pixelChunks, items, eventBytes int
	fileSize                               int64
}

// NewWriter starts a trace. Each text passes through scrub, in place, which is how secrets stay out; it may be nil.
func NewWriter(out io.Writer, header Header, scrub func(string) string) *Writer {
	w := newWriter(out, scrub)
	w.add(event{Header: &header})
	return w
}

func newWriter(out io.Writer, scrub func(string) string) *Writer {
	packer := brotli.NewWriterOptions(nil, brotli.WriterOptions{Quality: quality, LGWin: windowBits})
	w := &Writer{out: out, scrub: scrub, packer: packer, seed: maphash.MakeSeed(), known: map[uint64]Patch{}}
	w.write(binary.LittleEndian.AppendUint16([]byte(signature), Version))
	return w
}

// Patch stores a rectangle of pixels for the next frame: rows of red, green, blue and alpha, premultiplied.
// Pixels that the trace already has are not stored again.
func (w *Writer) Patch(box Box, pixels []byte) Patch {
	hash := maphash.Bytes(w.seed, pixels)
	patch, ok := w.known[hash]
	if !ok && w.err == nil {
		if len(w.known) == maxRemembered {
			clear(w.known)
		}
		patch = Patch{Chunk: w.pixelChunks, Offset: w.pixels.Len()}
		w.known[hash] = patch
		w.pixels.Write(pixels)
		if w.pixels.Len() >= flushSize {
			w.flushPixels()
		}
	}
	patch.Box = box
	return patch
}

// Facts adds to the header's Environment.
func (w *Writer) Facts(facts []Fact) { w.add(event{Facts: facts}) }

// Frame adds a frame and returns its number.
func (w *Writer) Frame(frame Frame) int {
	w.add(event{Frame: &frame})
	w.frames++
	return w.frames
}

// Step adds a finished step, or opens a group. The reader works out its Depth.
func (w *Writer) Step(step Step) { w.add(event{Step: &step}) }

// EndGroup closes the innermost open group.
func (w *Writer) EndGroup(at time.Duration) { w.add(event{GroupEnd: &at}) }

// Settled makes a later frame the After of the last step: an app may draw the effect of a step once that has ended.
func (w *Writer) Settled(frame int) { w.add(event{Settled: &frame}) }

// Message adds a message.
func (w *Writer) Message(message Message) { w.add(event{Message: &message}) }

// Source adds a function of the test's source.
func (w *Writer) Source(source Source) { w.add(event{Source: &source}) }

// Finish ends the trace and flushes it.
func (w *Writer) Finish(result Result) error {
	w.add(event{Result: &result})
	return w.Flush()
}

// Flush writes what is held, and returns the first error that the writer has met.
func (w *Writer) Flush() error {
	w.flushPixels() // first, so that no event on disk refers to pixels that are not
	w.writeChunk(eventChunk, &w.events)
	return w.err
}

func (w *Writer) add(e event) {
	if w.err != nil {
		return
	}
	if w.scrub != nil {
		e.scrub(w.scrub)
	}
	held := w.events.Len()
	err := encoding.MarshalToBuffer(e, &w.events)
	w.items += e.items()
	w.eventBytes += w.events.Len() - held
	if err == nil {
		err = checkEventTotals(w.items, w.eventBytes)
	}
	if err != nil {
		w.events.Truncate(held)
		if w.Flush() == nil {
			w.err = err
		}
	} else if w.events.Len() >= flushSize {
		_ = w.Flush() // the next Flush returns the error too
	}
}

func (w *Writer) flushPixels() {
	if w.pixels.Len() > 0 {
		w.writeChunk(pixelChunk, &w.pixels)
		w.pixelChunks++
	}
}

func (w *Writer) writeChunk(kind byte, body *bytes.Buffer) {
	defer body.Reset()
	if w.err != nil || body.Len() == 0 {
		return
	}
	w.packed.Reset()
	w.packer.Reset(&w.packed)
	_, _ = w.packer.Write(body.Bytes()) // into memory, which cannot fail
	_ = w.packer.Close()
	packed := w.packed.Bytes()
	head := chunkHead{Kind: kind, Packed: uint32(len(packed)), Unpacked: uint32(body.Len()), Checksum: crc32.ChecksumIEEE(packed)}
	if w.err = checkChunkSize(head); w.err == nil {
		w.write(append(head.bytes(), packed...))
	}
}

func (w *Writer) write(data []byte) {
	w.fileSize += int64(len(data))
	if w.err = checkFileSize(w.fileSize); w.err == nil {
		_, w.err = w.out.Write(data)
	}
}
