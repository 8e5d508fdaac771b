package launch

import (
	"fmt"
	"io"
	"os"
)

// OnTerminal shows the progress of a build on the user's terminal, or else on standard error. `go test` shows what a
// test writes only at the end, if at all, and half a minute of silence looks like a hang.
func OnTerminal(line string) {
	file, err := os.OpenFile(terminal, os.O_WRONLY, 0)
	if err != nil {
		onStandardError(line)
		return
	}
	show(file, line)
	_ = file.Close()
}

func onStandardError(line string) { show(os.Stderr, line) }

func show(w io.Writer, line string) { fmt.Fprintln(w, "qtpw:", line) }
