package trace

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/stretchr/testify/require"
)

// FuzzEvents changes the events inside a chunk, since a change to the file itself gets no further than a checksum.
func FuzzEvents(f *testing.F) {
	good := written(func(w *Writer) { writeSteps(w, 3, func() {}) })
	start := binary.LittleEndian.AppendUint16([]byte(signature), Version)
	var events []byte
	for rest := good[preambleSize:]; len(rest) > 0; {
		head, _ := parseChunkHead(rest)
		end := chunkHeadSize + int(head.Packed)
		if head.Kind == pixelChunk {
			start = append(start, rest[:end]...)
		} else {
			unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(rest[chunkHeadSize:end])))
			require.NoError(f, err)
			events = append(events, unpacked...)
		}
		rest = rest[end:]
	}
	f.Add(events)
	dice := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		changed := bytes.Clone(events)
		changed[dice.IntN(len(changed))] = byte(dice.Uint32())
		f.Add(changed)
	}

	f.Fuzz(func(t *testing.T, data []byte) {
		var packed bytes.Buffer
		packer := brotli.NewWriterLevel(&packed, 0)
		_, _ = packer.Write(data)
		require.NoError(t, packer.Close())
		head := chunkHead{eventChunk, uint32(packed.Len()), uint32(len(data)), crc32.ChecksumIEEE(packed.Bytes())}
		trace, err := open(t, bytes.Join([][]byte{start, head.bytes(), packed.Bytes()}, nil))
		if err != nil {
			require.NotEqual(t, events, data, err)
			return
		}
		// What opens must play.
		player := trace.Player()
		for frame := 1; frame <= len(trace.Frames); frame++ {
			trace.Tree(frame)
			_, err := player.Picture(frame, image.Rect(100, 100, 140, 130), 1)
			require.NoError(t, err)
		}
	})
}
