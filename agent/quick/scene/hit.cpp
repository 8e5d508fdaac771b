#include "quick/scene/hit.h"

#include "core/app/private.h"
#include "core/model/standstill.h"
#include "quick/qml/types.h"
#include "quick/scene/containers.h"
#include "quick/scene/geometry.h"

#include <QColor>

#include <algorithm>
#include <memory>

namespace qtpw::quick {
namespace {

constexpr QRectF everywhere(-1e30, -1e30, 2e30, 2e30);

// An area of the scene outside which no point hits the item or anything below it. Only for Qt's plainest classes is it
// certain that an item's shape lies within its bounds.
QRectF reachOf(const QQuickItem *item) {
    const Type &type = typeOf(item);
    if (item->containmentMask() || !(type.kind == Kind::Text || type.kind == Kind::Rectangle ||
                                     type.kind == Kind::MouseArea || type.className == "QQuickItem"))
        return everywhere;
    const QTransform toScene = item->itemTransform(nullptr, nullptr);
    if (!toScene.isAffine() || !toScene.isInvertible())
        return everywhere;
    QRectF reach = toScene.mapRect(QRectF(QPointF(), item->size())).adjusted(-1, -1, 1, 1);
    for (const QQuickItem *child : item->childItems())
        reach |= reachOf(child);
    return reach;
}

struct Layer {
    QQuickItem *item;
    QRectF reach;
};
using Layers = std::shared_ptr<const std::vector<Layer>>;

// An item's children, from the top down.
Layers layersOf(const QQuickItem *parent) {
    const QList<QQuickItem *> children = parent->childItems();
    // A reach costs as much as a hit test, and pays where thousands of tests pass the same crowd.
    const bool worthIt = Standstill::current() && children.size() > 32;
    const auto layers = std::make_shared<std::vector<Layer>>();
    const QRectF scene(QPointF(), parent->window()->size());
    for (auto child = children.crbegin(); child != children.crend(); ++child) {
        if (const QRectF reach = worthIt ? reachOf(*child) : everywhere; reach.intersects(scene))
            layers->push_back({*child, reach});
    }
    const auto higher = [](const Layer &a, const Layer &b) { return a.item->z() > b.item->z(); };
    if (!std::is_sorted(layers->begin(), layers->end(), higher))
        std::stable_sort(layers->begin(), layers->end(), higher);
    return layers;
}

void collectHits(QQuickItem *item, QPointF scenePoint, std::vector<QQuickItem *> &hits) {
    if (!item->isVisible() || internals::isCulled(item))
        return;
    const bool inside = item->contains(item->mapFromScene(scenePoint));
    if (!inside && item->clip())
        return;
    static Memo<QQuickItem, Layers> knownLayers(layersOf);
    const Layers layers = knownLayers(item);
    const auto collect = [&](const Layer &layer) {
        const QRectF &reach = layer.reach;
        const bool misses = scenePoint.y() < reach.top() || scenePoint.y() > reach.bottom() ||
                            scenePoint.x() < reach.left() || scenePoint.x() > reach.right();
        if (!misses)
            collectHits(layer.item, scenePoint, hits);
    };
    const auto behind =
        std::partition_point(layers->begin(), layers->end(), [](const Layer &layer) { return layer.item->z() >= 0; });
    std::for_each(layers->begin(), behind, collect);
    if (inside)
        hits.push_back(item);
    std::for_each(behind, layers->end(), collect);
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
    // A contained window lies over the whole scene, whatever the order of the items.
    const auto container = std::find_if(hits.begin(), hits.end(), windowIn);
    if (container != hits.end())
        return isTarget(*container) ? nullptr : *container;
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
