#include "core/serve/client.h"

#include "core/app/activity.h"
#include "core/serve/dispatcher.h"

#include <QGuiApplication>
#include <QtEndian>

#include <cerrno>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace qtpw {
namespace {

constexpr int protocolVersion = 1;
constexpr quint32 largestFrame = 256 << 20;
constexpr int headerSize = 4;

} // namespace

Notifier::Notifier(int socket, Type type, std::function<void()> ready)
    : QSocketNotifier(socket, type, &agentObjects()), ready_(std::move(ready)) {}

bool Notifier::event(QEvent *event) {
    if (event->type() != QEvent::SockAct)
        return QSocketNotifier::event(event);
    ready_();
    return true;
}

void Client::serve(int socket) {
    const std::shared_ptr<Client> client(new Client(socket));
    client->reader_ = new Notifier(socket, QSocketNotifier::Read, [client] { client->receive(); });
    client->writer_ = new Notifier(socket, QSocketNotifier::Write, [client] { client->flush(); });
    client->writer_->setEnabled(false);
    // Nothing is served once the event loop is gone, and silence would be taken for a freeze.
    QObject::connect(qApp, &QObject::destroyed, client->reader_, [client] {
        if (client->isOpen())
            ::shutdown(client->socket_, SHUT_RDWR);
    });
    holdHooks();
    const QCborMap hello{{"version", protocolVersion},
                         {"pid", QCoreApplication::applicationPid()},
                         {"qt", qVersion()},
                         {"platform", QGuiApplication::platformName()},
                         {"clock", now()}};
    client->send(QByteArray(headerSize, 0) + hello.toCborValue().toCbor());
}

Client::~Client() = default;

void Client::send(QByteArray frame, QByteArray rest) {
    qToLittleEndian(quint32(frame.size() + rest.size() - headerSize), frame.data());
    for (QByteArray *part : {&frame, &rest}) {
        outbox_ = outbox_.isEmpty() ? std::move(*part) : outbox_ + *part;
        flush();
    }
}

void Client::flush() {
    while (isOpen() && sent_ < outbox_.size()) {
        const ssize_t n =
            ::send(socket_, outbox_.constData() + sent_, outbox_.size() - sent_, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (n >= 0)
            sent_ += n;
        else if (errno == EAGAIN)
            return writer_->setEnabled(true);
        else if (errno != EINTR)
            close();
    }
    outbox_.clear();
    sent_ = 0;
    if (isOpen())
        writer_->setEnabled(false);
}

void Client::drain() {
    constexpr int patience = 1000; // milliseconds
    for (pollfd room{socket_, POLLOUT, 0}; isOpen() && !outbox_.isEmpty();) {
        const int ready = poll(&room, 1, patience);
        if (ready == 0 || (ready < 0 && errno != EINTR))
            return;
        flush();
    }
}

void Client::linger(qint64 moment) {
    // Misses mean that the test is doing something else, or needs this very core.
    constexpr int mostMisses = 4, retryEvery = 64;
    if (missesInARow_ >= mostMisses && ++missesInARow_ % retryEvery != 0)
        return;
    pollfd readable{socket_, POLLIN, 0};
    for (const qint64 end = now() + moment; isOpen() && now() < end;) {
        if (::poll(&readable, 1, 0) > 0) {
            missesInARow_ = 0;
            return receive();
        }
    }
    missesInARow_ = qMin(missesInARow_ + 1, mostMisses);
}

void Client::receive() {
    char chunk[16 << 10];
    for (ssize_t n = sizeof chunk;
         isOpen() && n == sizeof chunk && quint32(inbox_.size()) <= largestFrame + headerSize;) {
        n = ::recv(socket_, chunk, sizeof chunk, MSG_DONTWAIT);
        if (n > 0)
            inbox_.append(chunk, int(n));
        else if (n == 0 || (errno != EAGAIN && errno != EINTR))
            return close();
    }
    while (isOpen() && inbox_.size() >= headerSize) {
        const auto size = qFromLittleEndian<quint32>(inbox_.constData());
        if (size > largestFrame)
            return close();
        if (quint32(inbox_.size() - headerSize) < size)
            return;
        QCborParserError parsing;
        const QCborValue request = QCborValue::fromCbor(inbox_.constData() + headerSize, size, &parsing);
        inbox_.remove(0, int(headerSize + size));
        // After an error Qt returns what it had so far, such as a map whose last key has no value to read.
        if (parsing.error != QCborError::NoError || !request.isMap())
            return close();
        dispatcher().submit(std::make_shared<Task>(shared_from_this(), request.toMap()));
    }
}

void Client::close() {
    if (!isOpen())
        return;
    for (Notifier *notifier : {reader_, writer_}) {
        notifier->setEnabled(false);
        notifier->deleteLater();
    }
    ::close(std::exchange(socket_, -1));
    qDeleteAll(QObjectList(belongings.children()));
    dispatcher().wake();
    releaseHooks();
}

} // namespace qtpw
