package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/wire"
)

func TestAPatchSurvivesAsPNG(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, box := range []wire.Box{{0, 0, 1, 1}, {3, 5, 7, 3}, {0, 0, 300, 200}} {
		bgra := make([]byte, 4*box[2]*box[3])
		_, _ = random.Read(bgra)
		last := bytes.Clone(bgra[len(bgra)-4:])
		patch, err := FromPatch(wire.Patch{Box: box, Pixels: bgra}, true)
		require.NoError(t, err)
		assert.Equal(t, []byte{last[2], last[1], last[0], 255}, patch.Pix[len(bgra)-4:])

		decoded, err := png.Decode(bytes.NewReader(PNG(patch)))
		require.NoError(t, err)
		back := image.NewRGBA(patch.Rect)
		draw.Draw(back, back.Rect, decoded, image.Point{}, draw.Src)
		assert.Equal(t, patch, back)
	}
}
