package remote

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"github.com/qtpw/qtpw/internal/wire"
)

const scheme = "tcp://"

// IsEndpoint reports whether an endpoint is one for Dial.
func IsEndpoint(endpoint string) bool {
	_, found := cutScheme(endpoint)
	return found
}

func cutScheme(endpoint string) (address string, found bool) {
	if endpoint = strings.TrimSpace(endpoint); strings.HasPrefix(strings.ToLower(endpoint), scheme) {
		return endpoint[len(scheme):], true
	}
	return endpoint, false
}

// ErrUnreachable marks a failure that may pass, as the server may be yet to start.
var ErrUnreachable = errors.New("nothing answers")

// Dial connects to a server at tcp://HOST:PORT. Closing the socket also lets go of the process.
func Dial(ctx context.Context, endpoint, token string) (wire.Socket, *Process, error) {
	address, err := url.Parse(strings.TrimSpace(endpoint))
	if err != nil || address.Hostname() == "" || address.Port() == "" || address.User != nil || address.RawQuery != "" ||
		strings.Trim(address.Path, "/") != "" {
		// It is not repeated, as it may hold the token.
		return nil, nil, errors.New("a TCP endpoint has the form tcp://HOST:PORT, and its token goes into QTPW_TOKEN")
	}
	if strings.TrimSpace(token) == "" {
		return nil, nil, fmt.Errorf("%s needs a token: set QTPW_TOKEN to the one that `qtpw run --listen` was given", endpoint)
	}
	config, err := tlsConfig(token)
	if err != nil {
		return nil, nil, err
	}
	var conns []net.Conn
	for _, protocol := range []string{processProtocol, agentProtocol} { // the agent's greeting must not wait
		config.NextProtos = []string{protocol}
		conn, err := dial(ctx, address.Host, config.Clone())
		if err != nil {
			for _, conn := range conns {
				_ = conn.Close()
			}
			return nil, nil, fmt.Errorf("cannot connect to %s: %w", endpoint, err)
		}
		conns = append(conns, conn)
	}
	process := newProcess(conns[0])
	return socket{conns[1], process}, process, nil
}

func dial(ctx context.Context, address string, config *tls.Config) (net.Conn, error) {
	conn, err := (&tls.Dialer{Config: config}).DialContext(ctx, "tcp", address)
	switch {
	case err == nil || errors.Is(err, errOtherToken):
		return conn, err
	case errors.As(err, new(tls.RecordHeaderError)):
		return nil, errors.New("what listens there is not `qtpw run --listen`")
	}
	return nil, fmt.Errorf("%w (%w); start the app there with `qtpw run --listen`", ErrUnreachable, err)
}

type socket struct {
	net.Conn
	process *Process
}

func (s socket) CloseRead() error { return s.Conn.Close() }

func (s socket) Close() error {
	defer s.process.close()
	return s.Conn.Close()
}
