#include "core/os/socket.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace qtpw::os {
namespace {

int prepared(int socket) {
    const int on = 1;
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    fcntl(socket, F_SETFL, O_NONBLOCK);
    setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
    return socket;
}

} // namespace

int newSocket() {
    return prepared(::socket(AF_UNIX, SOCK_STREAM, 0));
}

int acceptSocket(int listener) {
    return prepared(accept(listener, nullptr, nullptr));
}

long long peerUser(int socket) {
    uid_t user = 0;
    gid_t group = 0;
    return getpeereid(socket, &user, &group) == 0 ? user : -1LL;
}

} // namespace qtpw::os
