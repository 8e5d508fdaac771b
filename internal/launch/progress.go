package launch

import (
	"io"
	"os"
)

// Terminal opens the user's terminal for the progress of a build, or else standard error. `go test` shows what a
// test writes only at the end, if at all, and half a minute of silence looks like a hang.
func Terminal() io.WriteCloser {
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		return terminal
	}
	return standardError{}
}

type standardError struct{}

func (standardError) Write(text []byte) (int, error) { return os.Stderr.Write(text) }
func (standardError) Close() error                   { return nil }
