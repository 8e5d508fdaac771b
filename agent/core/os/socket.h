// What Linux and macOS do differently with a Unix socket.
#pragma once

namespace qtpw::os {

// Neither blocks, passes to the app's children or raises SIGPIPE. Both are -1 on failure.
int newSocket();
int acceptSocket(int listener);
// The user at the other end, or -1.
long long peerUser(int socket);

} // namespace qtpw::os
