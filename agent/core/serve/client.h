// One connection: frames in and out.
#pragma once

#include "core/model/element.h"

#include <QCborMap>
#include <QRectF>
#include <QSocketNotifier>

#include <functional>
#include <memory>

namespace qtpw {

class Film;

// Calls a function when a socket is ready. Unlike QLocalSocket's signal, it fires inside nested loops too.
class Notifier : public QSocketNotifier {
public:
    Notifier(int socket, Type type, std::function<void()> ready);

private:
    bool event(QEvent *event) override;

    std::function<void()> ready_;
};

class QTPW_API Client : public std::enable_shared_from_this<Client> {
public:
    // Takes over a connected socket and greets. The client lives until the other side leaves.
    static void serve(int socket);
    ~Client();

    // Sends a frame without blocking. The first four bytes of `frame` are room for its length.
    // `rest` follows it, and is too large to copy.
    void send(QByteArray frame, QByteArray rest = {});
    // Sends what the socket had no room for, as far as it has now.
    void flush();
    // Waits until all has been sent, or the other side has stopped reading.
    void drain();
    // Reads what has arrived, and hands each request to the dispatcher.
    void receive();
    // Watches for the next request, for so many microseconds. Once the app sleeps, waking it costs more than most steps
    // do.
    void linger(qint64 moment);

    int socket() const { return socket_; }
    bool isOpen() const { return socket_ >= 0; }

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
    explicit Client(int socket) : socket_(socket) {}
    void close();

    int socket_;
    int missesInARow_ = 0;
    Notifier *reader_ = nullptr, *writer_ = nullptr;
    QByteArray inbox_, outbox_;
    qsizetype sent_ = 0;
};

} // namespace qtpw
