#include "quick/scene/containers.h"

#include "quick/qml/types.h"
#include "quick/scene/geometry.h"

#include <QGuiApplication>

namespace qtpw::quick {
namespace {

QQuickItem *containerBelow(QQuickItem *item, const QWindow *window) {
    if (windowIn(item) == window)
        return item;
    for (QQuickItem *child : item->childItems()) {
        if (QQuickItem *found = containerBelow(child, window))
            return found;
    }
    return nullptr;
}

} // namespace

QWindow *windowIn(const QQuickItem *item) {
    return kindOf(item) == Kind::WindowContainer ? qobject_cast<QWindow *>(objectIn(item, "window")) : nullptr;
}

QQuickItem *containerHolding(QWindow *window) {
    if (!window->parent())
        return nullptr;
    static QPointer<QQuickItem> latest; // each item in the window asks
    if (windowIn(latest) == window)
        return latest;
    for (QWindow *other : QGuiApplication::allWindows()) {
        auto *scene = qobject_cast<QQuickWindow *>(other);
        if (inputWindowOf(scene) == window->parent() && (latest = containerBelow(scene->contentItem(), window)))
            return latest;
    }
    return nullptr;
}

} // namespace qtpw::quick
