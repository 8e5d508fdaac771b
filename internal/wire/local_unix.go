//go:build unix

package wire

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"path/filepath"
	"syscall"
)

// Address returns where a listener with this name belongs, given a folder that only the user can enter.
func Address(dir, name string) string { return filepath.Join(dir, name) }

// Listener waits for agents on this machine, at a Unix socket.
type Listener struct{ listener *net.UnixListener }

// Listen listens at an address that [Address] has given.
func Listen(address string) (*Listener, error) {
	const longest = 103 // on macOS; Linux takes 107
	if len(address) > longest {
		return nil, fmt.Errorf("%s is too long for the path of a socket; set XDG_RUNTIME_DIR to a shorter folder", address)
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: address, Net: "unix"})
	return &Listener{listener}, err
}

// Address returns where it listens.
func (l *Listener) Address() string { return l.listener.Addr().String() }

// Accept returns the next connection, and the ID of the process that made it.
func (l *Listener) Accept() (_ Socket, pid int, _ error) {
	conn, err := l.listener.AcceptUnix()
	if err != nil {
		return nil, 0, err
	}
	return withPeer(conn)
}

// Close ends an Accept that is waiting, and deletes the socket's file.
func (l *Listener) Close() error { return l.listener.Close() }

// Dial connects to a listener on this machine, and returns the ID of its process. Where there is none, the error is
// [fs.ErrNotExist].
func Dial(ctx context.Context, address string) (_ Socket, pid int, _ error) {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", address)
	if errors.Is(err, syscall.ECONNREFUSED) || address == "" {
		return nil, 0, fs.ErrNotExist
	} else if err != nil {
		return nil, 0, err
	}
	return withPeer(conn.(*net.UnixConn))
}

func withPeer(conn *net.UnixConn) (_ Socket, pid int, _ error) {
	if raw, err := conn.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { pid = peerOf(int(fd)) })
	}
	return NewSocket(conn), pid, nil
}
