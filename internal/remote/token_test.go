package remote

import (
	"crypto/tls"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A client of ours gives up first when the tokens differ, so only these show that the server checks too.
func TestTheServerChecksItsClient(t *testing.T) {
	config := func(token string) *tls.Config {
		config, err := tlsConfig(token)
		require.NoError(t, err)
		return config
	}
	handshake := func(certificates []tls.Certificate) error {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		defer func() { _ = listener.Close() }()
		client, err := net.Dial("tcp", listener.Addr().String())
		require.NoError(t, err)
		defer func() { _ = client.Close() }()
		server, err := listener.Accept()
		require.NoError(t, err)
		defer func() { _ = server.Close() }()
		go func() {
			_ = tls.Client(client, &tls.Config{InsecureSkipVerify: true, Certificates: certificates}).Handshake()
		}()
		return tls.Server(server, config("the right token")).Handshake()
	}
	assert.NoError(t, handshake(config("the right token").Certificates))
	assert.ErrorIs(t, handshake(config("another token").Certificates), errOtherToken)
	assert.ErrorContains(t, handshake(nil), "didn't provide a certificate")
}
