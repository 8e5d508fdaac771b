package registry

import (
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// location lies in the user's profile, which keeps other users out.
func location() string {
	dir := os.Getenv("XDG_RUNTIME_DIR")
	if info, err := os.Stat(dir); err == nil && info.IsDir() && filepath.IsAbs(dir) {
		return filepath.Join(dir, "qtpw")
	}
	dir, _ = windows.KnownFolderPath(windows.FOLDERID_LocalAppData, 0) // an MCP client may withhold LOCALAPPDATA
	return filepath.Join(dir, "qtpw-user")
}

func isPrivate(fs.FileInfo) bool { return true }

func runs(pid int) bool {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		return false
	}
	defer func() { _ = windows.CloseHandle(process) }()
	state, _ := windows.WaitForSingleObject(process, 0) // one that has ended can be opened while others hold it
	return state == uint32(windows.WAIT_TIMEOUT)
}

// writeEntry renames a draft, so that a reader never takes half an entry for a dead one.
func writeEntry(path, endpoint string) error {
	if err := os.WriteFile(path+".draft", []byte(endpoint), 0o600); err != nil {
		return err
	}
	return os.Rename(path+".draft", path)
}

func readEntry(path string) (string, error) {
	endpoint, err := os.ReadFile(path)
	return string(endpoint), err
}
