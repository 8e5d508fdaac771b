// The agent's connections. Its hooks are in the app only while it has a client or listens for one.
#pragma once

#include <QByteArray>

namespace qtpw {

// Connects to the Unix socket or named pipe on which a qtpw waits. GUI thread only.
bool connectTo(const QByteArray &address);
// Listens on one that only the user can open, for any number of clients. GUI thread only.
bool listenOn(const QByteArray &address);

} // namespace qtpw
