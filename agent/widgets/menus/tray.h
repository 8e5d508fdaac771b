#pragma once

#include "core/model/element.h"

namespace qtpw::widgets {

// Starts to note the tray icons that the app shows. Many have no parent, so no search finds them later.
void watchTrayIcons();
bool eachTrayIcon(Visit visit);

} // namespace qtpw::widgets
