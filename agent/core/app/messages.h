// Qt's log messages, noted on their way to whatever handler the app has.
#pragma once

namespace qtpw {

// Puts the agent's handler in front, again if the app has installed its own since. Cheap enough for every event.
void keepMessageHandler();
void removeMessageHandler();

} // namespace qtpw
