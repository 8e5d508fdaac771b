// Managing the windows under qtpw's own Wayland compositor, which has no input devices and answers in its own time.
#pragma once

namespace qtpw {

bool onWayland();
// Whether the app is on a Wayland compositor that is not qtpw's.
bool onForeignCompositor();
void manageWaylandWindows();
// Hears what the compositor has to say to the windows that have appeared. Returns whether there were any.
bool settleWaylandWindows();

} // namespace qtpw
