// Open popups, which take all input, and the lists that drop down from combo boxes and completers.
#pragma once

#include "core/serve/outcome.h"

#include <QPointF>

class QAbstractItemView;
class QWidget;

namespace qtpw {
class Task;
}

namespace qtpw::widgets {

// The combo box or field whose drop-down list this widget is, or frames; else null.
QWidget *popupOwner(const QWidget *widget);
// The list that has dropped down from a combo box or a field; else null.
QAbstractItemView *openList(const QWidget *owner);
// Visits the rows of that list.
bool eachOption(const QWidget *owner, Walk &walk, Visit visit);

// Done when no open popup would eat the task's input for this widget.
Outcome passPopups(QWidget *widget, Task &task);
// The open popup that lies over a point of another window; else null.
QWidget *popupOver(const QWidget *window, QPointF point);
// Closes a popup, or a control's drop-down list, and all that was opened from it.
void closePopupsOf(QWidget *widget);

} // namespace qtpw::widgets
