#pragma once

#include "core/model/adapter.h"

#include <QQuickItem>

namespace qtpw::quick {

// What all elements in a scene share: each is shown by an item, from which its place and its input follow.
class PlacedAdapter : public Adapter {
public:
    // The item that shows the element; null for a row that its view has not created.
    virtual QQuickItem *shownBy(const Element &e) const = 0;

    QWindow *window(const Element &e) const override;
    QRectF bounds(const Element &e) const override;
    QRectF visibleBounds(const Element &e) const override;
    Element cover(const Element &e, QPointF point) const override;
    bool missedPress(const Element &e, QPointF point) const override;
    Outcome prepare(const Element &e, Task &task) const override;
    bool scrollTo(const Element &e, QRectF area) const override;
    bool scrollClear(const Element &e, QRectF area, const Element &cover) const override;
    bool focus(const Element &e) const override;
};

// The item that an element in a scene is, or is a part of.
inline QQuickItem *itemOf(const Element &e) {
    return static_cast<QQuickItem *>(e.object);
}

} // namespace qtpw::quick
