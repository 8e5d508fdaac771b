// A tray icon. The tray belongs to the desktop, so input arrives as the desktop would report it.
#include "widgets/menus/tray.h"

#include "widgets/base/widget.h"

#include "core/serve/task.h"

#include <QApplication>
#include <QMenu>
#include <QScreen>
#include <QSystemTrayIcon>

namespace qtpw::widgets {
namespace {

QList<QPointer<QSystemTrayIcon>> knownIcons;

void noteIcon(QSystemTrayIcon *icon) {
    if (icon && !knownIcons.contains(icon))
        knownIcons.append(icon);
}

// An icon that is shown where there is no tray gives itself a child, which waits for one.
class TrayWatcher : public QObject {
    bool eventFilter(QObject *receiver, QEvent *event) override {
        if (event->type() == QEvent::ChildAdded)
            noteIcon(qobject_cast<QSystemTrayIcon *>(receiver));
        return false;
    }
};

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

    void expand(const Element &e) const override {
        if (QMenu *menu = as<QSystemTrayIcon>(e)->contextMenu())
            menu->popup(QGuiApplication::primaryScreen()->availableGeometry().bottomRight());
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
            task.input.then([held = Handle(e)] {
                if (const Element tray = held.get())
                    tray->expand(tray);
            });
        report(opens ? QSystemTrayIcon::Context : QSystemTrayIcon::Trigger);
        if (pointer[QLatin1String("count")].toInteger() == 2)
            report(QSystemTrayIcon::DoubleClick);
        return Outcome::done();
    }
};

} // namespace

void watchTrayIcons() {
    auto *watcher = new TrayWatcher;
    watcher->setParent(qApp);
    qApp->installEventFilter(watcher);
}

bool eachTrayIcon(Visit visit) {
    // Those from before the agent came are found if they have a parent.
    QObjectList owners{qApp};
    for (QWidget *window : QApplication::topLevelWidgets())
        owners.append(window);
    for (const QObject *owner : owners) {
        for (QSystemTrayIcon *icon : owner->findChildren<QSystemTrayIcon *>())
            noteIcon(icon);
    }
    knownIcons.removeAll(nullptr);
    for (QSystemTrayIcon *icon : knownIcons) {
        if (icon->isVisible() && !visit({&instance<TrayAdapter>, icon}))
            return false;
    }
    return true;
}

} // namespace qtpw::widgets
