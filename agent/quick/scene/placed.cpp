#include "quick/scene/placed.h"

#include "core/serve/task.h"
#include "quick/items/tree.h"
#include "quick/scene/geometry.h"
#include "quick/scene/hit.h"
#include "quick/scene/motion.h"
#include "quick/scene/popups.h"
#include "quick/scene/scroll.h"

namespace qtpw::quick {

QWindow *PlacedAdapter::window(const Element &e) const {
    return inputWindowOf(sceneOf(itemOf(e)));
}

QRectF PlacedAdapter::bounds(const Element &e) const {
    const QQuickItem *item = shownBy(e);
    return item ? boundsOf(item) : QRectF();
}

QRectF PlacedAdapter::visibleBounds(const Element &e) const {
    const QQuickItem *item = shownBy(e);
    return item ? clippedAbove(item, bounds(e)) : QRectF();
}

Element PlacedAdapter::cover(const Element &e, QPointF point) const {
    QQuickItem *item = shownBy(e);
    if (!item || !item->window())
        return e->parent(e);
    if (const Element host = hostOfScene(item->window())) {
        if (const Element over = host->cover(host, point))
            return over;
    }
    return elementOf(itemCovering(item, point - originOf(item->window())));
}

bool PlacedAdapter::missedPress(const Element &e, QPointF point) const {
    QQuickItem *item = shownBy(e);
    return item && item->window() && isPressHeldAbove(item, point - originOf(item->window()));
}

Outcome PlacedAdapter::prepare(const Element &e, Task &task) const {
    const QQuickItem *item = shownBy(e) ? shownBy(e) : itemOf(e);
    if (!item->window())
        return Outcome::wait(Reason::Hidden);
    if (const Element host = hostOfScene(item->window())) {
        if (const Outcome outcome = host->prepare(host, task); !outcome.ok())
            return outcome;
    }
    if (const Outcome outcome = clearOfPopups(item); !outcome.ok())
        return outcome;
    // The tooltip of what the pointer rests on stays until the pointer leaves.
    if (isUnderToolTip(item) && !bounds(e).contains(pointerSpot().point) && !std::exchange(task.hovered, true)) {
        task.input.move({window(e), bounds(e).center()});
        return Outcome::again(Reason::Covered);
    }
    return isInMotion(item) ? Outcome::wait(Reason::Moving) : Outcome::done();
}

bool PlacedAdapter::scrollTo(const Element &e, QRectF area) const {
    QQuickItem *item = shownBy(e);
    return item && scrollAbove(item, area);
}

bool PlacedAdapter::scrollClear(const Element &e, QRectF area, const Element &cover) const {
    QQuickItem *item = shownBy(e);
    return item && scrollFromUnder(item, area, cover);
}

bool PlacedAdapter::focus(const Element &e) const {
    const QPointer<QQuickItem> item = shownBy(e);
    if (!item || !item->window())
        return false;
    // A window container would pass the focus on to the next widget, as its window is active already.
    if (const Element host = item->window()->handle() ? Element() : hostOfScene(item->window()))
        host->focus(host);
    if (item)
        item->forceActiveFocus(Qt::OtherFocusReason);
    return true;
}

} // namespace qtpw::quick
