// Running the app's timers and animations ahead of real time.
#pragma once

#include "core/api.h"

#include <QObject>

namespace qtpw {

// Notes every object from now on, since Qt can list an object's timers but not the timers' objects.
void trackTimerOwners();
// The objects of a class in the GUI thread. In an app that was attached to, only those below a window or the app.
QTPW_API QObjectList objectsOfClass(const QMetaObject &type);
// A timer is about to fire: one that was brought forward gets its own interval back.
void noticeTimer(QObject *owner, int id);
// Gives every timer its own interval back.
void restoreTimers();

} // namespace qtpw
