package wire

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	pipes    = `\\.\pipe\`
	pipeRoom = 1 << 20
)

// Address returns where a listener with this name belongs, given a folder that only the user can enter.
func Address(dir, name string) string { return pipes + filepath.Base(dir) + "-" + name }

// Listener waits for agents on this machine, at a named pipe that only the user can open.
type Listener struct {
	address  string
	security *windows.SECURITY_DESCRIPTOR
	closing  windows.Handle // an event
	close    sync.Once

	mu   sync.Mutex     // held while Accept waits
	next windows.Handle // the instance that the next client gets; 0 once closed
}

// Listen listens at an address that [Address] has given.
func Listen(address string) (*Listener, error) {
	user, err := ownUser()
	if err != nil {
		return nil, err
	}
	l := &Listener{address: address}
	if l.security, err = windows.SecurityDescriptorFromString(fmt.Sprintf("O:%sD:P(A;;GA;;;%[1]s)", user)); err != nil {
		return nil, err
	}
	// As the first instance, or whoever had taken the name would decide who may open it.
	if l.next, err = l.newInstance(windows.FILE_FLAG_FIRST_PIPE_INSTANCE); err != nil {
		return nil, &os.PathError{Op: "listen", Path: address, Err: err}
	}
	if l.closing, err = windows.CreateEvent(nil, 1, 0, nil); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(l.next))
	}
	return l, nil
}

func ownUser() (*windows.SID, error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return nil, err
	}
	return user.User.Sid, nil
}

func (l *Listener) newInstance(flags uint32) (windows.Handle, error) {
	attributes := windows.SecurityAttributes{SecurityDescriptor: l.security}
	attributes.Length = uint32(unsafe.Sizeof(attributes))
	return windows.CreateNamedPipe(windows.StringToUTF16Ptr(l.address), windows.PIPE_ACCESS_DUPLEX|windows.FILE_FLAG_OVERLAPPED|flags,
		windows.PIPE_REJECT_REMOTE_CLIENTS, windows.PIPE_UNLIMITED_INSTANCES, pipeRoom, pipeRoom, 0, &attributes)
}

// Address returns where it listens.
func (l *Listener) Address() string { return l.address }

// Accept returns the next connection, and the ID of the process that made it.
func (l *Listener) Accept() (_ Socket, pid int, _ error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.next == 0 {
		return nil, 0, net.ErrClosed
	}
	if err := l.awaitClient(); err != nil {
		return nil, 0, err
	}
	following, err := l.newInstance(0)
	if err != nil {
		return nil, 0, err
	}
	var client uint32
	connected := l.next
	l.next = following
	_ = windows.GetNamedPipeClientProcessId(connected, &client) // 0 stands for unknown
	return pipe{os.NewFile(uintptr(connected), l.address)}, int(client), nil
}

func (l *Listener) awaitClient() error {
	arrived, err := windows.CreateEvent(nil, 1, 0, nil)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(arrived) }()
	call := &windows.Overlapped{HEvent: arrived}
	var pinned runtime.Pinner // Windows writes there until the call is over
	pinned.Pin(call)
	defer pinned.Unpin()
	if err = windows.ConnectNamedPipe(l.next, call); errors.Is(err, windows.ERROR_IO_PENDING) {
		if first, _ := windows.WaitForMultipleObjects([]windows.Handle{arrived, l.closing}, false, windows.INFINITE); first != windows.WAIT_OBJECT_0 {
			_ = windows.CancelIoEx(l.next, call)
		}
		err = windows.GetOverlappedResult(l.next, call, new(uint32), true)
	}
	if errors.Is(err, windows.ERROR_PIPE_CONNECTED) || errors.Is(err, windows.ERROR_NO_DATA) { // it was first, and may have left
		return nil
	}
	return err
}

// Close ends an Accept that is waiting.
func (l *Listener) Close() (err error) {
	l.close.Do(func() {
		_ = windows.SetEvent(l.closing)
		l.mu.Lock()
		defer l.mu.Unlock()
		err = errors.Join(windows.CloseHandle(l.next), windows.CloseHandle(l.closing))
		l.next = 0
	})
	return err
}

// Dial connects to a listener on this machine, and returns the ID of its process. Where there is none, the error is
// [fs.ErrNotExist].
func Dial(ctx context.Context, address string) (_ Socket, pid int, _ error) {
	name, err := windows.UTF16PtrFromString(address)
	if err != nil || !strings.HasPrefix(strings.ToLower(address), pipes) || filepath.Clean(address) != address { // a file is not written to
		return nil, 0, fs.ErrNotExist
	}
	for {
		// The listener may learn who we are, but may not act as us.
		handle, err := windows.CreateFile(name, windows.GENERIC_READ|windows.GENERIC_WRITE, 0, nil, windows.OPEN_EXISTING,
			windows.FILE_FLAG_OVERLAPPED|windows.SECURITY_SQOS_PRESENT|windows.SECURITY_IDENTIFICATION, 0)
		if err == nil {
			return fromOwnUser(handle, address)
		} else if !errors.Is(err, windows.ERROR_PIPE_BUSY) {
			return nil, 0, &os.PathError{Op: "dial", Path: address, Err: err}
		}
		select { // the listener has yet to make its next instance
		case <-ctx.Done():
			return nil, 0, ctx.Err()
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// fromOwnUser refuses a pipe that another user has made: anyone may take a name that is free.
func fromOwnUser(handle windows.Handle, address string) (_ Socket, pid int, _ error) {
	var owner *windows.SID
	if security, err := windows.GetSecurityInfo(handle, windows.SE_KERNEL_OBJECT, windows.OWNER_SECURITY_INFORMATION); err == nil {
		owner, _, _ = security.Owner()
	}
	if user, err := ownUser(); err != nil || owner == nil || !owner.Equals(user) {
		return nil, 0, errors.Join(fmt.Errorf("%s belongs to another user", address), err, windows.CloseHandle(handle))
	}
	var server uint32
	_ = windows.GetNamedPipeServerProcessId(handle, &server) // 0 stands for unknown
	return pipe{os.NewFile(uintptr(handle), address)}, int(server), nil
}

// pipe is one end of a named pipe.
type pipe struct{ *os.File }

func (p pipe) Write(data []byte) (int, error) {
	n, err := p.File.Write(data)
	if errors.Is(err, windows.ERROR_NO_DATA) || errors.Is(err, windows.ERROR_BROKEN_PIPE) {
		err = syscall.EPIPE
	}
	return n, err
}

// CloseRead has nothing to do: no child inherits the agent's end, so the pipe breaks as the app ends.
func (pipe) CloseRead() error { return nil }
