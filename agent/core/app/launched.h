#pragma once

namespace qtpw {

// Does what only an app on a private desktop gets: Qt's own dialogs and menus, links that are noted and not opened,
// and, on a display without a window manager, the agent in its place.
void prepareLaunchedApp(bool manageWindows);

} // namespace qtpw
