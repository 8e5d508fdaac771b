#include "core/app/activity.h"
#include "core/os/channel.h"
#include "core/os/socket.h"

#include <QEvent>
#include <QSocketNotifier>

#include <cerrno>
#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace qtpw::os {
namespace {

// Calls a function when a socket is ready. Unlike QLocalSocket's signal, it fires inside nested loops too.
class Notifier : public QSocketNotifier {
public:
    Notifier(int socket, Type type, std::function<void()> ready)
        : QSocketNotifier(socket, type, &agentObjects()), ready_(std::move(ready)) {}

private:
    bool event(QEvent *event) override {
        if (event->type() != QEvent::SockAct)
            return QSocketNotifier::event(event);
        ready_();
        return true;
    }

    std::function<void()> ready_;
};

class Socket : public Channel {
public:
    explicit Socket(int socket) : socket_(socket) {}

    ~Socket() override {
        for (Notifier *notifier : {reader_, writer_}) {
            if (notifier) {
                notifier->setEnabled(false);
                notifier->deleteLater();
            }
        }
        ::close(socket_);
    }

    void watch(std::function<void()> readable, std::function<void()> writable) override {
        reader_ = new Notifier(socket_, QSocketNotifier::Read, std::move(readable));
        writer_ = new Notifier(socket_, QSocketNotifier::Write, std::move(writable));
        writer_->setEnabled(false);
    }

    qint64 read(Chunk &data) override {
        const ssize_t n = ::recv(socket_, data, sizeof data, 0);
        return n > 0 ? n : n < 0 && mayRetry() ? 0 : -1;
    }

    qint64 write(const char *data, qint64 size) override {
        ssize_t n = ::send(socket_, data, size, MSG_NOSIGNAL);
        if (n < 0 && mayRetry())
            n = 0;
        writer_->setEnabled(n == 0);
        return n;
    }

    bool awaitData(int milliseconds) override { return await(POLLIN, milliseconds); }
    bool awaitRoom(int milliseconds) override { return await(POLLOUT, milliseconds); }
    void hangUp() override { ::shutdown(socket_, SHUT_RDWR); }

private:
    static bool mayRetry() { return errno == EAGAIN || errno == EINTR; }

    bool await(short event, int milliseconds) const {
        pollfd wanted{socket_, event, 0};
        int ready = 0;
        while ((ready = ::poll(&wanted, 1, milliseconds)) < 0 && errno == EINTR) {
        }
        return ready > 0;
    }

    int socket_;
    Notifier *reader_ = nullptr, *writer_ = nullptr;
};

// Makes a socket and connects or binds it; -1 on failure.
int openSocket(const QByteArray &path, int (*join)(int, const sockaddr *, socklen_t)) {
    sockaddr_un address{};
    if (size_t(path.size()) >= sizeof address.sun_path)
        return -1;
    address.sun_family = AF_UNIX;
    std::memcpy(address.sun_path, path.constData(), size_t(path.size()));
    const int socket = newSocket();
    if (socket < 0 || join(socket, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0)
        return socket;
    ::close(socket);
    return -1;
}

ChannelPtr ifOwnUser(int socket) {
    if (socket < 0)
        return nullptr;
    if (const long long user = peerUser(socket); user == geteuid() || user == 0)
        return std::make_unique<Socket>(socket);
    ::close(socket);
    return nullptr;
}

} // namespace

ChannelPtr connectChannel(const QByteArray &address) {
    return ifOwnUser(openSocket(address, ::connect));
}

bool listenForChannels(const QByteArray &address, void (*accepted)(ChannelPtr)) {
    const int listener = openSocket(address, ::bind);
    if (listener < 0 || ::listen(listener, SOMAXCONN) != 0)
        return false;
    new Notifier(listener, QSocketNotifier::Read, [listener, accepted] {
        if (ChannelPtr channel = ifOwnUser(acceptSocket(listener)))
            accepted(std::move(channel));
    });
    return true;
}

} // namespace qtpw::os
