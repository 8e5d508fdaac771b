package keeper

import (
	"bytes"
	"os"
	"strings"
	"sync"
	"syscall"
)

const (
	maxTail = 64 << 10
	maxLine = 16 << 10 // a longer line is cut into several
	// A pipe holds no more than this, so a reader that has taken as much has all that was written before it began.
	maxPipe = 1 << 20
)

// Output is what a program writes to its standard output and error. Only the end of it is kept.
type Output struct {
	pipe   *os.File
	raw    syscall.RawConn
	filter func(line string) bool
	done   chan struct{}

	mu      sync.Mutex
	buffer  [4096]byte
	partial []byte
	tail    []byte
}

func newOutput(pipe *os.File, filter func(string) bool) *Output {
	raw, _ := pipe.SyscallConn() // fails for a nil file only
	o := &Output{pipe: pipe, raw: raw, filter: filter, done: make(chan struct{})}
	go func() {
		defer close(o.done)
		for ended := false; !ended; {
			err := awaitPipe(raw, func(fd uintptr) bool {
				var dry bool
				dry, ended = o.drain(fd)
				return !dry
			})
			ended = ended || err != nil
		}
	}()
	return o
}

// Tail returns the last of the output, up to this very moment.
func (o *Output) Tail() string {
	o.catchUp()
	o.mu.Lock()
	defer o.mu.Unlock()
	tail := o.tail
	if extra := len(tail) - maxTail; extra > 0 {
		_, tail, _ = bytes.Cut(tail[extra:], []byte("\n"))
	}
	return string(tail) + string(o.partial)
}

func (o *Output) catchUp() {
	_ = o.raw.Control(func(fd uintptr) { o.drain(fd) }) // a closed pipe has been read to its end
}

// drain reads what the pipe holds, without waiting for more.
func (o *Output) drain(fd uintptr) (dry, ended bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for taken := 0; taken < maxPipe; {
		n, err := readPipe(fd, o.buffer[:])
		if n <= 0 {
			return err != nil, err == nil
		}
		taken += n
		for piece := range bytes.Lines(o.buffer[:n]) {
			o.partial = append(o.partial, piece...)
			if piece[len(piece)-1] == '\n' || len(o.partial) >= maxLine {
				o.endLine()
			}
		}
	}
	return false, false
}

func (o *Output) endLine() {
	line := strings.TrimRight(string(o.partial), "\r\n")
	o.partial = o.partial[:0]
	if o.filter != nil && !o.filter(line) {
		return
	}
	o.tail = append(append(o.tail, line...), '\n')
	if len(o.tail) > 4*maxTail {
		o.tail = append(o.tail[:0], o.tail[len(o.tail)-2*maxTail:]...)
	}
}

func (o *Output) close() {
	o.catchUp()
	_ = o.pipe.Close()
	<-o.done
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.partial) > 0 {
		o.endLine()
	}
}
