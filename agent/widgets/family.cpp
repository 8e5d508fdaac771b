// The widgets module's entry.
#include "core/model/family.h"

#include "widgets/base/buddies.h"
#include "widgets/base/screen.h"
#include "widgets/base/widget.h"
#include "widgets/controls/host.h"
#include "widgets/menus/popups.h"
#include "widgets/menus/tray.h"

#include <QApplication>
#include <QWindow>

namespace qtpw::widgets {
namespace {

QWidget *widgetOfWindow(const QWindow *window) {
    return window->handle() && window->inherits("QWidgetWindow") ? QWidget::find(window->winId()) : nullptr;
}

bool isRootWidget(const QWidget *widget) {
    return widget->isWindow() && widget->windowType() != Qt::Desktop && !widget->graphicsProxyWidget() &&
           !popupOwner(widget);
}

class WidgetFamily : public Family {
    bool roots(Walk &walk, Visit visit) const override {
        // QApplication::topLevelWidgets looks at every widget, and its order is random. This list is newest first.
        const QWindowList windows = QGuiApplication::allWindows();
        for (auto it = windows.crbegin(); it != windows.crend(); ++it) {
            QWidget *widget = widgetOfWindow(*it);
            if (widget && isRootWidget(widget) && isShown(widget) && !visit({adapterFor(widget), widget}))
                return false;
        }
        for (QWidget *widget : walk.hidden ? QApplication::topLevelWidgets() : QWidgetList()) {
            if (isRootWidget(widget) && !isShown(widget) && !visit({adapterFor(widget), widget}))
                return false;
        }
        return true;
    }

    bool trays(Visit visit) const override { return eachTrayIcon(visit); }

    Element elementFor(QObject *object) const override {
        if (const auto *window = qobject_cast<QWindow *>(object))
            return elementOf(widgetOfWindow(window));
        return elementOf(qobject_cast<QWidget *>(object));
    }

    Element elementAt(QWindow *window, QPointF point) const override {
        QWidget *widget = widgetOfWindow(window);
        return widget ? innermostAt(widget, point) : Element();
    }

    Element hostOf(QWindow *window) const override { return elementOf(hostWidgetOf(window)); }

    QWindow *keyboardGrabber() const override {
        const QWidget *popup = QApplication::activePopupWidget();
        return popup ? popup->windowHandle() : nullptr;
    }

    void settle() override { forgetTiedLabels(); }
};

} // namespace
} // namespace qtpw::widgets

extern "C" Q_DECL_EXPORT qtpw::Family *qtpw_family() {
    static qtpw::widgets::WidgetFamily family;
    return &family;
}
