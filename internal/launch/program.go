package launch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// FindProgram returns the absolute path of a program. A relative one starts from our working folder, and not from the app's.
func FindProgram(name string) (string, error) {
	path, err := exec.LookPath(executableOf(name))
	absolute, _ := filepath.Abs(name)
	info, statErr := os.Stat(name)
	switch exists := statErr == nil; {
	case err == nil:
		return filepath.Abs(path)
	case name == "":
		return "", errors.New("no program was named")
	case filepath.Base(name) == name:
		return "", fmt.Errorf("there is no program %q on PATH; install it, or give its path, such as ./%[1]s", name)
	case exists && info.IsDir():
		return "", fmt.Errorf("%s is a folder; give the executable inside it", absolute)
	case errors.Is(err, fs.ErrNotExist) || !exists && errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("the program %s does not exist; build it first, or correct the path", absolute)
	case errors.Is(err, fs.ErrPermission):
		return "", fmt.Errorf("%s is not executable; use chmod +x, or launch its interpreter with it as an argument", absolute)
	}
	return "", err
}
