#include "widgets/menus/popups.h"

#include "widgets/base/widget.h"
#include "widgets/menus/overflow.h"
#include "widgets/views/view.h"

#include "core/serve/task.h"

#include <QApplication>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace qtpw::widgets {
namespace {

// QCompleter::popup would create the popup, so the way leads from the popup to the completer, which owns its model.
QCompleter *completerOf(const QWidget *popup) {
    const auto *list = qobject_cast<const QAbstractItemView *>(popup);
    return list && list->model() ? qobject_cast<QCompleter *>(list->model()->parent()) : nullptr;
}

bool usesOnlyKeys(const Task &task) {
    return task.op == "press" || task.op == "type" || task.op == "compose" || task.op == "fill" || task.op == "focus";
}

} // namespace

QWidget *popupOwner(const QWidget *widget) {
    const QWidget *popup = widget->window();
    if (popup->windowType() != Qt::Popup)
        return nullptr;
    if (const QCompleter *completer = completerOf(popup))
        return completer->widget();
    return popup->inherits("QComboBoxPrivateContainer") ? popup->parentWidget() : nullptr;
}

QAbstractItemView *openList(const QWidget *owner) {
    if (const auto *combo = qobject_cast<const QComboBox *>(owner)) {
        // QComboBox::view would create the list.
        for (const QObject *child : combo->children()) {
            const auto *frame = qobject_cast<const QWidget *>(child);
            if (frame && frame->isVisible() && frame->inherits("QComboBoxPrivateContainer"))
                return combo->view();
        }
    }
    QWidget *popup = QApplication::activePopupWidget();
    const QCompleter *completer = completerOf(popup);
    return completer && elementOf(completer->widget()).object == owner ? static_cast<QAbstractItemView *>(popup)
                                                                       : nullptr;
}

bool eachOption(const QWidget *owner, Walk &walk, Visit visit) {
    QAbstractItemView *list = openList(owner);
    return !list || eachEntry(list, list->rootIndex(), walk, visit);
}

Outcome passPopups(QWidget *widget, Task &task) {
    QWidget *popup = QApplication::activePopupWidget();
    const QWidget *window = widget->window();
    // A submenu hands the pointer on to the menus above it.
    if (!popup || popup == window || (qobject_cast<QMenu *>(popup) && qobject_cast<const QMenu *>(window)))
        return Outcome::done();
    if (elementOf(popup) == elementOf(widget) && usesOnlyKeys(task))
        return Outcome::done();
    // Suggestions come unasked, and a person just goes on elsewhere.
    if (completerOf(popup)) {
        task.input.then([list = QPointer<QWidget>(popup)] {
            if (list)
                list->hide();
        });
        return Outcome::again();
    }
    return Outcome::wait(Reason::PopupOpen, elementOf(popup));
}

QWidget *popupOver(const QWidget *window, QPointF point) {
    QWidget *popup = QApplication::activePopupWidget();
    return popup && popup != window && popup->geometry().contains(point.toPoint()) ? popup : nullptr;
}

void closePopupsOf(QWidget *widget) {
    if (auto *combo = qobject_cast<QComboBox *>(widget))
        combo->hidePopup();
    if (QAbstractItemView *list = openList(widget))
        list->window()->hide();
    const QPointer<QWidget> last = widget->windowType() == Qt::Popup ? widget : nullptr;
    while ((last && last->isVisible()) || overflowingBar(QApplication::activePopupWidget())) {
        QWidget *top = QApplication::activePopupWidget();
        if (!top || !top->close())
            break;
    }
    // A menu bar stays in keyboard mode, with the focus, once its menu has closed.
    auto *bar = qobject_cast<QMenuBar *>(QApplication::focusWidget());
    if (bar && !QApplication::activePopupWidget()) {
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
        QCoreApplication::sendEvent(bar, &escape);
    }
}

} // namespace qtpw::widgets
