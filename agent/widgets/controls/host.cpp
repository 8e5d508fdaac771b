#include "widgets/controls/host.h"

#include "widgets/base/widget.h"

#include "core/app/private.h"
#include "core/model/family.h"

#include <QApplication>
#include <QWindow>

namespace qtpw::widgets {
namespace {

QWindow *hostedWindow(QWidget *host) {
    if (host->inherits("QQuickWidget"))
        return internals::quickWindowOf(host);
    // A container does not tell its window, but keeps it exactly over itself, as a child of the nearest native window.
    const QWidget *native = host->windowHandle() ? host : host->window();
    if (!native->windowHandle())
        return nullptr;
    const QRect place(host->mapTo(native, QPoint()), host->size());
    for (QWindow *window : native->windowHandle()->findChildren<QWindow *>(QString(), Qt::FindDirectChildrenOnly)) {
        if (!window->inherits("QWidgetWindow") && window->geometry() == place &&
            window->isVisible() == host->isVisible())
            return window;
    }
    return nullptr;
}

class HostAdapter : public WidgetAdapter {
    bool children(const Element &e, Walk &walk, Visit visit) const override {
        QWindow *window = hostedWindow(as(e));
        const Element content = window ? elementFor(window) : Element();
        return (!content || visit(content)) && eachWidgetIn(as(e), walk, visit);
    }

    Element partAt(const Element &e, QPointF point) const override {
        QWindow *window = hostedWindow(as(e));
        const Element inner = window ? elementAt(window, point) : Element();
        return inner ? inner : e;
    }
};

const Kind hostKind(instance<HostAdapter>, {"QQuickWidget", "QWindowContainer"});

} // namespace

QWidget *hostWidgetOf(QWindow *window) {
    // A QQuickWidget's window has no counterpart in the platform.
    if (window->handle() && !window->parent())
        return nullptr;
    static QPointer<QWidget> latest;
    if (latest && hostedWindow(latest) == window)
        return latest;
    for (QWidget *widget : QApplication::allWidgets()) {
        if (adapterFor(widget) == &instance<HostAdapter> && hostedWindow(widget) == window)
            return latest = widget;
    }
    return nullptr;
}

} // namespace qtpw::widgets
