#include "widgets/menus/overflow.h"

#include "widgets/base/widget.h"
#include "widgets/menus/menu.h"

#include "core/act/reach.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace qtpw::widgets {
namespace {

// The button at the end of a bar that is too short; else null.
QToolButton *extensionOf(const QWidget *bar) {
    const QString name = qobject_cast<const QToolBar *>(bar) ? QStringLiteral("qt_toolbar_ext_button")
                                                             : QStringLiteral("qt_menubar_ext_button");
    auto *button = bar->findChild<QToolButton *>(name, Qt::FindDirectChildrenOnly);
    return button && button->isVisible() ? button : nullptr;
}

// In a main window the button unfolds its toolbar. Anywhere else it has a menu.
QMenu *overflowMenuWith(const QWidget *bar, QAction *action) {
    const QToolButton *button = extensionOf(bar);
    return button && button->menu() && button->menu()->actions().contains(action) ? button->menu() : nullptr;
}

Outcome clickExtension(const QWidget *bar, Task &task) {
    QToolButton *button = extensionOf(bar);
    if (button->isChecked())
        return Outcome::wait(Reason::Moving);
    const Outcome clicked = click(elementOf(button), task);
    return clicked.ok() ? Outcome::again() : clicked;
}

} // namespace

QAction *overflowedAction(const QWidget *widget) {
    const auto *bar = widget->isHidden() ? qobject_cast<QToolBar *>(widget->parentWidget()) : nullptr;
    if (!bar || !extensionOf(bar))
        return nullptr;
    for (QAction *action : bar->actions()) {
        if (bar->widgetForAction(action) == widget)
            return action->isVisible() && (!extensionOf(bar)->menu() || overflowMenuWith(bar, action)) ? action
                                                                                                       : nullptr;
    }
    return nullptr;
}

Element overflowEntry(const QWidget *bar, QAction *action) {
    QMenu *menu = action ? overflowMenuWith(bar, action) : nullptr;
    return menu && menu->isVisible() ? menuEntry(menu, action) : Element();
}

QWidget *overflowingBar(const QWidget *popup) {
    QWidget *bar = popup ? popup->parentWidget() : nullptr;
    if (qobject_cast<QToolButton *>(bar))
        bar = bar->parentWidget();
    const QToolButton *button = bar ? extensionOf(bar) : nullptr;
    return button && button->menu() == popup ? bar : nullptr;
}

Outcome openToolBarOverflow(const QWidget *widget, Task &task) {
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (overflowedAction(widget))
            return clickExtension(widget->parentWidget(), task);
    }
    return Outcome::done();
}

Outcome openMenuBarOverflow(const QWidget *bar, QAction *action, Task &task) {
    return overflowMenuWith(bar, action) ? clickExtension(bar, task) : Outcome::done();
}

} // namespace qtpw::widgets
