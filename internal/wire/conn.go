package wire

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"
)

const headerSize = 4

var decoding, _ = cbor.DecOptions{
	DefaultMapType:   reflect.TypeFor[map[string]any](),
	IntDec:           cbor.IntDecConvertSignedOrFail,
	MaxArrayElements: math.MaxInt32,
	MaxMapPairs:      math.MaxInt32,
	MaxNestedLevels:  256,
	UTF8:             cbor.UTF8DecodeInvalid,
}.DecMode()

// ErrProtocol marks a frame that breaks the protocol, as against a connection that broke.
var ErrProtocol = errors.New("protocol error")

// Socket carries a connection's bytes. It is for one goroutine at a time, but for Close and CloseRead.
type Socket interface {
	io.ReadWriteCloser
	CloseRead() error
	SetDeadline(time.Time) error
}

// Conn is a connection to an agent. It is for one goroutine at a time, but for Close.
type Conn struct {
	Hello
	agentClock

	socket  Socket
	reader  *bufio.Reader
	lastID  uint64
	sent    time.Time // just before the last request left
	partial []byte    // the frame being read, which a timeout may interrupt
}

// Open reads the agent's greeting from a new connection, which it closes on failure.
func Open(socket Socket, deadline time.Time) (*Conn, error) {
	c := &Conn{socket: socket, reader: bufio.NewReaderSize(socket, 64<<10)}
	err := c.read(&c.Hello, deadline)
	if err == nil && c.Version != Version {
		err = fmt.Errorf("%w: the app's agent speaks version %d and this qtpw speaks %d; restart the app, or rebuild the agent with `qtpw agent build`",
			ErrProtocol, c.Version, Version)
	}
	if err != nil {
		_ = socket.Close()
		return nil, err
	}
	c.agentClock = newAgentClock(c.Clock)
	return c, nil
}

// Send gives the request its ID and sends it. It replaces a request that is still in flight.
func (c *Conn) Send(request *Request, deadline time.Time) error {
	c.lastID++
	request.ID, c.sent = c.lastID, time.Now()
	body, err := cbor.Marshal(request)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrProtocol, err)
	}
	if len(body) > MaxFrame {
		return fmt.Errorf("%w: the request takes %d MB, and the limit is %d MB", ErrProtocol, len(body)>>20, MaxFrame>>20)
	}
	frame := binary.LittleEndian.AppendUint32(make([]byte, 0, headerSize+len(body)), uint32(len(body)))
	_ = c.socket.SetDeadline(deadline) // a closed socket fails the write too
	n, err := c.socket.Write(append(frame, body...))
	if err != nil && n > 0 {
		_ = c.socket.Close() // nothing can follow half a frame
	}
	return err
}

// Receive returns the next reply to the last request, and skips late replies to earlier ones.
// After a timeout, which is [os.ErrDeadlineExceeded], the connection can still be used.
func (c *Conn) Receive(deadline time.Time) (*Reply, error) {
	for {
		reply := new(Reply)
		if err := c.read(reply, deadline); err != nil {
			return nil, err
		}
		if reply.ID == c.lastID {
			if reply.Clock != 0 {
				c.check(reply.Clock, c.sent, time.Now())
			}
			return reply, nil
		}
	}
}

// Close closes the connection, and ends a Receive that is waiting.
func (c *Conn) Close() error { return c.socket.Close() }

func (c *Conn) read(into any, deadline time.Time) error {
	_ = c.socket.SetDeadline(deadline) // a closed socket fails the read too
	if err := c.fill(headerSize); err != nil {
		return err
	}
	size := binary.LittleEndian.Uint32(c.partial)
	if size > MaxFrame {
		return fmt.Errorf("%w: a frame of %d MB, and the limit is %d MB", ErrProtocol, size>>20, MaxFrame>>20)
	}
	if err := c.fill(headerSize + int(size)); err != nil {
		return err
	}
	body := c.partial[headerSize:]
	c.partial = c.partial[:0]
	if err := decoding.Unmarshal(body, into); err != nil {
		return fmt.Errorf("%w: %w", ErrProtocol, err)
	}
	return nil
}

func (c *Conn) fill(size int) error {
	have := len(c.partial)
	if have >= size {
		return nil
	}
	c.partial = slices.Grow(c.partial, size-have)
	n, err := io.ReadFull(c.reader, c.partial[have:size])
	c.partial = c.partial[:have+n]
	return err
}
