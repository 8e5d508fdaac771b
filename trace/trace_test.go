package trace

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func filled(box Box, c color.Color) []byte {
	picture := image.NewRGBA(box.Rect())
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture.Pix
}

func shade(step int) color.RGBA { return color.RGBA{uint8(step), 0, 0, 255} }

// writeSteps gives each step a frame in which a patch and an element tell its number, and flushes after each.
func writeSteps(w *Writer, count int, flushed func()) {
	whole, part := Box{0, 0, 40, 30}, Box{5, 5, 4, 4}
	for i := 1; i <= count; i++ {
		window := Window{ID: 1, Box: Box{100, 100, 40, 30}, Size: [2]int{40, 30}}
		change := Splice{At: 1, Drop: 1, Nodes: []Node{{Depth: 1, Name: fmt.Sprint(i)}}}
		if i == 1 {
			window.Patches = []Patch{w.Patch(whole, filled(whole, color.White))}
			change = Splice{Nodes: append([]Node{{Role: "window"}}, change.Nodes...)}
		}
		window.Patches = append(window.Patches, w.Patch(part, filled(part, shade(i))))
		frame := w.Frame(Frame{Windows: []Window{window}, Tree: []Splice{change}})
		w.Step(Step{Title: fmt.Sprint(i), End: time.Duration(i), Before: frame - 1, After: frame})
		_ = w.Flush()
		flushed()
	}
}

func open(t *testing.T, data []byte) (*Trace, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "trace é.qtpw")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	trace, err := Open(path)
	if err == nil {
		t.Cleanup(func() { _ = trace.Close() })
	}
	return trace, err
}

func written(write func(w *Writer)) []byte {
	var file bytes.Buffer
	w := NewWriter(&file, Header{Test: "TestIt"}, nil)
	write(w)
	_ = w.Finish(Result{Time: time.Second})
	return file.Bytes()
}

func TestFramesAreRebuiltInAnyOrder(t *testing.T) {
	t.Parallel()
	trace, err := open(t, written(func(w *Writer) { writeSteps(w, 5, func() {}) }))
	require.NoError(t, err)
	player := trace.Player()
	for _, frame := range []int{3, 5, 1} {
		picture, err := player.Picture(frame, trace.Extent(frame), 1)
		require.NoError(t, err)
		assert.Equal(t, image.Rect(0, 0, 40, 30), picture.Rect)
		assert.Equal(t, shade(frame), picture.RGBAAt(8, 8))
		assert.Equal(t, color.RGBA{255, 255, 255, 255}, picture.RGBAAt(9, 9))
		assert.Equal(t, []Node{{Role: "window"}, {Depth: 1, Name: fmt.Sprint(frame)}}, trace.Tree(frame))
	}
}

func TestEqualPixelsAreStoredOnce(t *testing.T) {
	t.Parallel()
	w := NewWriter(new(bytes.Buffer), Header{}, nil)
	first := w.Patch(Box{0, 0, 2, 2}, filled(Box{0, 0, 2, 2}, color.White))
	other := w.Patch(Box{0, 0, 2, 2}, filled(Box{0, 0, 2, 2}, color.Black))
	require.NoError(t, w.Flush())
	again := w.Patch(Box{7, 7, 2, 2}, filled(Box{0, 0, 2, 2}, color.White))
	assert.Equal(t, Patch{Box: Box{7, 7, 2, 2}, Chunk: first.Chunk, Offset: first.Offset}, again)
	assert.NotEqual(t, first, other)
}

func TestGroupsNest(t *testing.T) {
	t.Parallel()
	trace, err := open(t, written(func(w *Writer) {
		w.Step(Step{Title: "outer", Group: true})
		w.Step(Step{Title: "inner", Group: true})
		w.Step(Step{Title: "a"})
		w.EndGroup(5)
		w.Step(Step{Title: "b"})
		w.Settled(w.Frame(Frame{}))
	}))
	require.NoError(t, err)
	assert.Equal(t, []Step{
		{Title: "outer", Group: true, End: time.Second}, {Title: "inner", Group: true, Depth: 1, End: 5},
		{Title: "a", Depth: 2}, {Title: "b", Depth: 1, After: 1},
	}, trace.Steps)
}

func TestATraceCutAnywhereOpensUpToItsLastWholeStep(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	var ends []int
	writeSteps(NewWriter(&file, Header{Test: "TestIt"}, nil), 3, func() { ends = append(ends, file.Len()) })
	whole := 0
	for size := range file.Len() + 1 {
		if whole < len(ends) && size == ends[whole] {
			whole++
		}
		trace, err := open(t, file.Bytes()[:size])
		if whole == 0 {
			require.Error(t, err, size)
			continue
		}
		require.NoError(t, err, size)
		require.Len(t, trace.Steps, whole, size)
		require.Nil(t, trace.Result)
	}
}

type smallDisk struct {
	bytes.Buffer
	room int
}

func (d *smallDisk) Write(data []byte) (int, error) {
	n, _ := d.Buffer.Write(data[:min(len(data), d.room-d.Len())])
	if n < len(data) {
		d.room += 1 << 20 // room again later must not leave a hole in the middle
		return n, syscall.ENOSPC
	}
	return n, nil
}

func TestAFullDiskLeavesATraceThatOpens(t *testing.T) {
	t.Parallel()
	disk := &smallDisk{room: 1000}
	w := NewWriter(disk, Header{Test: "TestIt"}, nil)
	writeSteps(w, 20, func() {})
	require.ErrorIs(t, w.Finish(Result{}), syscall.ENOSPC)
	trace, err := open(t, disk.Bytes())
	require.NoError(t, err)
	assert.NotEmpty(t, trace.Steps)
	assert.Nil(t, trace.Result)
}

func TestEveryChangedByteIsNoticed(t *testing.T) {
	t.Parallel()
	good := written(func(w *Writer) { writeSteps(w, 1, func() {}) })
	for i := range good {
		bad := bytes.Clone(good)
		bad[i] ^= 0x10
		_, err := open(t, bad)
		require.True(t, errors.Is(err, ErrCorrupt) || errors.Is(err, ErrNotATrace) || errors.Is(err, ErrNewer), "byte %d: %v", i, err)
	}
}

func TestBadFilesAreRefusedByCause(t *testing.T) {
	t.Parallel()
	good := written(func(*Writer) {})
	preamble := good[:preambleSize:preambleSize]
	frame := func(f Frame) []byte { return written(func(w *Writer) { w.Frame(f) }) }
	unit := Box{0, 0, 1, 1}
	for message, data := range map[string][]byte{
		"not a qtpw trace: the file is empty":           nil,
		"this is a zip archive; unpack it first":        []byte("PK\x03\x04 and so on"),
		"cut short before its first step":               good[:preambleSize+3],
		"its line ends were changed":                    bytes.ReplaceAll(good, []byte("\r\n"), []byte("\n")),
		"it has format 2, and this qtpw reads up to 1":  binary.LittleEndian.AppendUint16([]byte(signature), Version+1),
		"the limit for a chunk is 256 MB":               append(preamble, chunkHead{Kind: pixelChunk, Unpacked: 1 << 31}.bytes()...),
		"the limit for a frame is 64 million pixels":    frame(Frame{Windows: []Window{{Box: unit, Size: [2]int{1 << 14, 1 << 14}}}}),
		"a window has an impossible place or size":      frame(Frame{Windows: []Window{{Box: unit, Size: [2]int{-1, 1}}}}),
		"a patch lies outside its window or its chunk":  frame(Frame{Windows: []Window{{Box: unit, Size: [2]int{1, 1}, Patches: []Patch{{Box: unit}}}}}),
		"a change lies outside its tree":                frame(Frame{Tree: []Splice{{Drop: 1}}}),
		"an element has an impossible depth":            frame(Frame{Tree: []Splice{{Nodes: []Node{{Depth: -1}}}}}),
		"a step refers to a frame that is not there":    written(func(w *Writer) { w.Step(Step{After: 1}) }),
		"a group ends that did not begin":               written(func(w *Writer) { w.EndGroup(0) }),
		"a step or a frame that is not there has settl": written(func(w *Writer) { w.Settled(0) }),
	} {
		_, err := open(t, data)
		assert.ErrorContains(t, err, message)
		assert.ErrorContains(t, err, "trace é.qtpw: ")
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "trace.qtpw")
	require.NoError(t, os.WriteFile(path, written(func(*Writer) {}), 0o600))
	require.NoError(t, os.Truncate(path, maxFileSize+1))
	_, err := Open(path)
	assert.ErrorIs(t, err, ErrTooLarge)
}

func TestTheWriterStopsAtTheReadersLimit(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	w := NewWriter(&file, Header{}, nil)
	w.Step(Step{Title: "the last that fits"})
	w.items = maxItems
	w.Step(Step{Title: "one too many"})
	require.ErrorIs(t, w.Finish(Result{}), ErrTooLarge)
	trace, err := open(t, file.Bytes())
	require.NoError(t, err)
	assert.Equal(t, []Step{{Title: "the last that fits"}}, trace.Steps)
}

// A later version of the format must go on reading this file.
func TestVersion1IsRead(t *testing.T) {
	t.Parallel()
	trace, err := Open("testdata/version1.qtpw")
	require.NoError(t, err)
	defer trace.Close() //nolint:errcheck // it was only read
	assert.Equal(t, "TestCount", trace.Test)
	assert.True(t, trace.Result.Failed)
	require.Len(t, trace.Steps, 6)
	click := trace.Steps[1]
	assert.Equal(t, `app.GetByRole("button", "count").Click()`, click.Title)
	assert.Equal(t, "count_test.go:13", fmt.Sprintf("%s:%d", click.File, click.Line))
	assert.Contains(t, trace.Sources[0].Text, `Fill("•••")`)
	assert.Equal(t, "Canvas", trace.Tree(click.After)[0].Name)
	picture, err := trace.Player().Picture(click.After, trace.Extent(click.After), 1)
	require.NoError(t, err)
	assert.Equal(t, color.RGBA{255, 0, 0, 255}, picture.RGBAAt(30, 40))
}
