#include "quick/scene/scroll.h"

#include "core/act/reach.h"
#include "core/app/private.h"
#include "core/model/adapter.h"
#include "quick/items/tree.h"
#include "quick/qml/types.h"
#include "quick/scene/geometry.h"
#include "quick/views/view.h"

#include <algorithm>

namespace qtpw::quick {
namespace {

// The names of a Flickable's properties along one axis.
struct Axis {
    const char *position, *origin, *content, *size, *marginBefore, *marginAfter;
};
constexpr Axis acrossAxis{"contentX", "originX", "contentWidth", "width", "leftMargin", "rightMargin"};
constexpr Axis downAxis{"contentY", "originY", "contentHeight", "height", "topMargin", "bottomMargin"};

bool scrollAlong(QQuickItem *flickable, const Axis &axis, qreal distance) {
    const qreal origin = number(flickable, axis.origin);
    const qreal first = origin - number(flickable, axis.marginBefore);
    const qreal last =
        origin + number(flickable, axis.content) + number(flickable, axis.marginAfter) - number(flickable, axis.size);
    if (distance == 0 || last <= first)
        return false;
    const qreal from = number(flickable, axis.position);
    const qreal to = std::clamp<qreal>(qRound64(from + distance), first, last);
    if (qAbs(to - from) < 0.5)
        return false;
    flickable->setProperty(axis.position, to);
    return true;
}

// What is out of view goes to the middle, clear of the headers and scroll bars that float over the edges.
qreal distanceToShow(qreal start, qreal end, qreal size) {
    const bool shows = (start > -1 && end < size + 1) || (start <= 0 && end >= size);
    return shows ? 0 : (start + end - size) / 2;
}

// A container's list gives an item its place only once it is near the viewport.
bool placeInContainer(QQuickItem *item) {
    for (QQuickItem *above = item->parentItem(); above; above = above->parentItem()) {
        QObject *container = containerOf(above);
        if (!container || kindOf(contentOf(above)) != Kind::ItemView)
            continue;
        for (int i = 0, count = integer(container, "count"); i < count; ++i) {
            QQuickItem *entry = itemFrom(container, "itemAt", i);
            if (entry && internals::isCulled(entry) && (entry == item || entry->isAncestorOf(item))) {
                positionAtIndex(contentOf(above), i, Position::Centre);
                return true;
            }
        }
    }
    return false;
}

// The Flickable whose content this is; else null. Scrolling a SwipeView would turn its page.
QQuickItem *scrollerOf(const QQuickItem *content) {
    QQuickItem *outer = content->parentItem();
    const bool scrolls =
        isFlickable(kindOf(outer)) && content == contentOf(outer) && kindOf(outer->parentItem()) != Kind::SwipeView;
    return scrolls ? outer : nullptr;
}

} // namespace

bool scrollAbove(QQuickItem *item, const QRectF &area) {
    QQuickWindow *scene = item->window();
    if (!scene)
        return false;
    const QRectF part = item->mapRectFromScene(area.translated(-originOf(scene)));
    const QPointer<QQuickItem> alive = item;
    bool moved = placeInContainer(item);
    for (QQuickItem *inner = item; alive && inner->parentItem(); inner = inner->parentItem()) {
        QQuickItem *outer = scrollerOf(inner);
        if (!outer)
            continue;
        const QRectF there = item->mapRectToItem(outer, part);
        moved |= scrollBy(outer, {distanceToShow(there.left(), there.right(), outer->width()),
                                  distanceToShow(there.top(), there.bottom(), outer->height())});
    }
    if (const Element host = alive ? hostOfScene(scene) : Element())
        moved |= host->scrollTo(host, onScreen(item, part));
    return moved;
}

bool scrollFromUnder(QQuickItem *item, const QRectF &area, const Element &cover) {
    const auto *above = qobject_cast<QQuickItem *>(cover.object);
    for (QQuickItem *inner = item; inner->parentItem(); inner = inner->parentItem()) {
        QQuickItem *outer = scrollerOf(inner);
        if (!outer)
            continue;
        // A cover in the content comes along, unless a view holds it in place as a header or a section.
        if (above && inner->isAncestorOf(above) && kindOf(outer) != Kind::ItemView)
            return false;
        // A view that is snapped to its current item would choose another.
        constexpr int strictlyEnforceRange = 2;
        if (outer->property("highlightRangeMode").toInt() == strictlyEnforceRange)
            continue;
        if (scrollBy(outer, distanceToClear(area, clippedAbove(outer, boundsOf(outer)), cover->bounds(cover))))
            return true;
    }
    return false;
}

bool scrollBy(QQuickItem *flickable, QPointF distance) {
    const bool across = scrollAlong(flickable, acrossAxis, distance.x());
    const bool down = scrollAlong(flickable, downAxis, distance.y());
    View::forgetDelegates();
    return across || down;
}

void positionAtIndex(QQuickItem *view, int index, Position position) {
    QMetaObject::invokeMethod(view, "positionViewAtIndex", Q_ARG(int, index), Q_ARG(int, int(position)));
    View::forgetDelegates();
}

} // namespace qtpw::quick
