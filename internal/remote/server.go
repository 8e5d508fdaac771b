package remote

import (
	"context"
	"crypto/tls"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"sync"
	"time"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	handshakePatience = 10 * time.Second
	farewellPatience  = 3 * time.Second // for the app's last replies and its exit to go out
	acceptPause       = 100 * time.Millisecond
)

// Server offers one app to the clients that have the token.
type Server struct {
	listener net.Listener
	config   *tls.Config
	clients  sync.WaitGroup
	closed   context.Context
	hangUp   context.CancelFunc
}

// Listen takes an address of the form HOST:PORT or :PORT. Clients that come before Serve wait.
func Listen(address, token string) (*Server, error) {
	config, err := tlsConfig(token)
	if err != nil {
		return nil, err
	}
	address, _ = cutScheme(address)
	if _, port, _ := net.SplitHostPort(address); port == "" { // an empty address would mean any port, for all the world
		return nil, fmt.Errorf("%q is not an address such as :7700 or 127.0.0.1:7700", address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, config: config}
	s.closed, s.hangUp = context.WithCancel(context.Background())
	return s, nil
}

// Endpoint returns what a client connects to.
func (s *Server) Endpoint() string {
	address := s.listener.Addr().(*net.TCPAddr)
	if name, err := os.Hostname(); err == nil && address.IP.IsUnspecified() {
		return scheme + net.JoinHostPort(name, strconv.Itoa(address.Port))
	}
	return scheme + address.String()
}

// Serve lets clients reach the app, in the background. refused is told the address of each that has not got the token.
func (s *Server) Serve(app *launch.App, refused func(client net.Addr)) {
	s.clients.Go(func() {
		for {
			conn, err := s.listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			} else if err != nil { // such as too many open files, until some handshakes have timed out
				time.Sleep(acceptPause)
				continue
			}
			s.clients.Go(func() { s.serve(tls.Server(conn, s.config), app, refused) })
		}
	})
}

// Close ends all connections. Those to an app that has ended first get what it left.
func (s *Server) Close() {
	_ = s.listener.Close()
	defer time.AfterFunc(farewellPatience, s.hangUp).Stop()
	s.clients.Wait()
	s.hangUp()
}

func (s *Server) serve(client *tls.Conn, app *launch.App, refused func(net.Addr)) {
	defer func() { _ = client.Close() }()
	defer context.AfterFunc(s.closed, func() { _ = client.NetConn().Close() })()
	patience, cancel := context.WithTimeout(s.closed, handshakePatience)
	defer cancel()
	if client.HandshakeContext(patience) != nil {
		refused(client.RemoteAddr())
		return
	}
	switch client.ConnectionState().NegotiatedProtocol {
	case agentProtocol:
		s.relay(client, app.Endpoint())
	case processProtocol:
		tell(client, app.Link().Process, app.Ended())
	}
}

func (s *Server) relay(client net.Conn, endpoint string) {
	agent, _, err := wire.Dial(s.closed, endpoint)
	if err != nil {
		return // the app has ended
	}
	defer func() { _ = agent.Close() }()
	go func() {
		// An app that has ended takes no request, and its last reply may still be on its way.
		_, _ = io.Copy(agent, client)
		_, _ = io.Copy(io.Discard, client)
		_ = agent.Close()
	}()
	_, _ = io.Copy(client, agent)
}

// tell answers each question with a report, and sends a last one unasked when the app ends.
func tell(client net.Conn, process step.Process, ended <-chan struct{}) {
	questions, done := make(chan question), make(chan struct{})
	defer close(done)
	go func() {
		defer close(questions)
		for in := gob.NewDecoder(client); ; {
			var q question
			if in.Decode(&q) != nil {
				return
			}
			select {
			case questions <- q:
			case <-done:
				return
			}
		}
	}()
	for out := gob.NewEncoder(client); ; {
		q, open := question{}, true
		select {
		case q, open = <-questions:
		case <-ended:
		}
		if !open {
			return
		}
		r := report{ID: q.ID}
		if exit := process.Exit(0); exit != nil {
			r.Ended, r.Exit = true, *exit
		}
		if r.Ended || q.Stack {
			r.Backtrace = process.Backtrace()
		}
		r.Output = process.Output()
		if out.Encode(r) != nil || r.Ended {
			return
		}
	}
}
