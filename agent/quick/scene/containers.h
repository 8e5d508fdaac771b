// The WindowContainer of Qt 6.8: an item that keeps a window of its own over itself.
#pragma once

#include <QQuickItem>

namespace qtpw::quick {

// The window that a container holds; null for any other item.
QWindow *windowIn(const QQuickItem *item);
// The container that holds a window; else null.
QQuickItem *containerHolding(QWindow *window);

} // namespace qtpw::quick
