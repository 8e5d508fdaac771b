#pragma once

class QQuickItem;

namespace qtpw::quick {

// Whether a view keeps the item from being drawn and from input, as it does with delegates that are pooled or outside
// its viewport. Such an item still calls itself visible, and may stand where it was last used.
bool isCulled(const QQuickItem *item);

} // namespace qtpw::quick
