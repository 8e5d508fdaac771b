// Connections on this machine that only the user can make: Unix sockets, or named pipes. GUI thread only.
#pragma once

#include <QByteArray>

#include <functional>
#include <memory>

namespace qtpw::os {

// One end of a connection. Nothing blocks but the two calls that say so.
class Channel {
public:
    using Chunk = char[16 << 10];

    virtual ~Channel() = default;

    // Has the event loop call these, in nested loops too. They may destroy the channel.
    virtual void watch(std::function<void()> readable, std::function<void()> writable) = 0;
    // Returns how much it has read: 0 if nothing has come, and -1 once the other side has left.
    virtual qint64 read(Chunk &data) = 0;
    // Returns how much it has written, or -1 once the other side has left. After 0 it calls `writable` when it is
    // ready, and must then be offered the same bytes first.
    virtual qint64 write(const char *data, qint64 size) = 0;
    // These wait until read or write has news, and return false if the time runs out first.
    virtual bool awaitData(int milliseconds) = 0;
    virtual bool awaitRoom(int milliseconds) = 0;
    // Lets the other side see the end, after what has been written.
    virtual void hangUp() = 0;
};

using ChannelPtr = std::unique_ptr<Channel>;

// Null on failure.
ChannelPtr connectChannel(const QByteArray &address);
// Hands over each connection for as long as the app runs.
bool listenForChannels(const QByteArray &address, void (*accepted)(ChannelPtr));

} // namespace qtpw::os
