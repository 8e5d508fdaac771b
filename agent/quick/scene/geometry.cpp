#include "quick/scene/geometry.h"

#include "core/app/private.h"
#include "core/model/family.h"
#include "core/model/standstill.h"
#include "quick/qml/types.h"

#include <QCoreApplication>
#include <QQuickRenderControl>

namespace qtpw::quick {
namespace {

// A Flickable that does not clip lets its content run on under its neighbours. That content is out of view all the
// same, along each axis on which scrolling would bring it in.
QRectF viewportOf(const QQuickItem *flickable) {
    constexpr qreal far = 1e7;
    QRectF viewport(-far, -far, 2 * far, 2 * far);
    if (flickable->width() > 0 && number(flickable, "contentWidth") > flickable->width()) {
        viewport.setLeft(0);
        viewport.setRight(flickable->width());
    }
    if (flickable->height() > 0 && number(flickable, "contentHeight") > flickable->height()) {
        viewport.setTop(0);
        viewport.setBottom(flickable->height());
    }
    return viewport;
}

// A SwipeView's other pages stay visible beside the current one, yet are as hidden as those of a tab widget.
bool isOtherPage(const QQuickItem *item) {
    const QQuickItem *above = item->parentItem();
    if (kindOf(above) == Kind::StackView)
        return isLeaving(item);
    if (above && !isFlickable(kindOf(above)))
        above = above->parentItem();
    const QQuickItem *swipeView = above && isFlickable(kindOf(above)) ? above->parentItem() : nullptr;
    return kindOf(swipeView) == Kind::SwipeView && above == contentOf(swipeView) && item != contentOf(above) &&
           item != itemIn(swipeView, "currentItem");
}

bool isHiddenInScene(const QQuickItem *item) {
    static Memo<QQuickItem, bool> parentIsHidden(isHiddenInScene);
    return item && (!showsItself(item) || isOtherPage(item) || parentIsHidden(item->parentItem()));
}

} // namespace

QQuickWindow *sceneOf(const QQuickItem *item) {
    while (item && !item->window())
        item = kindOf(item) == Kind::PopupItem ? itemIn(item->parent(), "parent") : item->parentItem();
    return item ? item->window() : nullptr;
}

QWindow *inputWindowOf(QQuickWindow *scene) {
    QWindow *outer = scene ? QQuickRenderControl::renderWindowFor(scene) : nullptr;
    return outer ? outer : scene;
}

Element hostOfScene(QQuickWindow *scene) {
    return scene->handle() && !scene->parent() ? Element() : hostOf(scene);
}

QPointF originOf(QQuickWindow *scene) {
    QPoint offset;
    const QWindow *outer = QQuickRenderControl::renderWindowFor(scene, &offset);
    return outer ? outer->mapToGlobal(offset) : scene->mapToGlobal(QPoint());
}

QRectF visibleBoundsOf(QQuickWindow *scene) {
    const QRectF bounds(originOf(scene), scene->size());
    const Element host = hostOfScene(scene);
    return host ? bounds & host->visibleBounds(host) : bounds;
}

void layOut(QQuickWindow *scene) {
    if (!internals::polishItems(scene)) {
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(scene, &frame);
    }
}

QRectF onScreen(const QQuickItem *item, const QRectF &area) {
    return item->window() ? item->mapRectToScene(area).translated(originOf(item->window())) : QRectF();
}

QRectF boundsOf(const QQuickItem *item) {
    QRectF bounds = onScreen(item, QRectF(QPointF(), item->size()));
    if (bounds.isEmpty() && !item->clip()) {
        // An item without a size of its own is where its children are.
        for (const QQuickItem *child : item->childItems()) {
            const QRectF inner = showsItself(child) ? boundsOf(child) : QRectF();
            if (!inner.isEmpty())
                bounds = bounds.isEmpty() ? inner : bounds | inner;
        }
    }
    return bounds;
}

QRectF clippedAbove(const QQuickItem *item, QRectF area) {
    if (!item->window())
        return {};
    for (const QQuickItem *inner = item; const QQuickItem *outer = inner->parentItem(); inner = outer) {
        if (internals::isCulled(inner))
            return {};
        if (outer->clip())
            area &= onScreen(outer, outer->clipRect());
        else if (isFlickable(kindOf(outer)) && inner == contentOf(outer))
            area &= onScreen(outer, viewportOf(outer));
    }
    return area & visibleBoundsOf(item->window());
}

bool showsItself(const QQuickItem *item) {
    return item->isVisible() && item->opacity() > 0 && item->scale() != 0 &&
           !(item->clip() && (item->width() <= 0 || item->height() <= 0));
}

bool isLeaving(const QQuickItem *page) {
    return flag(page->parentItem(), "busy") && page != itemIn(page->parentItem(), "currentItem");
}

States inheritedStates(const QQuickItem *item) {
    States states = item->window() ? inheritedStates(item->window()) : Hidden;
    if (!item->isEnabled())
        states |= Disabled;
    return (states & Hidden) || !isHiddenInScene(item) ? states : states | Hidden;
}

States inheritedStates(QQuickWindow *scene) {
    if (const Element host = hostOfScene(scene))
        return host->states(host) & (Hidden | Disabled);
    return scene->isVisible() ? 0 : States(Hidden);
}

} // namespace qtpw::quick
