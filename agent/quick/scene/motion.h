#pragma once

#include <QQuickItem>

namespace qtpw::quick {

// Whether the item is on its way somewhere, in the cases that watching its geometry would miss or catch too late.
bool isInMotion(const QQuickItem *item);

} // namespace qtpw::quick
