// The order of the app's windows, modality, and the window manager's job where there is none.
#pragma once

#include "core/api.h"

#include <QPointF>

#include <vector>

class QEvent;
class QWindow;

namespace qtpw {

// Starts to keep track, with the windows that are already there.
void adoptWindows();
// From now on, gives the focus to new windows and hands it back when one closes.
void manageWindows();
// Says whether the event calls for tendWindows.
bool noticeForWindows(QWindow *window, QEvent *event);
// Moves the focus if that is due, and says whether it did.
bool tendWindows();

// Lower for a window that was shown earlier; highest for one that never was.
int showOrder(QWindow *window);
// The visible top-level windows, from the bottom up.
QTPW_API std::vector<QWindow *> stackedWindows();
QTPW_API QWindow *topWindowAt(QPointF point);
QTPW_API QWindow *topLevelOf(QWindow *window);
// The modal window that keeps input from this one; else null.
QTPW_API QWindow *blockerOf(QWindow *window);
// False for popups, tooltips and splash screens, which never become active.
QTPW_API bool acceptsFocus(const QWindow *window);
QTPW_API void activate(QWindow *window);

} // namespace qtpw
