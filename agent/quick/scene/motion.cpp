#include "quick/scene/motion.h"

#include "core/app/activity.h"
#include "quick/qml/types.h"

namespace qtpw::quick {
namespace {

bool movesItem(const QObject *animator, const QQuickItem *item) {
    if (animator->inherits("QQuickOpacityAnimator") || animator->inherits("QQuickUniformAnimator") ||
        integer(animator, "loops") < 0)
        return false;
    const QQuickItem *target = itemIn(animator, "target");
    for (const QObject *owner = animator; owner && !target; owner = owner->parent())
        target = qobject_cast<const QQuickItem *>(owner);
    return target && (target == item || target->isAncestorOf(item));
}

// An Animator moves what is drawn and leaves the item's properties alone until it ends. Only the outermost animation
// of a group says that it runs.
bool runsAnimatorOn(const QObject *owner, const QQuickItem *item, bool running = false) {
    for (const QObject *child : owner->children()) {
        const Kind kind = kindOf(child);
        if (kind != Kind::Animator && kind != Kind::Animation)
            continue;
        const bool runs = running || (flag(child, "running") && integer(child, "loops") >= 0);
        if (kind == Kind::Animator ? runs && movesItem(child, item) : runsAnimatorOn(child, item, runs))
            return true;
    }
    return false;
}

bool isTurningPage(const QQuickItem *swipeView) {
    const QQuickItem *page = itemIn(swipeView, "currentItem");
    const QQuickItem *list = contentOf(swipeView);
    return page && kindOf(list) == Kind::ItemView && page->mapToItem(list, QPointF()).manhattanLength() >= 1;
}

} // namespace

bool isInMotion(const QQuickItem *item) {
    const bool animating = mayBeMoving();
    for (const QQuickItem *above = item; above; above = above->parentItem()) {
        const Kind kind = kindOf(above);
        // A press on a moving Flickable only stops it.
        if ((isFlickable(kind) && flag(above, "moving") && !flag(above, "dragging")) ||
            (kind == Kind::StackView && flag(above, "busy")) || (kind == Kind::SwipeView && isTurningPage(above)) ||
            (kind == Kind::PopupItem && !flag(above->parent(), "opened")) || (animating && runsAnimatorOn(above, item)))
            return true;
    }
    return false;
}

} // namespace qtpw::quick
