package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"sync"
)

// A packer takes a megabyte, which a small picture should not pay for.
var packers = sync.Pool{New: func() any {
	packer, _ := zlib.NewWriterLevel(nil, 2) // a valid level
	return packer
}}

// PNG encodes a picture that is not empty. Package png tries five filters on each row, which takes most of its time
// and makes a user interface no smaller, so an opaque picture is packed as it is.
func PNG(picture image.Image) []byte {
	var packed bytes.Buffer // writing to which cannot fail
	rgba, ok := picture.(*image.RGBA)
	if !ok || !rgba.Opaque() {
		_ = png.Encode(&packed, picture)
		return packed.Bytes()
	}
	area := rgba.Rect
	packer := packers.Get().(*zlib.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	unfiltered := []byte{0}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		_, _ = packer.Write(unfiltered)
		_, _ = packer.Write(rgba.Pix[rgba.PixOffset(area.Min.X, y):][:4*area.Dx()])
	}
	_ = packer.Close()

	const bits, withAlpha = 8, 6
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(area.Dx())), uint32(area.Dy()))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, bits, withAlpha, 0, 0, 0))
	return appendChunk(appendChunk(file, "IDAT", packed.Bytes()), "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
