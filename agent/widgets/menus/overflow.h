// What does not fit in a toolbar or a menu bar. It counts as shown, like a row that is scrolled out of view.
#pragma once

#include "core/serve/outcome.h"

class QAction;
class QWidget;

namespace qtpw {
class Task;
}

namespace qtpw::widgets {

// The action of a widget that its toolbar has hidden for lack of room; else null.
QAction *overflowedAction(const QWidget *widget);
// The entry for an action in a bar's overflow menu, while that is open; else null.
Element overflowEntry(const QWidget *bar, QAction *action);
// The bar whose overflow menu this is; else null.
QWidget *overflowingBar(const QWidget *popup);

// These are done when there is nothing to open; else they click the bar's extension button.
Outcome openToolBarOverflow(const QWidget *widget, Task &task);
Outcome openMenuBarOverflow(const QWidget *bar, QAction *action, Task &task);

} // namespace qtpw::widgets
