//go:build unix

package keeper

import (
	"encoding/gob"
	"errors"
	"os"
	"syscall"
)

const (
	ordersFD = 3
	eventsFD = 4
)

const killed = syscall.WaitStatus(syscall.SIGKILL)

func ownPipes() (orders, events *os.File) {
	syscall.CloseOnExec(ordersFD)
	syscall.CloseOnExec(eventsFD)
	return os.NewFile(ordersFD, "orders"), os.NewFile(eventsFD, "events")
}

var newPipe = os.Pipe

func startKeeper(scratch string, orders, events, output *os.File) (*os.Process, error) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		return nil, err
	}
	defer func() { _ = null.Close() }()
	return os.StartProcess(ownProgram(), []string{keeperName, scratch}, &os.ProcAttr{
		Files: []*os.File{null, output, output, ordersFD: orders, eventsFD: events},
		// In a session of its own it survives Ctrl+C and a signal to our process group.
		Sys: &syscall.SysProcAttr{Setsid: true},
	})
}

// awaitPipe calls drain whenever the pipe may hold something, until drain reports that it is done.
func awaitPipe(pipe syscall.RawConn, drain func(fd uintptr) (done bool)) error {
	return pipe.Read(drain)
}

// readPipe does not wait. It returns an error if there is nothing to read yet, and 0 at the end.
func readPipe(fd uintptr, buffer []byte) (int, error) { return syscall.Read(int(fd), buffer) }

func reap(events *gob.Encoder) {
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, 0, nil)
		if errors.Is(err, syscall.EINTR) {
			continue
		}
		if err != nil {
			awaitOrphans()
		}
		_ = events.Encode(event{PID: pid, Status: status, Empty: err != nil})
		if err != nil {
			return
		}
	}
}

func signalAll(signal syscall.Signal) {
	for _, pid := range descendants(os.Getpid()) {
		_ = syscall.Kill(pid, signal) // it may have ended meanwhile
	}
}

// Processes returns the IDs of the program and of all that it has started, as far as they still run.
func (k *Keeper) Processes() []int { return descendants(k.process.Pid) }

// withOffspring adds the children of each process in a family, and theirs.
func withOffspring(family []int, children map[int][]int) []int {
	for i := 0; i < len(family); i++ {
		family = append(family, children[family[i]]...)
		delete(children, family[i])
	}
	return family
}
