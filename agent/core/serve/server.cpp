#include "core/serve/server.h"

#include "core/app/activity.h"
#include "core/serve/client.h"

#include <cstring>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace qtpw {
namespace {

// Makes a socket and connects or binds it; -1 on failure.
int openSocket(const QByteArray &path, int (*join)(int, const sockaddr *, socklen_t)) {
    sockaddr_un address{};
    if (size_t(path.size()) >= sizeof address.sun_path)
        return -1;
    address.sun_family = AF_UNIX;
    std::memcpy(address.sun_path, path.constData(), size_t(path.size()));
    const int socket = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (socket < 0)
        return -1;
    fchmod(socket, S_IRUSR | S_IWUSR); // the file that bind creates gets this mode
    if (join(socket, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0)
        return socket;
    ::close(socket);
    return -1;
}

bool isOwnUser(int socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && (peer.uid == geteuid() || peer.uid == 0);
}

void serveIfOwnUser(int socket) {
    if (isOwnUser(socket))
        Client::serve(socket);
    else
        ::close(socket);
}

} // namespace

bool connectTo(const QByteArray &path) {
    const int socket = openSocket(path, ::connect);
    if (socket >= 0)
        serveIfOwnUser(socket);
    return socket >= 0;
}

bool listenOn(const QByteArray &path) {
    const int listener = openSocket(path, ::bind);
    if (listener < 0 || ::listen(listener, SOMAXCONN) != 0)
        return false;
    holdHooks();
    new Notifier(listener, QSocketNotifier::Read, [listener] {
        if (const int socket = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC); socket >= 0)
            serveIfOwnUser(socket);
    });
    return true;
}

} // namespace qtpw
