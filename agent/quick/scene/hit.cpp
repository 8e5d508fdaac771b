#include "quick/scene/hit.h"

#include "core/app/private.h"
#include "quick/qml/types.h"
#include "quick/scene/geometry.h"

#include <QColor>

#include <algorithm>

namespace qtpw::quick {
namespace {

void collectHits(QQuickItem *item, QPointF scenePoint, std::vector<QQuickItem *> &hits) {
    if (!item->isVisible() || internals::isCulled(item))
        return;
    const bool inside = item->contains(item->mapFromScene(scenePoint));
    if (!inside && item->clip())
        return;
    QList<QQuickItem *> children = item->childItems();
    const auto lower = [](const QQuickItem *a, const QQuickItem *b) { return a->z() < b->z(); };
    if (!std::is_sorted(children.cbegin(), children.cend(), lower))
        std::stable_sort(children.begin(), children.end(), lower);
    auto child = children.crbegin();
    for (; child != children.crend() && (*child)->z() >= 0; ++child)
        collectHits(*child, scenePoint, hits);
    if (inside)
        hits.push_back(item);
    for (; child != children.crend(); ++child)
        collectHits(*child, scenePoint, hits);
}

// Gives access to the count of a signal's receivers, which QObject keeps protected.
struct Receivers : QObject {
    static bool any(const QObject *object, const char *signal) { return (object->*&Receivers::receivers)(signal) > 0; }
};

// Whether a MouseArea declines a press is known only once it has had it. One that is made to decline either
// propagates its clicks, or handles the press and nothing after it.
bool passesPressesOn(const QQuickItem *area) {
    return flag(area, "propagateComposedEvents") || (Receivers::any(area, SIGNAL(pressed(QQuickMouseEvent *))) &&
                                                     !Receivers::any(area, SIGNAL(released(QQuickMouseEvent *))) &&
                                                     !Receivers::any(area, SIGNAL(clicked(QQuickMouseEvent *))));
}

bool takesPresses(const QQuickItem *item) {
    if (!item->isEnabled())
        return false;
    bool handlers = false;
    for (const QObject *child : item->children()) {
        const Kind kind = kindOf(child);
        if (kind == Kind::TapHandler && flag(child, "enabled") && (integer(child, "acceptedButtons") & Qt::LeftButton))
            return true;
        handlers |= kind == Kind::TapHandler || kind == Kind::Handler;
    }
    const Kind kind = kindOf(item);
    if (kind == Kind::MouseArea)
        return flag(item, "enabled") && (integer(item, "acceptedButtons") & Qt::LeftButton) && !passesPressesOn(item);
    if (isFlickable(kind))
        return flag(item, "interactive");
    // Text, an overlay and any item with a handler all claim buttons that they then let through.
    if (kind == Kind::Text || kind == Kind::Placeholder || kind == Kind::Overlay ||
        (handlers && (kind == Kind::Item || kind == Kind::Rectangle)))
        return false;
    return item->acceptedMouseButtons() & Qt::LeftButton;
}

bool draws(const QQuickItem *item) {
    return (item->flags() & QQuickItem::ItemHasContents) && !(inheritedStates(item) & Hidden) &&
           (kindOf(item) != Kind::Rectangle || read(item, "color").value<QColor>().alpha() > 0);
}

bool hidesWhole(const QQuickItem *item, const QQuickItem *target) {
    if (kindOf(item) != Kind::Rectangle || read(item, "color").value<QColor>().alpha() < 255 ||
        typeOf(target).role == Role::None)
        return false;
    for (const QQuickItem *above = item; above; above = above->parentItem()) {
        if (above->opacity() < 1)
            return false;
    }
    return clippedAbove(item, boundsOf(item)).contains(clippedAbove(target, boundsOf(target)));
}

// A text or a picture takes no input itself. Its clicks belong to the nearest item above it that does, or to the bare
// input area that such an item has laid over its content. What lies on top of that one covers it.
QQuickItem *handlerOf(QQuickItem *target, const std::vector<QQuickItem *> &hits) {
    for (QQuickItem *above = target; above; above = above->parentItem()) {
        const auto area = std::find_if(hits.rbegin(), hits.rend(), [&](const QQuickItem *hit) {
            return hit->parentItem() == above && !(hit->flags() & QQuickItem::ItemHasContents) &&
                   (kindOf(hit) == Kind::MouseArea || kindOf(hit) == Kind::Item) && takesPresses(hit);
        });
        if (area != hits.rend())
            return *area;
        if (takesPresses(above))
            return above;
    }
    return nullptr;
}

} // namespace

std::vector<QQuickItem *> itemsAt(QQuickWindow *scene, QPointF scenePoint) {
    std::vector<QQuickItem *> hits;
    collectHits(scene->contentItem(), scenePoint, hits);
    return hits;
}

QQuickItem *itemSeenAt(QQuickWindow *scene, QPointF scenePoint) {
    for (QQuickItem *hit : itemsAt(scene, scenePoint)) {
        if (draws(hit) || (typeOf(hit).role != Role::None && !(inheritedStates(hit) & Hidden)))
            return hit;
    }
    return scene->contentItem();
}

QQuickItem *itemCovering(QQuickItem *target, QPointF scenePoint) {
    const std::vector<QQuickItem *> hits = itemsAt(target->window(), scenePoint);
    const auto isTarget = [&](const QQuickItem *hit) { return hit == target || target->isAncestorOf(hit); };
    const auto reached = std::find_if(hits.begin(), hits.end(), isTarget);
    if (reached == hits.end()) // the point is in its bounds, but outside its shape
        return itemSeenAt(target->window(), scenePoint);
    for (auto hit = hits.begin(); hit != reached; ++hit) {
        if ((*hit)->isAncestorOf(target))
            continue;
        if (hidesWhole(*hit, target))
            return *hit;
        if (takesPresses(*hit))
            return !takesPresses(target) && *hit == handlerOf(target, hits) ? nullptr : *hit;
    }
    return nullptr;
}

bool isPressHeldAbove(QQuickItem *target, QPointF scenePoint) {
    if (!takesPresses(target))
        return false;
    for (const QQuickItem *hit : itemsAt(target->window(), scenePoint)) {
        if (hit == target || target->isAncestorOf(hit))
            break;
        // A click that is propagated reaches only other MouseAreas.
        if (kindOf(hit) == Kind::MouseArea && flag(hit, "pressed") && !hit->isAncestorOf(target))
            return kindOf(target) != Kind::MouseArea || !flag(hit, "propagateComposedEvents");
    }
    return false;
}

} // namespace qtpw::quick
