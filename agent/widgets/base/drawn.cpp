#include "widgets/base/drawn.h"

#include "widgets/base/hit.h"
#include "widgets/base/screen.h"
#include "widgets/base/widget.h"
#include "widgets/graphics/item.h"
#include "widgets/menus/overflow.h"
#include "widgets/menus/popups.h"

#include "core/act/reach.h"

#include <QMdiArea>
#include <QMdiSubWindow>
#include <QScrollBar>

namespace qtpw::widgets {
namespace {

// The MDI child that holds a widget, unless that is the one in front; else null.
QMdiSubWindow *subWindowBehind(QWidget *widget) {
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        auto *child = qobject_cast<QMdiSubWindow *>(widget);
        if (child && child->mdiArea() && child->mdiArea()->currentSubWindow() != child)
            return child;
    }
    return nullptr;
}

// The widget that takes presses for this one: itself, unless it lets them through to what is behind.
QWidget *pressTaker(QWidget *widget) {
    QWidget *taker = widget;
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (widget->testAttribute(Qt::WA_TransparentForMouseEvents))
            taker = widget->parentWidget();
    }
    return taker;
}

// Steps a scroll bar, which may count rows, until an element has come about so far. Says whether it moved.
bool stepBar(const Element &e, QScrollBar *bar, qreal distance, qreal slack) {
    const bool across = bar->orientation() == Qt::Horizontal;
    const int step = ((distance > 0) != (across && bar->isRightToLeft()) ? 1 : -1) * qMax(1, bar->singleStep());
    const QPointF start = e->bounds(e).topLeft();
    const Handle held(e);
    qreal come = 0;
    while (come + slack < qAbs(distance)) {
        const int before = bar->value();
        bar->setValue(before + step);
        if (!held.get())
            return true;
        const qreal now = (e->bounds(e).topLeft() - start).manhattanLength();
        if (now <= come) {
            bar->setValue(before);
            break;
        }
        come = now;
    }
    return come > 0;
}

} // namespace

States DrawnAdapter::states(const Element &e) const {
    const QWidget *widget = surface(e);
    return when(!isShown(widget), Hidden) | when(!widget->isEnabled(), Disabled);
}

Element DrawnAdapter::parent(const Element &e) const {
    return elementOf(surface(e));
}

QWindow *DrawnAdapter::window(const Element &e) const {
    const Element entry = standIn(e);
    return entry ? entry->window(entry) : screenWindow(surface(e))->windowHandle();
}

QRectF DrawnAdapter::bounds(const Element &e) const {
    const Element entry = standIn(e);
    return entry ? entry->bounds(entry) : toScreen(surface(e), area(e));
}

QRectF DrawnAdapter::visibleBounds(const Element &e) const {
    const Element entry = standIn(e);
    return entry ? entry->visibleBounds(entry) : clipped(surface(e), area(e));
}

QRectF DrawnAdapter::target(const Element &e, Aim aim) const {
    const Element entry = standIn(e);
    return entry ? entry->target(entry, aim) : toScreen(surface(e), aimedArea(e, aim));
}

Element DrawnAdapter::cover(const Element &e, QPointF point) const {
    if (const Element entry = standIn(e))
        return entry->cover(entry, point);
    QWidget *taker = pressTaker(surface(e));
    if (QWidget *popup = popupOver(screenWindow(taker), point))
        return elementOf(popup);
    if (const Element item = proxyItemOf(taker->window())) {
        if (const Element above = item->cover(item, point))
            return above;
    }
    QWidget *hit = widgetAt(taker->window(), point);
    return hit == taker || taker->isAncestorOf(hit) ? Element() : elementOf(hit);
}

Outcome DrawnAdapter::prepare(const Element &e, Task &task) const {
    if (const Element entry = standIn(e))
        return entry->prepare(entry, task);
    QWidget *widget = surface(e);
    if (const Outcome popups = passPopups(widget, task); !popups.ok())
        return popups;
    // It comes to the front as a window does. A drag may need two at once, so there only a covered one moves.
    const QPointer<QMdiSubWindow> child = subWindowBehind(widget);
    if (!child || !child->isEnabled() || (task.op == "drag" && !cover(e, visibleBounds(e).center())))
        return openToolBarOverflow(widget, task);
    task.input.then([child] {
        if (child && child->mdiArea())
            child->mdiArea()->setActiveSubWindow(child);
    });
    return Outcome::again();
}

bool DrawnAdapter::scrollTo(const Element &e, QRectF area) const {
    QWidget *widget = surface(e);
    return !standIn(e) && reveal(widget, QRectF(fromScreen(widget, area.topLeft()), area.size()));
}

bool DrawnAdapter::scrollClear(const Element &e, QRectF area, const Element &cover) const {
    const auto *above = qobject_cast<QWidget *>(cover.object);
    for (QWidget *widget = surface(e); !standIn(e) && !widget->isWindow();) {
        auto *scroller = qobject_cast<QAbstractScrollArea *>(widget = widget->parentWidget());
        if (!scroller)
            continue;
        if (above == scroller || scroller->viewport()->isAncestorOf(above))
            return false; // the cover would come along
        const QPointF off = distanceToClear(area, clipped(scroller, scroller->rect()), cover->bounds(cover));
        if (stepBar(e, scroller->horizontalScrollBar(), off.x(), area.width() / 2) ||
            stepBar(e, scroller->verticalScrollBar(), off.y(), area.height() / 2))
            return true;
    }
    return false;
}

bool DrawnAdapter::focus(const Element &e) const {
    const Element whole = elementOf(surface(e));
    return whole->focus(whole);
}

} // namespace qtpw::widgets
