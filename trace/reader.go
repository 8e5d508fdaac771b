package trace

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"os"
	"reflect"
	"sync"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/fxamacker/cbor/v2"
)

var decoding, _ = cbor.DecOptions{
	DefaultMapType: reflect.TypeFor[map[string]any](),
	IntDec:         cbor.IntDecConvertSignedOrFail,
	UTF8:           cbor.UTF8DecodeInvalid, // an app may print anything
}.DecMode()

// Trace is an open trace file. Its pixels stay on disk until they are asked for.
type Trace struct {
	Header
	Steps    []Step  // in the order in which they ended, each group before its steps
	Frames   []Frame // frame n is Frames[n-1]
	Messages []Message
	Sources  []Source
	// Result is nil in a trace that was cut short, as by a kill or a full disk. It then ends at its last whole step.
	Result *Result

	file   *os.File
	chunks []chunk // those of pixels

	mutex    sync.Mutex
	unpacked struct { // the chunk that was used last
		number int
		pixels []byte
	}
}

// chunk is a chunk's head, and where its stream starts in the file.
type chunk struct {
	chunkHead
	at int64
}

// Open reads a trace, and checks all of it.
func Open(path string) (*Trace, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	t := &Trace{file: file}
	if err := t.read(); err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return t, nil
}

// Close closes the file.
func (t *Trace) Close() error { return t.file.Close() }

// Duration returns how long the test ran or, in a trace that was cut short, how long it is known to have run.
func (t *Trace) Duration() time.Duration {
	if t.Result != nil {
		return t.Result.Time
	}
	var last time.Duration
	for _, step := range t.Steps {
		last = max(last, step.End)
	}
	return last
}

// Tree returns the elements in a frame. Frame 0 has none.
func (t *Trace) Tree(frame int) []Node {
	var tree []Node
	for _, f := range t.Frames[:frame] {
		tree = f.Apply(tree)
	}
	return tree
}

// Pixels returns the picture of one of this trace's patches, whose bounds are the patch's Box. Don't change it.
func (t *Trace) Pixels(patch Patch) (*image.RGBA, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.unpacked.pixels == nil || t.unpacked.number != patch.Chunk {
		pixels, err := t.unpack(t.chunks[patch.Chunk])
		if err != nil {
			return nil, err
		}
		t.unpacked.number, t.unpacked.pixels = patch.Chunk, pixels
	}
	stride := 4 * patch.Box[2]
	return &image.RGBA{Pix: t.unpacked.pixels[patch.Offset:][:stride*patch.Box[3]], Stride: stride, Rect: patch.Box.Rect()}, nil
}

func (t *Trace) read() error {
	chunks, err := scan(t.file)
	if err != nil {
		return err
	}
	story := assembler{Trace: t}
	for _, c := range chunks {
		if c.Kind == pixelChunk {
			t.chunks = append(t.chunks, c)
		} else if err := t.eachEvent(c, story.add); err != nil {
			return err
		}
	}
	return story.finish()
}

// scan lists the whole chunks of a file, and checks their sizes and checksums.
func scan(file *os.File) ([]chunk, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if err := errors.Join(readPreamble(file), checkFileSize(info.Size())); err != nil {
		return nil, err
	}
	var chunks []chunk
	var eventBytes int
	head, buffer := make([]byte, chunkHeadSize), make([]byte, 32<<10)
	for at := int64(preambleSize); at+chunkHeadSize <= info.Size(); {
		if _, err := file.ReadAt(head, at); err != nil {
			return nil, err
		}
		h, ok := parseChunkHead(head)
		if !ok || h.Kind != eventChunk && h.Kind != pixelChunk {
			return nil, fmt.Errorf("%w: no chunk starts at byte %d", ErrCorrupt, at)
		}
		if h.Kind == eventChunk {
			eventBytes += int(h.Unpacked)
		}
		if err := errors.Join(checkChunkSize(h), checkEventTotals(len(chunks), eventBytes)); err != nil {
			return nil, err
		}
		c := chunk{h, at + chunkHeadSize}
		if at = c.at + int64(h.Packed); at > info.Size() {
			break
		}
		sum := crc32.NewIEEE()
		if _, err := io.CopyBuffer(sum, c.stream(file), buffer); err != nil {
			return nil, err
		}
		if sum.Sum32() != h.Checksum {
			return nil, fmt.Errorf("%w: the chunk at byte %d has the wrong checksum", ErrCorrupt, c.at)
		}
		chunks = append(chunks, c)
	}
	return chunks, nil
}

var errNoHeader = fmt.Errorf("%w: it was cut short before its first step", ErrCorrupt)

func readPreamble(file io.Reader) error {
	start, err := io.ReadAll(io.LimitReader(file, int64(preambleSize)))
	switch {
	case err != nil:
		return err
	case len(start) == 0:
		return fmt.Errorf("%w: the file is empty", ErrNotATrace)
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return fmt.Errorf("%w: this is a zip archive; unpack it first", ErrNotATrace)
	case !bytes.HasPrefix(start, []byte("qtpw trace")):
		return ErrNotATrace
	case len(start) < preambleSize:
		return errNoHeader
	case !bytes.HasPrefix(start, []byte(signature)):
		return fmt.Errorf("%w: its line ends were changed; copy it as a binary file", ErrCorrupt)
	}
	if version := binary.LittleEndian.Uint16(start[len(signature):]); version > Version {
		return fmt.Errorf("%w: it has format %d, and this qtpw reads up to %d; update qtpw", ErrNewer, version, Version)
	}
	return nil
}

func (c chunk) stream(file io.ReaderAt) io.Reader {
	return io.NewSectionReader(file, c.at, int64(c.Packed))
}

func (t *Trace) unpack(c chunk) ([]byte, error) {
	body := make([]byte, c.Unpacked)
	if _, err := io.ReadFull(brotli.NewReader(c.stream(t.file)), body); err != nil {
		return nil, fmt.Errorf("%w: the chunk at byte %d: %w", ErrCorrupt, c.at, err)
	}
	return body, nil
}

func (t *Trace) eachEvent(c chunk, visit func(event) error) error {
	body, err := t.unpack(c)
	for err == nil && len(body) > 0 {
		var e event
		if body, err = decoding.UnmarshalFirst(body, &e); err != nil {
			return fmt.Errorf("%w: the chunk at byte %d: %w", ErrCorrupt, c.at, err)
		}
		err = visit(e)
	}
	return err
}
