// Where widgets are on the screen, those inside a graphics scene included.
#pragma once

#include <QWidget>

class QAbstractScrollArea;
class QGraphicsView;

namespace qtpw::widgets {

// The view that shows a window which is embedded in a graphics scene; else null.
QGraphicsView *embeddingView(const QWidget *window);
// The window of the platform that takes a widget's input.
QWidget *screenWindow(const QWidget *widget);

QRectF toScreen(const QWidget *widget, const QRectF &area);
QPoint fromScreen(const QWidget *widget, QPointF point);
// What shows of an area of a widget, in screen coordinates.
QRectF clipped(const QWidget *widget, QRectF area);
// Scrolls until an area of the viewport shows, where the scroll bars count pixels.
void scrollByPixels(QAbstractScrollArea *scroller, const QRectF &area);
// Scrolls each scroll area above a widget until an area of it shows, and says whether anything moved.
bool reveal(QWidget *widget, QRectF area);

// Whether it is moved out of its parent, which is how Qt hides a dock behind a tab and a splitter's collapsed pane.
bool isTuckedAway(const QWidget *widget);
bool isShown(const QWidget *widget);

} // namespace qtpw::widgets
