// Package baseline keeps the pictures that ToHaveScreenshot expects, and compares others with them.
package baseline

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/wire"
)

const maxPixels = 16384 * 16384 / 4

// CheckName refuses a name that would lead out of the baselines' folder.
func CheckName(name string) error {
	if !filepath.IsLocal(name) || strings.HasSuffix(name, "/") || bare(name) == "" {
		return fmt.Errorf("%q cannot name a baseline; give a file name such as \"sign-in\"", name)
	}
	return nil
}

func bare(name string) string {
	if extension := filepath.Ext(name); strings.EqualFold(extension, ".png") {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// Path returns where a baseline is kept for this kind of app, such as
// testdata/screenshots/linux-offscreen-qt6.4/sign-in@2x.png.
func Path(name string, app wire.Hello, scale float64) string {
	major, rest, _ := strings.Cut(app.Qt, ".")
	minor, _, _ := strings.Cut(rest, ".")
	name = bare(name)
	if scale != 1 {
		name += fmt.Sprintf("@%gx", scale)
	}
	return filepath.Join("testdata", "screenshots", fmt.Sprintf("%s-%s-qt%s.%s", runtime.GOOS, app.Platform, major, minor), name+".png")
}

// Read reads a baseline.
func Read(path string) (*image.RGBA, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var decoded image.Image
	size, err := png.DecodeConfig(bytes.NewReader(data))
	switch {
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		err = errors.New("it is a Git LFS pointer; run git lfs pull")
	case err != nil && bytes.HasPrefix(data, []byte("\x89PNG")) && !bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")):
		err = errors.New("its line ends were changed; add the line `*.png binary` to .gitattributes, and commit it again")
	case err == nil && size.Width*size.Height > maxPixels:
		err = fmt.Errorf("it has %d×%d pixels, and the limit is %d million", size.Width, size.Height, maxPixels>>20)
	case err == nil:
		decoded, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("the baseline %s cannot be read: %w", path, err)
	}
	if straight, ok := decoded.(*image.NRGBA); ok && straight.Opaque() {
		return (*image.RGBA)(straight), nil
	}
	rgba := image.NewRGBA(decoded.Bounds())
	draw.Draw(rgba, rgba.Rect, decoded, image.Point{}, draw.Src)
	return rgba, nil
}

// Mismatch is the error of a picture that differs from its baseline.
type Mismatch struct {
	Name             string
	Expected, Actual *image.RGBA
	differing        int
}

// Compare returns nil if at most a share of the pixels differ.
func Compare(name string, expected, actual *image.RGBA, tolerance float64) *Mismatch {
	m := &Mismatch{Name: bare(name), Expected: expected, Actual: actual}
	if expected.Rect != actual.Rect {
		return m
	}
	if m.differing = picture.Differing(expected, actual); m.share() <= tolerance {
		return nil
	}
	return m
}

func (m *Mismatch) share() float64 {
	return float64(m.differing) / float64(m.Actual.Rect.Dx()*m.Actual.Rect.Dy())
}

// Error continues "but …".
func (m *Mismatch) Error() string {
	if have, want := m.Actual.Rect.Size(), m.Expected.Rect.Size(); have != want {
		return fmt.Sprintf("it is %d×%d pixels, and the baseline is %d×%d", have.X, have.Y, want.X, want.Y)
	}
	return fmt.Sprintf("it differs from the baseline in %d of its pixels (a share of %.2g)", m.differing, m.share())
}
