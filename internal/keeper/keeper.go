// Package keeper runs a program so that nothing of it outlives us.
//
// A keeper is a second copy of our own executable, which stands between us and the program. It knows all that the
// program starts, daemons included: Linux hands it every orphan, Windows holds them in its job object, and on macOS they
// bear its mark. When its pipe from us closes, as it does however we end, it kills them all.
package keeper

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall"
	"time"
)

// Command is a program to run.
type Command struct {
	Path  string
	Args  []string // with the program's name first
	Env   []string
	Dir   string
	Grace time.Duration // how long the program gets between SIGTERM and SIGKILL; with none, it gets no SIGTERM
}

// order is a message to the keeper. Any order that follows the command kills the program.
type order struct {
	Command Command
	Release bool // the last order: the scratch folder is ours again
}

// event is a message from the keeper.
type event struct {
	PID    int
	Errno  syscall.Errno // why the program did not start
	Status syscall.WaitStatus
	Empty  bool // no process is left
}

// Keeper runs one program.
type Keeper struct {
	*Output

	process *os.Process
	pipe    *os.File
	orders  *gob.Encoder
	events  *os.File
	stop    sync.Once

	pid   int
	ended chan struct{}
	empty chan struct{}

	mu       sync.Mutex
	statuses map[int]syscall.WaitStatus
}

// New starts a keeper. Should we end without calling Stop, it deletes the folder scratch, unless that is "".
// Each line that the program writes goes through filter, if there is one, which says whether to keep it.
func New(scratch string, filter func(line string) bool) (*Keeper, error) {
	var ours, theirs [3]*os.File // orders, events, output
	defer closeAll(theirs[:])
	for i := range ours {
		r, w, err := newPipe()
		if err != nil {
			closeAll(ours[:])
			return nil, err
		}
		ours[i], theirs[i] = r, w
	}
	ours[0], theirs[0] = theirs[0], ours[0]

	process, err := startKeeper(scratch, theirs[0], theirs[1], theirs[2])
	if err != nil {
		closeAll(ours[:])
		return nil, fmt.Errorf("starting the process that looks after the program: %w", err)
	}
	return &Keeper{
		Output:   newOutput(ours[2], filter),
		process:  process,
		pipe:     ours[0],
		orders:   gob.NewEncoder(ours[0]),
		events:   ours[1],
		ended:    make(chan struct{}),
		empty:    make(chan struct{}),
		statuses: map[int]syscall.WaitStatus{},
	}, nil
}

func closeAll(files []*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}

// Start starts the program.
func (k *Keeper) Start(command Command) error {
	events := gob.NewDecoder(k.events)
	var started event
	if err := errors.Join(k.orders.Encode(order{Command: command}), events.Decode(&started)); err != nil {
		return fmt.Errorf("the process that looks after the program ended: %w\n%s", err, k.Tail())
	}
	if started.Errno != 0 {
		return started.Errno
	}
	k.pid = started.PID
	go k.follow(events)
	return nil
}

func (k *Keeper) follow(events *gob.Decoder) {
	defer close(k.empty)
	for {
		var e event
		if err := events.Decode(&e); err != nil || e.Empty {
			break
		}
		k.note(e.PID, e.Status)
	}
	k.note(k.pid, killed) // what it gets, should its keeper be killed
}

func (k *Keeper) note(pid int, status syscall.WaitStatus) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if _, known := k.statuses[pid]; known {
		return
	}
	k.statuses[pid] = status
	if pid == k.pid {
		close(k.ended)
	}
}

// PID returns the program's process ID.
func (k *Keeper) PID() int { return k.pid }

// Ended is closed once the program has ended.
func (k *Keeper) Ended() <-chan struct{} { return k.ended }

// Empty is closed once the program and all that it started have ended.
func (k *Keeper) Empty() <-chan struct{} { return k.empty }

// Status returns how the program, or one of its orphans, ended.
func (k *Keeper) Status(pid int) (status syscall.WaitStatus, ended bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	status, ended = k.statuses[pid]
	return status, ended
}

// Kill kills the program and all that it started, and returns when they are gone.
func (k *Keeper) Kill() {
	if k.pid != 0 {
		_ = k.orders.Encode(order{}) // fails only if the keeper is gone already
		<-k.empty
	}
}

// Stop kills the program as Kill does, and ends the keeper. It leaves the scratch folder.
func (k *Keeper) Stop() {
	k.stop.Do(func() {
		k.Kill()
		_ = k.orders.Encode(order{Release: true})
		_ = k.pipe.Close()
		_, _ = k.process.Wait()
		_ = k.events.Close()
		k.close()
	})
}
