// Menus, menu bars and their entries.
#include "widgets/menus/menu.h"

#include "widgets/base/screen.h"
#include "widgets/base/widget.h"
#include "widgets/menus/overflow.h"

#include "core/model/text.h"

#include <QMenu>
#include <QMenuBar>
#include <QWidgetAction>

namespace qtpw::widgets {
namespace {

// An entry's object is its action and its part is its menu. Menus that are rebuilt each time they open reuse the
// addresses of their actions, so it is the action that a Handle must watch.
class MenuEntryAdapter : public DrawnAdapter {
    QWidget *surface(const Element &e) const override { return reinterpret_cast<QWidget *>(e.part); }
    QObject *subject(const Element &e) const override { return e.object; }
    Role role(const Element &e) const override { return as<QAction>(e)->isSeparator() ? Role::Text : Role::MenuItem; }

    bool exists(const Element &e) const override {
#if QT_VERSION_MAJOR >= 6
        return as<QAction>(e)->associatedObjects().contains(surface(e));
#else
        return as<QAction>(e)->associatedWidgets().contains(surface(e));
#endif
    }

    QString text(const Element &e, Text which) const override {
        const auto *action = as<QAction>(e);
        switch (which) {
        case Text::Own:
            return withoutMnemonic(action->text());
        case Text::ToolTip:
            // An action without a tooltip gives its text as one.
            return action->toolTip() == action->iconText() ? QString() : withoutMarkup(action->toolTip());
        case Text::Id:
            return action->objectName().isEmpty() && action->menu() ? action->menu()->objectName()
                                                                    : action->objectName();
        case Text::Type:
            return QString::fromUtf8(action->metaObject()->className());
        case Text::StatusTip:
            return action->statusTip();
        case Text::WhatsThis:
            return withoutMarkup(action->whatsThis());
        default:
            return {};
        }
    }

    States states(const Element &e) const override {
        const auto *action = as<QAction>(e);
        const auto *menu = qobject_cast<QMenu *>(surface(e));
        return DrawnAdapter::states(e) | when(!action->isVisible(), Hidden) | when(!action->isEnabled(), Disabled) |
               when(action->isCheckable(), Checkable) | when(action->isChecked(), Checked) |
               when(action->menu(), Expandable) | when(bool(submenu(e)), Expanded) |
               when(menu && menu->activeAction() == action, Focused);
    }

    QVariant value(const Element &e) const override {
        const auto *action = as<QAction>(e);
        return action->isCheckable() ? QVariant(action->isChecked()) : QVariant();
    }

    Element submenu(const Element &e) const override {
        QMenu *menu = as<QAction>(e)->menu();
        return menu && menu->isVisible() ? elementOf(menu) : Element();
    }

    QRectF area(const Element &e) const override {
        if (const auto *menu = qobject_cast<QMenu *>(surface(e)))
            return menu->actionGeometry(as<QAction>(e));
        return static_cast<QMenuBar *>(surface(e))->actionGeometry(as<QAction>(e));
    }

    Element standIn(const Element &e) const override {
        return overflowEntry(surface(e), as<QAction>(e));
    }

    Outcome prepare(const Element &e, Task &task) const override {
        const Outcome clear = DrawnAdapter::prepare(e, task);
        return clear.ok() && !standIn(e) ? openMenuBarOverflow(surface(e), as<QAction>(e), task) : clear;
    }

    bool scrollTo(const Element &e, QRectF place) const override {
        auto *menu = qobject_cast<QMenu *>(surface(e));
        const QRectF before = area(e);
        if (!menu || QRectF(menu->rect()).contains(before))
            return DrawnAdapter::scrollTo(e, place);
        // Some styles scroll a menu that is taller than the screen, and it follows its current entry.
        menu->setActiveAction(as<QAction>(e));
        return area(e) != before;
    }

    bool focus(const Element &e) const override {
        auto *menu = qobject_cast<QMenu *>(surface(e));
        if (menu)
            menu->setActiveAction(as<QAction>(e));
        return menu;
    }
};

template <Role kind>
class MenuAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return kind; }
    Element partAt(const Element &e, QPointF point) const override {
        QWidget *bar = overflowingBar(as(e));
        const Element part = childAt(bar ? elementOf(bar) : e, point);
        return part.object == bar ? e : part;
    }

    QString text(const Element &e, Text which) const override {
        if (kind == Role::Menu && which == Text::Title)
            return withoutMnemonic(as<QMenu>(e)->title());
        return WidgetAdapter::text(e, which);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        // What an overflow menu shows is already among the children of its bar.
        if (kind == Role::Menu && overflowingBar(as(e)))
            return true;
        for (QAction *action : as(e)->actions()) {
            // A separator with a text heads a section, and an action with a widget shows as that widget.
            const bool drawn = !action->text().isEmpty() || !(action->isSeparator() || hasWidget(action));
            if (drawn && (walk.hidden || action->isVisible()) && !visit(menuEntry(as(e), action)))
                return false;
        }
        return eachWidgetIn(as(e), walk, visit);
    }

    static bool hasWidget(QAction *action) { return qobject_cast<QWidgetAction *>(action); }
};

const Kind menuKind(instance<MenuAdapter<Role::Menu>>, {"QMenu"});
const Kind menuBarKind(instance<MenuAdapter<Role::MenuBar>>, {"QMenuBar"});

} // namespace

Element menuEntry(QWidget *menu, QAction *action) {
    return {&instance<MenuEntryAdapter>, action, quintptr(menu)};
}

} // namespace qtpw::widgets
