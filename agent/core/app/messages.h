// Qt's log messages, noted on their way to whatever handler the app has.
#pragma once

#include <QCborArray>

namespace qtpw {

// Puts the agent's handler in front, again if the app has installed its own since. Cheap enough for every event.
void keepMessageHandler();
void removeMessageHandler();
void dropOffscreenChatter();
// The messages after the first `count`, which becomes how many there have been.
QCborArray messagesSince(qint64 &count);

} // namespace qtpw
