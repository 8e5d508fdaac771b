// One connection: frames in and out.
#pragma once

#include "core/model/element.h"
#include "core/os/channel.h"

#include <QCborMap>
#include <QRectF>

#include <memory>

namespace qtpw {

class Film;

class QTPW_API Client : public std::enable_shared_from_this<Client> {
public:
    // Takes over a connection and greets. The client lives until the other side leaves.
    static void serve(os::ChannelPtr channel);
    ~Client();

    // Sends a frame without blocking. The first four bytes of `frame` are room for its length.
    // `rest` follows it, and is too large to copy.
    void send(QByteArray frame, QByteArray rest = {});
    // Sends what the channel had no room for, as far as it has now.
    void flush();
    // Waits until all has been sent, or the other side has stopped reading.
    void drain();
    // Reads what has arrived, and hands each request to the dispatcher.
    void receive();
    // Watches a moment for the next request, and then waits so long for it. Once the app sleeps, waking it costs more
    // than most steps do.
    void linger(int milliseconds);

    bool awaitData(int milliseconds) { return isOpen() && channel_->awaitData(milliseconds); }
    bool isOpen() const { return channel_ != nullptr; }

    QObject belongings;         // the parent of what should go when the client does, such as its spies
    Handle openedMenu;          // the entry whose menu this client opened first, on the way to another
    std::shared_ptr<Film> film; // once it has sent a traced request
    struct {
        qint64 step = 0;
        QRectF bounds;
        qint64 since = 0;
        quint64 ticks = 0;
    } watched; // where a step's target stood, to tell whether it is still; a step may take several requests

private:
    explicit Client(os::ChannelPtr channel) : channel_(std::move(channel)) {}
    void close();
    bool spin();

    os::ChannelPtr channel_;
    quint32 missesInARow_ = 0;
    QByteArray inbox_, outbox_;
    qsizetype sent_ = 0;
};

} // namespace qtpw
