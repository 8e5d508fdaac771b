package agent

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
)

// ExportSources writes the agent's CMake project to the folder qtpw-agent in dir, for an app to link, and returns that
// folder. It replaces an earlier export, and leaves one that is up to date as it is, so that nothing is built again.
func ExportSources(dir string) (string, error) {
	folder := filepath.Join(dir, "qtpw-agent")
	stampFile, stamp := filepath.Join(folder, "digest"), fmt.Appendf(nil, "%x\n", sourcesDigest())
	earlier, err := os.ReadFile(stampFile)
	if bytes.Equal(earlier, stamp) {
		return folder, nil
	} else if err == nil {
		if err := os.RemoveAll(folder); err != nil {
			return "", err
		}
	} else if files, _ := os.ReadDir(folder); len(files) > 0 {
		return "", fmt.Errorf("%s holds files that qtpw did not write; delete it, or name another folder", folder)
	}
	if err := os.CopyFS(folder, sources); err != nil {
		return "", err
	}
	return folder, os.WriteFile(stampFile, stamp, 0o666)
}
