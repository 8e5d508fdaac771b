#pragma once

#include <QQuickItem>

namespace qtpw::quick {

// Scrolls each Flickable above the item until this area of the screen shows, and says whether anything moved.
bool scrollAbove(QQuickItem *item, const QRectF &area);
// Moves a Flickable's view over its content, as far as its bounds allow, and says whether it moved.
bool scrollBy(QQuickItem *flickable, QPointF distance);
// Has a ListView or a GridView create a row and put it in the middle.
void centreOnIndex(QQuickItem *view, int index);

} // namespace qtpw::quick
