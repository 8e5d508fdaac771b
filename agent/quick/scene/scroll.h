#pragma once

#include "core/model/element.h"

#include <QQuickItem>

namespace qtpw::quick {

// Scrolls each Flickable above the item until this area of the screen shows, and says whether anything moved.
bool scrollAbove(QQuickItem *item, const QRectF &area);
// Scrolls the nearest Flickable that can bring this area of an item out from under a cover.
bool scrollFromUnder(QQuickItem *item, const QRectF &area, const Element &cover);
// Moves a Flickable's view over its content, as far as its bounds allow, and says whether it moved.
bool scrollBy(QQuickItem *flickable, QPointF distance);

// The values are those of ListView's PositionMode.
enum class Position { Beginning, Centre };
// Has a ListView or a GridView create a row and put it there.
void positionAtIndex(QQuickItem *view, int index, Position position);

} // namespace qtpw::quick
