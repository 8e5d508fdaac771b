package wire

import "net"

// NewSocket takes over a connection.
func NewSocket(conn *net.UnixConn) Socket { return conn }
