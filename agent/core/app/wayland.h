// Managing the windows under qtpw's own Wayland compositor, which has no input devices and answers in its own time.
#pragma once

namespace qtpw {

bool onWayland();
void manageWaylandWindows();
// Hears what the compositor has to say to the windows that have appeared. Returns whether there were any.
bool settleWaylandWindows();

} // namespace qtpw
