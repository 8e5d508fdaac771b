#include "widgets/base/screen.h"

#include "widgets/menus/overflow.h"
#include "widgets/views/view.h"

#include "core/model/standstill.h"

#include <QDockWidget>
#include <QGraphicsProxyWidget>
#include <QGraphicsScene>
#include <QGraphicsView>
#include <QScrollBar>
#include <QSplitter>
#include <QtMath>

namespace qtpw::widgets {
namespace {

QTransform toViewport(const QWidget *window, const QGraphicsView *view) {
    return window->graphicsProxyWidget()->deviceTransform(view->viewportTransform());
}

// Moves an area into the coordinates of the widget that shows this one, and returns that; null for a real window.
QWidget *stepOut(const QWidget *widget, QRectF &area) {
    if (!widget->isWindow()) {
        area.translate(widget->pos());
        return widget->parentWidget();
    }
    QGraphicsView *view = embeddingView(widget);
    if (!view)
        return nullptr;
    area = toViewport(widget, view).mapRect(area);
    return view->viewport();
}

// How far to scroll so that a span shows in a port of this length. One that cannot fit is centred.
int shortfall(qreal from, qreal to, int length) {
    if (to - from > length)
        return from <= 0 && to >= length ? 0 : qRound((from + to - length) / 2);
    return from < 0 ? qFloor(from) : qMax(0, qCeil(to - length));
}

} // namespace

QGraphicsView *embeddingView(const QWidget *window) {
    const QGraphicsProxyWidget *proxy = window->graphicsProxyWidget();
    if (!proxy || !proxy->scene())
        return nullptr;
    const QList<QGraphicsView *> views = proxy->scene()->views();
    for (QGraphicsView *view : views) {
        if (view->isVisible())
            return view;
    }
    return views.value(0);
}

QWidget *screenWindow(const QWidget *widget) {
    const QGraphicsView *view = embeddingView(widget->window());
    return view ? screenWindow(view) : widget->window();
}

QRectF toScreen(const QWidget *widget, const QRectF &area) {
    QRectF mapped = area;
    while (const QWidget *outer = stepOut(widget, mapped))
        widget = outer;
    return mapped.translated(widget->mapToGlobal(QPoint()));
}

QPoint fromScreen(const QWidget *widget, QPointF point) {
    const QWidget *window = widget->window();
    const QGraphicsView *view = embeddingView(window);
    if (!view)
        return widget->mapFromGlobal(point.toPoint());
    return widget->mapFrom(window, toViewport(window, view).inverted().map(fromScreen(view->viewport(), point)));
}

QRectF clipped(const QWidget *widget, QRectF area) {
    for (const QWidget *outer = widget; outer; outer = stepOut(widget, area)) {
        widget = outer;
        area &= QRectF(widget->rect());
    }
    return area.isEmpty() ? QRectF() : toScreen(widget, area);
}

void scrollByPixels(QAbstractScrollArea *scroller, const QRectF &area) {
    const QSize port = scroller->viewport()->size();
    QScrollBar *across = scroller->horizontalScrollBar(), *down = scroller->verticalScrollBar();
    const int dx = shortfall(area.left(), area.right(), port.width());
    across->setValue(across->value() + (scroller->isRightToLeft() ? -dx : dx));
    down->setValue(down->value() + shortfall(area.top(), area.bottom(), port.height()));
}

bool reveal(QWidget *widget, QRectF area) {
    bool moved = false;
    for (QWidget *inner = nullptr; widget; inner = widget, widget = stepOut(widget, area)) {
        auto *scroller = qobject_cast<QAbstractScrollArea *>(widget->parentWidget());
        if (!inner || !scroller || scroller->viewport() != widget)
            continue;
        const QPointF before = toScreen(inner, {}).topLeft();
        // The scroll bars of an item view may count rows.
        if (auto *view = qobject_cast<QAbstractItemView *>(scroller))
            view->scrollTo(indexOfControl(view, inner));
        else
            scrollByPixels(scroller, area);
        const QPointF shift = toScreen(inner, {}).topLeft() - before;
        area.translate(shift);
        moved |= !shift.isNull();
    }
    return moved;
}

bool isTuckedAway(const QWidget *widget) {
    const QRect &place = widget->geometry();
    return place.right() < 0 && place.bottom() < 0 && !widget->isWindow() &&
           (qobject_cast<const QDockWidget *>(widget) || qobject_cast<QSplitter *>(widget->parentWidget()));
}

bool isShown(const QWidget *widget) {
    static Memo<QWidget, bool> parentIsShown(isShown);
    if (!widget->isWindow())
        return !isTuckedAway(widget) && (!widget->isHidden() || overflowedAction(widget)) &&
               parentIsShown(widget->parentWidget());
    if (!widget->isVisible() || !widget->testAttribute(Qt::WA_DontShowOnScreen))
        return widget->isVisible();
    const QGraphicsView *view = embeddingView(widget);
    return view && isShown(view);
}

} // namespace qtpw::widgets
