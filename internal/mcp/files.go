package mcp

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// local returns a path as seen from the working folder, and refuses one that leads out of it, by a link too.
func (s *Server) local(path string) (string, error) {
	folder, err := os.Getwd()
	if err != nil {
		return "", err
	}
	relative := path
	if filepath.IsAbs(path) {
		relative, _ = filepath.Rel(folder, path)
	}
	if !filepath.IsLocal(relative) {
		return "", fmt.Errorf("%q is not a path under the server's working folder, %s", path, folder)
	}
	if _, err := s.folder.Stat(relative); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%q cannot be reached within the server's working folder, %s: %w", path, folder, errors.Unwrap(err))
	}
	return filepath.Clean(relative), nil
}

// create makes a new file under the working folder, and the folders above it.
func (s *Server) create(path string) (*os.File, error) {
	path, err := s.local(path)
	if err != nil {
		return nil, err
	}
	if err := s.folder.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	file, err := s.folder.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s exists, and the server never writes over a file; give another path", path)
	}
	return file, err
}

func (s *Server) write(path string, content []byte) error {
	file, err := s.create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
