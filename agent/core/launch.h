#pragma once

namespace qtpw {

// Starts the agent as qtpw's variables say, if qtpw has launched the app. Call it inside the constructor of
// QGuiApplication, once the platform is there.
void joinLaunch();

} // namespace qtpw
