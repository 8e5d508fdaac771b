//go:build unix

package wire

import (
	"errors"
	"io"
	"math"
	"net"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// directSocket waits in poll, on its caller's thread. Go's poller would wake another thread for each reply, and once
// more whenever the agent has read a request, and these wake-ups cost more than the rest of a step.
type directSocket struct {
	file     *os.File // keeps the descriptor open while a call uses it
	raw      syscall.RawConn
	deadline time.Time

	missesInARow int // of spin
}

// NewSocket takes over a connection.
func NewSocket(conn *net.UnixConn) Socket {
	fd := -1
	if raw, err := conn.SyscallConn(); err == nil {
		_ = raw.Control(func(polled uintptr) { fd, _ = unix.FcntlInt(polled, unix.F_DUPFD_CLOEXEC, 0) })
	}
	if fd < 0 {
		return conn // with no descriptor to spare, it is only slower
	}
	_ = conn.Close()
	_ = unix.SetNonblock(fd, false) // or the file would join the poller
	s := &directSocket{file: os.NewFile(uintptr(fd), "agent")}
	s.raw, _ = s.file.SyscallConn() // fails only for a nil file
	return s
}

func (s *directSocket) SetDeadline(deadline time.Time) error {
	s.deadline = deadline
	return nil
}

func (s *directSocket) Read(p []byte) (n int, err error) {
	err = s.use(func(fd int) error {
		if !s.spin(fd) {
			if err := s.await(fd, unix.POLLIN); err != nil {
				return err
			}
		}
		n, err = unix.Read(fd, p)
		return err
	})
	if err == nil && n == 0 {
		err = io.EOF
	}
	return max(n, 0), err
}

func (s *directSocket) Write(p []byte) (sent int, err error) {
	err = s.use(func(fd int) (err error) {
		for n := 0; err == nil && sent < len(p); sent += n {
			if n, err = unix.SendmsgN(fd, p[sent:], nil, nil, unix.MSG_DONTWAIT|unix.MSG_NOSIGNAL); errors.Is(err, unix.EAGAIN) {
				err = s.await(fd, unix.POLLOUT)
			}
		}
		return err
	})
	return sent, err
}

func (s *directSocket) CloseRead() error {
	return s.use(func(fd int) error { return unix.Shutdown(fd, unix.SHUT_RD) })
}

func (s *directSocket) Close() error {
	_ = s.use(func(fd int) error { return unix.Shutdown(fd, unix.SHUT_RDWR) }) // ends a call that waits
	return s.file.Close()
}

func (s *directSocket) use(call func(fd int) error) (err error) {
	if s.raw.Control(func(fd uintptr) { err = call(int(fd)) }) != nil {
		return net.ErrClosed
	}
	return err
}

// spin watches for a moment whether there is something to read, which spares the agent the cost of waking us. On a
// busy machine it would only keep the agent from the core, so it becomes rare once it keeps failing.
func (s *directSocket) spin(fd int) bool {
	const moment, mostMisses, retryEvery = 400 * time.Microsecond, 4, 64
	if s.missesInARow++; s.missesInARow > mostMisses && s.missesInARow%retryEvery != 0 {
		return false
	}
	readable := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
	for start := time.Now(); time.Since(start) < moment; {
		if ready, _ := unix.Poll(readable, 0); ready > 0 {
			s.missesInARow = 0
			return true
		}
	}
	return false
}

// await returns once the socket is ready or broken, or with an error at the deadline.
func (s *directSocket) await(fd int, event int16) error {
	for {
		milliseconds := -1
		if !s.deadline.IsZero() {
			milliseconds = int(min(max(math.Ceil(1000*time.Until(s.deadline).Seconds()), 0), math.MaxInt32))
		}
		switch ready, err := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: event}}, milliseconds); {
		case ready > 0:
			return nil
		case err != nil && !errors.Is(err, unix.EINTR):
			return err
		case milliseconds == 0:
			return os.ErrDeadlineExceeded
		}
	}
}
