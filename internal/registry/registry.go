// Package registry is the user's list of agents that listen, in a folder that only the user can enter.
// Whoever reads the list also clears it of what killed programs have left.
package registry

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/qtpw/qtpw/internal/wire"
)

const (
	entryName  = "%d.agent" // holds the endpoint of the app with this pid
	socketName = "%d-%s.socket"

	probePatience = time.Second
)

// Add lists the endpoint of an app until remove is called or the app ends.
func Add(pid int, endpoint string) (remove func(), err error) {
	dir, err := folder()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, fmt.Sprintf(entryName, pid))
	if err := writeEntry(path, endpoint); err != nil {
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
	endpoint, err := readEntry(path)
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

// Listen listens at a new address that only the user can reach.
func Listen() (*wire.Listener, error) {
	dir, err := folder()
	if err != nil {
		return nil, err
	}
	sweep(dir)
	return wire.Listen(wire.Address(dir, fmt.Sprintf(socketName, os.Getpid(), rand.Text()[:8])))
}

// listens tells an app from a later process with its pid. A frozen app still counts.
func listens(endpoint string) bool {
	ctx, cancel := context.WithTimeout(context.Background(), probePatience)
	defer cancel()
	socket, _, err := wire.Dial(ctx, endpoint)
	if err == nil {
		_ = socket.Close()
	}
	return !errors.Is(err, fs.ErrNotExist)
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
