#include "core/serve/server.h"

#include "core/app/activity.h"
#include "core/serve/client.h"

namespace qtpw {

bool connectTo(const QByteArray &address) {
    os::ChannelPtr channel = os::connectChannel(address);
    if (!channel)
        return false;
    Client::serve(std::move(channel));
    return true;
}

bool listenOn(const QByteArray &address) {
    if (!os::listenForChannels(address, Client::serve))
        return false;
    holdHooks();
    return true;
}

} // namespace qtpw
