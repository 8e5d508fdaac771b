package launch

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// FindProgram returns the absolute path of a program. A relative one starts from our working folder, and not from the app's.
func FindProgram(name string) (string, error) {
	path, err := exec.LookPath(name)
	absolute, _ := filepath.Abs(name)
	switch {
	case err == nil:
		return filepath.Abs(path)
	case name == "":
		return "", errors.New("no program was named")
	case !strings.ContainsRune(name, filepath.Separator):
		return "", fmt.Errorf("there is no program %q on PATH; install it, or give its path, such as ./%[1]s", name)
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("the program %s does not exist; build it first, or correct the path", absolute)
	case errors.Is(err, syscall.EISDIR):
		return "", fmt.Errorf("%s is a folder; give the executable inside it", absolute)
	case errors.Is(err, fs.ErrPermission):
		return "", fmt.Errorf("%s is not executable; use chmod +x, or launch its interpreter with it as an argument", absolute)
	}
	return "", err
}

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
