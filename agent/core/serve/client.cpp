#include "core/serve/client.h"

#include "core/app/activity.h"
#include "core/serve/dispatcher.h"

#include <QGuiApplication>
#include <QtEndian>

namespace qtpw {
namespace {

constexpr int protocolVersion = 1;
constexpr quint32 largestFrame = 256 << 20;
constexpr int headerSize = 4;

} // namespace

void Client::serve(os::ChannelPtr channel) {
    const std::shared_ptr<Client> client(new Client(std::move(channel)));
    client->channel_->watch([client] { client->receive(); }, [client] { client->flush(); });
    // Nothing is served once the event loop is gone, and silence would be taken for a freeze.
    QObject::connect(qApp, &QObject::destroyed, &client->belongings, [alive = client.get()] {
        if (alive->isOpen())
            alive->channel_->hangUp();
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
        const qint64 n = channel_->write(outbox_.constData() + sent_, outbox_.size() - sent_);
        if (n == 0)
            return;
        if (n > 0)
            sent_ += n;
        else
            close();
    }
    outbox_.clear();
    sent_ = 0;
}

void Client::drain() {
    constexpr int patience = 1000; // milliseconds
    while (isOpen() && !outbox_.isEmpty() && channel_->awaitRoom(patience))
        flush();
}

void Client::linger(int milliseconds) {
    if (isOpen() && (spin() || (milliseconds > 0 && channel_->awaitData(milliseconds))))
        receive();
}

bool Client::spin() {
    // Misses mean that the test is doing something else, or needs this very core.
    constexpr int moment = 100, mostMisses = 4, retryEvery = 64;
    if (++missesInARow_ > mostMisses && missesInARow_ % retryEvery != 0)
        return false;
    for (const qint64 end = now() + moment; now() < end;) {
        if (channel_->awaitData(0)) {
            missesInARow_ = 0;
            return true;
        }
    }
    return false;
}

void Client::receive() {
    os::Channel::Chunk chunk;
    for (qint64 n = sizeof chunk;
         isOpen() && n == sizeof chunk && quint32(inbox_.size()) <= largestFrame + headerSize;) {
        if (n = channel_->read(chunk); n < 0)
            return close();
        inbox_.append(chunk, int(n));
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
    channel_.reset();
    qDeleteAll(QObjectList(belongings.children()));
    dispatcher().wake();
    releaseHooks();
}

} // namespace qtpw
