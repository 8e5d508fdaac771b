#include "core/app/windows.h"

#include "core/app/private.h"
#include "core/app/wayland.h"

#include <QGuiApplication>
#include <QPointer>
#include <QWindow>

#include <algorithm>

namespace qtpw {
namespace {

using WindowList = std::vector<QPointer<QWindow>>;

WindowList shownOrder, raisedOrder;
QPointer<QWindow> newcomer;
bool managing = false, needsTending = false;

void moveToEnd(WindowList &list, QWindow *window) {
    list.erase(std::remove_if(list.begin(), list.end(), [&](auto &w) { return !w || w == window; }), list.end());
    list.push_back(window);
}

bool floats(const QWindow *window) {
    return window->type() == Qt::Popup || window->type() == Qt::ToolTip;
}

bool descendsFrom(const QWindow *window, const QWindow *ancestor) {
    return window == ancestor || ancestor->isAncestorOf(window, QWindow::IncludeTransients);
}

bool canHaveFocus(QWindow *window) {
    return window && window->isVisible() && acceptsFocus(window) && !blockerOf(window);
}

} // namespace

void adoptWindows() {
    const QWindowList windows = QGuiApplication::topLevelWindows(); // newest first
    for (auto window = windows.rbegin(); window != windows.rend(); ++window) {
        if ((*window)->isVisible() && showOrder(*window) == INT_MAX) {
            moveToEnd(shownOrder, *window);
            moveToEnd(raisedOrder, *window);
        }
    }
    if (QWindow *active = QGuiApplication::focusWindow())
        moveToEnd(raisedOrder, topLevelOf(active));
}

void manageWindows() {
    managing = true;
    if (onWayland())
        manageWaylandWindows();
}

bool noticeForWindows(QWindow *window, QEvent *event) {
    switch (event->type()) {
    case QEvent::Show:
        if (!window->isTopLevel())
            return false;
        moveToEnd(shownOrder, window);
        moveToEnd(raisedOrder, window);
        // No desktop activates a popup, and a combo box of Qt Quick closes its own if that happens.
        if (window->type() == Qt::Popup && window->inherits("QQuickPopupWindow") &&
            QGuiApplication::platformName() == QLatin1String("offscreen"))
            internals::showInactive(window);
        if (acceptsFocus(window) && !window->property("_q_showWithoutActivating").toBool())
            newcomer = window;
        break;
    case QEvent::FocusIn:
        if (window->handle())
            moveToEnd(raisedOrder, topLevelOf(window));
        break;
    case QEvent::Hide:
    case QEvent::FocusOut:
        break;
    default:
        return false;
    }
    return needsTending = managing;
}

bool tendWindows() {
    if (settleWaylandWindows())
        return true;
    if (!std::exchange(needsTending, false))
        return false;
    QWindow *const current = QGuiApplication::focusWindow();
    QWindow *next = std::exchange(newcomer, nullptr);
    // Qt Quick's dialogs of Qt 5 leave it to the window manager to give them any size.
    if (next && next->size().expandedTo(next->minimumSize()) != next->size())
        next->resize(next->size().expandedTo(next->minimumSize()));
    if (!canHaveFocus(next)) {
        // Offscreen makes a popup active, and taking that from it would close it.
        if (current && current->isVisible() && (current->type() == Qt::Popup || canHaveFocus(topLevelOf(current))))
            return false;
        const std::vector<QWindow *> stack = stackedWindows();
        const auto top = std::find_if(stack.rbegin(), stack.rend(), canHaveFocus);
        next = top == stack.rend() ? nullptr : *top;
    }
    if (!next || next == current)
        return false;
    activate(next);
    needsTending = false;
    return true;
}

int showOrder(QWindow *window) {
    const auto place = std::find(shownOrder.begin(), shownOrder.end(), window);
    return window && place != shownOrder.end() ? int(place - shownOrder.begin()) : INT_MAX;
}

std::vector<QWindow *> stackedWindows() {
    std::vector<QWindow *> stack;
    for (QWindow *window : raisedOrder) {
        if (!window || !window->isVisible() || !window->isTopLevel() || !window->handle())
            continue;
        // A dialog stays above its parent, whichever was raised last.
        const auto dialog =
            std::find_if(stack.begin(), stack.end(), [&](QWindow *w) { return descendsFrom(w, window); });
        stack.insert(dialog, window);
    }
    std::stable_partition(stack.begin(), stack.end(), std::not_fn(floats));
    return stack;
}

QWindow *topWindowAt(QPointF point) {
    const std::vector<QWindow *> stack = stackedWindows();
    const auto top = std::find_if(stack.rbegin(), stack.rend(), [&](const QWindow *w) {
        return w->type() != Qt::ToolTip && !(w->flags() & Qt::WindowTransparentForInput) &&
               QRectF(w->geometry()).contains(point);
    });
    return top == stack.rend() ? nullptr : *top;
}

QWindow *topLevelOf(QWindow *window) {
    while (window && window->parent())
        window = window->parent();
    return window;
}

QWindow *blockerOf(QWindow *window) {
    if (!QGuiApplication::modalWindow() || floats(window))
        return nullptr;
    for (auto newest = shownOrder.rbegin(); newest != shownOrder.rend(); ++newest) {
        QWindow *modal = *newest;
        if (!modal || !modal->isVisible() || !modal->isModal())
            continue;
        if (descendsFrom(window, modal))
            return nullptr;
        if (modal->modality() == Qt::ApplicationModal)
            return modal;
        for (const QWindow *w = window; w; w = w->parent() ? w->parent() : w->transientParent())
            if (descendsFrom(modal, w))
                return modal;
    }
    return nullptr;
}

bool acceptsFocus(const QWindow *window) {
    return !floats(window) && window->type() != Qt::SplashScreen && !(window->flags() & Qt::WindowDoesNotAcceptFocus);
}

void activate(QWindow *window) {
    const QPointer<QWindow> alive(window);
    if (!onWayland()) // where a compositor refuses a client that it has sent no input, and Qt 5 warns
        window->requestActivate();
    if (alive && QGuiApplication::focusWindow() != window)
        internals::forceActivation(window);
}

} // namespace qtpw
