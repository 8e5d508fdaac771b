// A tray icon. The tray belongs to the desktop, so input arrives as the desktop would report it.
#include "widgets/menus/tray.h"

#include "widgets/base/widget.h"

#include "core/app/clock.h"
#include "core/serve/task.h"

#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QSystemTrayIcon>

namespace qtpw::widgets {
namespace {

class TrayAdapter : public Adapter {
    Role role(const Element &) const override { return Role::Button; }
    Element parent(const Element &) const override { return {}; }
    QWindow *window(const Element &) const override { return nullptr; }
    QRectF bounds(const Element &e) const override { return as<QSystemTrayIcon>(e)->geometry(); }
    Element cover(const Element &, QPointF) const override { return {}; }

    QString text(const Element &e, Text which) const override {
        switch (which) {
        case Text::ToolTip:
            return as<QSystemTrayIcon>(e)->toolTip();
        case Text::Id:
            return e.object->objectName();
        case Text::Type:
            return QString::fromUtf8(e.object->metaObject()->className());
        default:
            return {};
        }
    }

    States states(const Element &e) const override {
        const auto *icon = as<QSystemTrayIcon>(e);
        return when(!icon->isVisible(), Hidden) | when(icon->contextMenu(), Expandable) |
               when(bool(submenu(e)), Expanded);
    }

    Element submenu(const Element &e) const override {
        QMenu *menu = as<QSystemTrayIcon>(e)->contextMenu();
        return menu && menu->isVisible() ? elementOf(menu) : Element();
    }

    std::optional<Outcome> openMenu(const Element &e, Task &task) const override {
        task.input.then([menu = QPointer<QMenu>(as<QSystemTrayIcon>(e)->contextMenu())] {
            if (menu)
                menu->popup(QGuiApplication::primaryScreen()->availableGeometry().bottomRight());
        });
        return Outcome::done();
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        if (task.op != "click")
            return std::nullopt;
        const QCborValue pointer = task.field("pointer");
        const qint64 button = pointer[QLatin1String("button")].toInteger(Qt::LeftButton);
        const bool opens = button == Qt::RightButton;
        const QPointer<QSystemTrayIcon> icon = as<QSystemTrayIcon>(e);
        const auto report = [&](QSystemTrayIcon::ActivationReason reason) {
            task.input.then([icon, reason] {
                if (icon)
                    Q_EMIT icon->activated(reason);
            });
        };
        if (opens)
            openMenu(e, task);
        report(opens ? QSystemTrayIcon::Context : QSystemTrayIcon::Trigger);
        if (pointer[QLatin1String("count")].toInteger() == 2)
            report(QSystemTrayIcon::DoubleClick);
        return Outcome::done();
    }
};

} // namespace

bool eachTrayIcon(Visit visit) {
    QObjectList icons = objectsOfClass(QSystemTrayIcon::staticMetaObject);
    // They come in no order.
    const auto toolTip = [](const QObject *icon) { return static_cast<const QSystemTrayIcon *>(icon)->toolTip(); };
    std::sort(icons.begin(), icons.end(), [&](const QObject *a, const QObject *b) { return toolTip(a) < toolTip(b); });
    return std::all_of(icons.begin(), icons.end(), [&](QObject *icon) {
        return !static_cast<QSystemTrayIcon *>(icon)->isVisible() || visit({&instance<TrayAdapter>, icon});
    });
}

} // namespace qtpw::widgets
