package keeper

import (
	"errors"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var peekNamedPipe = windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")

func ownPipes() (orders, events *os.File) { return os.Stdin, os.Stdout }

// newPipe makes a pipe with room for all that a program writes between two looks of awaitPipe.
func newPipe() (r, w *os.File, err error) {
	var read, write windows.Handle
	if err := windows.CreatePipe(&read, &write, nil, maxPipe); err != nil {
		return nil, nil, err
	}
	return os.NewFile(uintptr(read), "|0"), os.NewFile(uintptr(write), "|1"), nil
}

func startKeeper(scratch string, orders, events, output *os.File) (*os.Process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return os.StartProcess(program, []string{keeperName, scratch}, &os.ProcAttr{
		Files: []*os.File{orders, events, output},
		// With a hidden console of its own it survives Ctrl+C, and the program opens no console window.
		Sys: &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW},
	})
}

// awaitPipe calls drain until that reports that it is done. It polls, as a read that waited would hold up every other
// call on the pipe, and Tail with them.
func awaitPipe(pipe syscall.RawConn, drain func(fd uintptr) (done bool)) error {
	for done := false; ; time.Sleep(10 * time.Millisecond) {
		if err := pipe.Control(func(fd uintptr) { done = drain(fd) }); done || err != nil {
			return err
		}
	}
}

var errDry = errors.New("the pipe is empty")

// readPipe does not wait. It returns an error if there is nothing to read yet, and 0 at the end.
func readPipe(fd uintptr, buffer []byte) (int, error) {
	var held uint32
	if open, _, _ := peekNamedPipe.Call(fd, 0, 0, 0, uintptr(unsafe.Pointer(&held)), 0); open == 0 {
		return 0, nil
	} else if held == 0 {
		return 0, errDry
	}
	return syscall.Read(syscall.Handle(fd), buffer)
}
