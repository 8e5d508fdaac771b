// Package registry is the user's list of agents that listen, in a folder that only the user can enter.
// Whoever reads the list also clears it of what killed programs have left.
package registry

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const (
	entryName  = "%d.agent" // holds the endpoint of the app with this pid
	socketName = "%d-%s.socket"

	longestSocketPath = 103 // on macOS; Linux takes 107
	probePatience     = time.Second
)

// Add lists the endpoint of an app until remove is called or the app ends.
func Add(pid int, endpoint string) (remove func(), err error) {
	dir, err := folder()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, fmt.Sprintf(entryName, pid))
	// A link appears whole, so a reader never takes half an entry for a dead one.
	_ = os.Remove(path)
	if err := os.Symlink(endpoint, path); err != nil {
		return nil, fmt.Errorf("listing the app's agent: %w", err)
	}
	return func() { _ = os.Remove(path) }, nil
}

// Endpoint returns the endpoint of an app, or "" if it is not listed.
func Endpoint(pid int) string {
	dir, err := folder()
	if err != nil {
		return ""
	}
	path := filepath.Join(dir, fmt.Sprintf(entryName, pid))
	endpoint, err := os.Readlink(path)
	if err == nil && (!runs(pid) || !listens(endpoint)) {
		_ = os.Remove(path) // another reader may have been first
		return ""
	}
	return endpoint
}

// Endpoints returns the endpoint of each listed app, by pid.
func Endpoints() (map[int]string, error) {
	dir, err := folder()
	if err != nil {
		return nil, err
	}
	endpoints := map[int]string{}
	for _, pid := range sweep(dir) {
		if endpoint := Endpoint(pid); endpoint != "" {
			endpoints[pid] = endpoint
		}
	}
	return endpoints, nil
}

// sweep deletes the files of the processes that have ended, and returns the pids in the names of the rest.
func sweep(dir string) (pids []int) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		var pid int
		if _, err := fmt.Sscanf(file.Name(), "%d", &pid); err != nil {
			continue
		}
		if runs(pid) {
			pids = append(pids, pid)
		} else {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
	return pids
}

// Listen opens a socket that only the user can reach. Closing it deletes its file.
func Listen() (*net.UnixListener, error) {
	dir, err := folder()
	if err != nil {
		return nil, err
	}
	sweep(dir)
	path := filepath.Join(dir, fmt.Sprintf(socketName, os.Getpid(), rand.Text()[:8]))
	if len(path) > longestSocketPath {
		return nil, fmt.Errorf("%s is too long for the path of a socket; set XDG_RUNTIME_DIR to a shorter folder", path)
	}
	return net.ListenUnix("unix", &net.UnixAddr{Name: path})
}

// listens tells an app from a later process with its pid. A frozen app still counts.
func listens(endpoint string) bool {
	socket, err := net.DialTimeout("unix", endpoint, probePatience)
	if err == nil {
		_ = socket.Close()
	}
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ECONNREFUSED)
}

func folder() (string, error) {
	dir := location()
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("making qtpw's folder for sockets: %w", err)
	}
	if info, err := os.Lstat(dir); err != nil || !info.IsDir() || !isPrivate(info) {
		return "", fmt.Errorf("%s must be a folder that only you can enter; delete it, or set XDG_RUNTIME_DIR to a folder of yours", dir)
	}
	return dir, nil
}

func location() string {
	// An MCP client starts its servers without XDG_RUNTIME_DIR, and they must find what a terminal has listed.
	for _, dir := range []string{os.Getenv("XDG_RUNTIME_DIR"), fmt.Sprintf("/run/user/%d", os.Geteuid())} {
		if info, err := os.Stat(dir); err == nil && filepath.IsAbs(dir) && isOurs(info) {
			return filepath.Join(dir, "qtpw")
		}
	}
	return filepath.Join(sharedTemp(), fmt.Sprintf("qtpw-user-%d", os.Geteuid()))
}
