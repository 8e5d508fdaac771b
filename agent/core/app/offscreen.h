#pragma once

#include <QSize>

namespace qtpw {

// Gives Qt 5's offscreen platform a screen of this size, in device pixels, and windows of the right size at any scale.
// Qt 6 reads the size from a file, and scales windows itself.
void fitOffscreenPlatform(QSize screen);

} // namespace qtpw
