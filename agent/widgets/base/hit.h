// Which widget the pointer would reach.
#pragma once

#include <QWidget>

namespace qtpw::widgets {

// The innermost widget of a window that takes the mouse at a point on the screen, or the window itself.
QWidget *widgetAt(QWidget *window, QPointF point);

} // namespace qtpw::widgets
