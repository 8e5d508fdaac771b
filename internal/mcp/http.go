package mcp

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/server"
)

// Endpoint is the path at which Streamable HTTP is served. The older SSE transport starts at /sse.
const Endpoint = "/mcp"

// Listen opens a loopback address, given as host:port, :port or port. It refuses any other.
func Listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = "", address
	}
	if host == "" || strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	if ip, err := netip.ParseAddr(host); err != nil || !ip.IsLoopback() {
		return nil, fmt.Errorf("%q is not a loopback address; from another machine, forward the port with ssh", address)
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// ServeHTTP serves the clients that have the token until the context ends, and then closes the apps.
func (s *Server) ServeHTTP(ctx context.Context, listener net.Listener) error {
	if s.config.Token == "" {
		return errors.New("HTTP needs a token")
	}
	sse := server.NewSSEServer(s.protocol, server.WithUseFullURLForMessageEndpoint(false))
	routes := http.NewServeMux()
	routes.Handle(Endpoint, server.NewStreamableHTTPServer(s.protocol, server.WithStateful(true)))
	routes.Handle("/sse", sse.SSEHandler())
	routes.Handle("/message", sse.MessageHandler())
	return s.run(ctx, func(ctx context.Context) error {
		web := &http.Server{Handler: s.guard(routes), ReadHeaderTimeout: 10 * time.Second}
		defer context.AfterFunc(ctx, func() { _ = web.Close() })() // its streams never end by themselves
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
}

// guard keeps out web pages and whoever lacks the token. The library refuses a Host that is not loopback.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		switch origin := r.Header.Get("Origin"); {
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "Forbidden: a web page may not use this server", http.StatusForbidden)
		case !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(token), []byte(s.config.Token)) != 1:
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "Unauthorized: send the header Authorization: Bearer, with the server's QTPW_TOKEN", http.StatusUnauthorized)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
