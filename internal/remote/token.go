// Package remote reaches an app on another machine, over TCP: `qtpw run --listen` relays its agent's socket, and tells
// what becomes of its process.
//
// Both ends derive one key pair from the token, and TLS has each prove that it holds the private key. So the token
// never crosses the network, and a client without it reaches nothing but the handshake.
package remote

import (
	"crypto/ed25519"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"strings"
)

// What a connection is for, as agreed in its handshake.
const (
	agentProtocol   = "qtpw-agent"
	processProtocol = "qtpw-process"
)

var errOtherToken = errors.New("the other end has another QTPW_TOKEN; both need the same one")

// tlsConfig returns the settings for either end.
func tlsConfig(token string) (*tls.Config, error) {
	const rounds = 50_000 // whoever connects sees the public key, and could try tokens against it
	seed, err := pbkdf2.Key(sha256.New, strings.TrimSpace(token), []byte("qtpw remote"), rounds, ed25519.SeedSize)
	if err != nil {
		return nil, err
	}
	key := ed25519.NewKeyFromSeed(seed)
	public := key.Public().(ed25519.PublicKey)
	certificate, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, key)
	if err != nil {
		return nil, err
	}
	return &tls.Config{
		MinVersion:             tls.VersionTLS13,
		NextProtos:             []string{agentProtocol, processProtocol},
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}},
		ClientAuth:             tls.RequireAnyClientCert,
		SessionTicketsDisabled: true,
		// The key alone counts: no authority, no name, and no date, which a device may not know.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if len(state.PeerCertificates) == 0 || !public.Equal(state.PeerCertificates[0].PublicKey) {
				return errOtherToken
			}
			return nil
		},
	}, nil
}
