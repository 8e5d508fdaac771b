// Widgets that show a window inside them: a QQuickWidget, or what QWidget::createWindowContainer makes.
#pragma once

class QWidget;
class QWindow;

namespace qtpw::widgets {

// The widget that shows a window; else null.
QWidget *hostWidgetOf(QWindow *window);

} // namespace qtpw::widgets
