#include "core/os/socket.h"

#include <sys/socket.h>
#include <sys/stat.h>

namespace qtpw::os {

int newSocket() {
    const int socket = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    fchmod(socket, S_IRUSR | S_IWUSR); // the file that bind creates gets this mode
    return socket;
}

int acceptSocket(int listener) {
    return accept4(listener, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
}

long long peerUser(int socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 ? peer.uid : -1LL;
}

} // namespace qtpw::os
