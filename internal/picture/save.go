package picture

import (
	"errors"
	"image"
	"os"
	"path/filepath"
)

// Save writes a PNG file and its folder, whole or not at all: a parallel test or a viewer may be reading it.
func Save(path string, pixels *image.RGBA) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return err
	}
	_, err = draft.Write(PNG(pixels))
	if err = errors.Join(err, draft.Chmod(0o644), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}
