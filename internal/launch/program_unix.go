//go:build unix

package launch

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/qtpw/qtpw/agent"
)

// prepareStart has nothing to add where a program finds its own libraries, and arguments reach it as they are.
func (*App) prepareStart(agent.Options) ([]string, error) { return nil, nil }

// explainExec words the kernel's refusal to run a file that exists.
func explainExec(path string, err error) error {
	interpreter, script := strings.CutPrefix(firstLine(path), "#!")
	switch {
	case errors.Is(err, syscall.ENOEXEC):
		return fmt.Errorf("%s is neither a program for this machine nor a script with #! as its first bytes", path)
	case errors.Is(err, syscall.ENOENT) && script && strings.HasSuffix(interpreter, "\r"):
		return fmt.Errorf("%s cannot start, as its #! line ends in CRLF; save it with Unix line endings", path)
	case errors.Is(err, syscall.ENOENT) && script:
		return fmt.Errorf("%s cannot start, as its interpreter %q does not exist", path, strings.TrimSpace(interpreter))
	}
	return fmt.Errorf("starting %s: %w", path, err)
}

func firstLine(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	line, _ := bufio.NewReader(file).ReadSlice('\n')
	return strings.TrimSuffix(string(line), "\n")
}
