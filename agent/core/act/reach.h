// The checks before input, and the actions that families build their own from.
#pragma once

#include "core/serve/task.h"

namespace qtpw {

// How far a viewport must scroll, along either axis, to bring an area to the middle of the room beside a cover.
QTPW_API QPointF distanceToClear(const QRectF &area, const QRectF &port, const QRectF &cover);
// Activates a window, as a click on it would, and says whether it did. Once a task is enough: a window may refuse.
bool activateOnce(QWindow *window, Task &task);
// Done once a person could use the element: shown, enabled, not blocked, and prepared by its adapter.
QTPW_API Outcome usable(const Element &e, Task &task);
// Done, with the spot, once the element is also scrolled in, still, in an active window and really under the pointer.
// `at` picks a point, from the top left of its bounds.
QTPW_API Outcome reach(const Element &e, Task &task, Spot &spot, Aim aim = Aim::Body, std::optional<QPointF> at = {});
// Done once the pointer is at the spot. Moving there can bring up something that covers it, so it takes another look.
QTPW_API Outcome hoverFirst(const Spot &spot, Task &task);
// Reaches the element and queues a click on it.
QTPW_API Outcome click(const Element &e, Task &task, Aim aim = Aim::Body, int count = 1);
// Done once the element is usable and has the keyboard focus.
QTPW_API Outcome takeFocus(const Element &e, Task &task);
// The same, for a field that takes text now.
QTPW_API Outcome focusField(const Element &e, Task &task);
// Focuses an editable element, queues replacing its text, and answers with what the field then holds.
QTPW_API Outcome fill(const Element &e, Task &task, const QString &text);

} // namespace qtpw
