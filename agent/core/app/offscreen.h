#pragma once

#include <QSize>

namespace qtpw {

// Gives the offscreen platform a screen of this size, in device pixels, and windows of the right size at any scale.
// Qt 6 scales windows itself, and reads the size from a file on all systems but Windows.
void fitOffscreenPlatform(QSize screen);

} // namespace qtpw
