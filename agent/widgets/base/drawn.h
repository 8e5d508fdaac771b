// What all elements of this family share: each is drawn in an area of some widget.
#pragma once

#include "core/model/adapter.h"

#include <QWidget>

namespace qtpw::widgets {

// The object of an element, as the class that its adapter serves.
template <class T = QWidget>
T *as(const Element &e) {
    return static_cast<T *>(e.object);
}

constexpr States when(bool condition, States states) {
    return condition ? states : 0;
}

// The one instance of an adapter.
template <class A>
inline const A instance{};

// The base of whole widgets, and of their parts such as tabs, cells and menu entries.
class DrawnAdapter : public Adapter {
public:
    // The widget that draws it and takes its input.
    virtual QWidget *surface(const Element &e) const { return as(e); }
    // Its area in the surface.
    virtual QRectF area(const Element &e) const = 0;
    // The area that a pointer goes for.
    virtual QRectF aimedArea(const Element &e, Aim) const { return area(e); }
    // The entry that takes its place in an open overflow menu; else null.
    virtual Element standIn(const Element &) const { return {}; }

    States states(const Element &e) const override;
    Element parent(const Element &e) const override;
    QWindow *window(const Element &e) const override;
    QRectF bounds(const Element &e) const override;
    QRectF visibleBounds(const Element &e) const override;
    QRectF target(const Element &e, Aim aim) const override;
    Element cover(const Element &e, QPointF point) const override;
    Outcome prepare(const Element &e, Task &task) const override;
    bool scrollTo(const Element &e, QRectF area) const override;
    bool scrollClear(const Element &e, QRectF area, const Element &cover) const override;
    bool focus(const Element &e) const override;
};

} // namespace qtpw::widgets
