// The items of a graphics scene. An item's object is the view that shows it, and its part is its address.
#pragma once

#include "core/model/element.h"

#include <QPointF>

class QGraphicsItem;
class QGraphicsView;
class QWidget;

namespace qtpw::widgets {

Element graphicsElement(QGraphicsView *view, QGraphicsItem *item);
// The item that embeds a window in a scene; else null.
Element proxyItemOf(const QWidget *window);
// Visits those of these items that have this parent, in the order in which they are painted.
bool eachItem(QGraphicsView *view, const QList<QGraphicsItem *> &items, const QGraphicsItem *parent, Walk &walk,
              Visit visit);
// The items at a point of the screen, topmost first.
QList<QGraphicsItem *> itemsAt(const QGraphicsView *view, QPointF point);

} // namespace qtpw::widgets
