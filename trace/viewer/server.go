package viewer

import (
	"crypto/rand"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/qtpw/qtpw/trace"
)

// Server shows a trace to the browsers of this machine.
type Server struct {
	// URL is the viewer's address. Its path is random, so that other users of the machine cannot guess it.
	URL string

	server *http.Server
}

// Serve starts a server on a loopback port, or on any free one for port 0.
func Serve(t *trace.Trace, port int) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	path := "/" + rand.Text()
	server := &http.Server{Handler: localOnly(http.StripPrefix(path, handler(t))), ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // it only returns after Close
	return &Server{URL: "http://" + listener.Addr().String() + path + "/", server: server}, nil
}

// Close stops the server.
func (s *Server) Close() error { return s.server.Close() }

// localOnly keeps out the pages of other sites, also those whose name has been pointed at this machine.
// Any port is fine in Host, as an SSH tunnel changes it.
func localOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		origin := r.Header.Get("Origin")
		if host != "localhost" && !net.ParseIP(host).IsLoopback() || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "qtpw show answers only its own page, on this machine", http.StatusForbidden)
			return
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}
