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

// The extension button that was last clicked. A toolbar stays unfolded, over its neighbours, for a while.
QPointer<QToolButton> lastExtension;

Outcome clickExtension(QToolButton *button, Task &task) {
    lastExtension = button;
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
    if (lastExtension && lastExtension->isChecked() && lastExtension->window() == widget->window() &&
        !lastExtension->parentWidget()->isAncestorOf(widget))
        return clickExtension(lastExtension, task);
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (!overflowedAction(widget))
            continue;
        QToolButton *button = extensionOf(widget->parentWidget());
        return button->isChecked() ? Outcome::wait(Reason::Moving) : clickExtension(button, task);
    }
    return Outcome::done();
}

Outcome openMenuBarOverflow(const QWidget *bar, QAction *action, Task &task) {
    return overflowMenuWith(bar, action) ? clickExtension(extensionOf(bar), task) : Outcome::done();
}

} // namespace qtpw::widgets
