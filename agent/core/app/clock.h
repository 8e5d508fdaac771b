// Running the app's timers and animations ahead of real time.
#pragma once

class QObject;

namespace qtpw {

// Notes every object from now on, since Qt can list an object's timers but not the timers' objects.
void trackTimerOwners();
// A timer is about to fire: one that was brought forward gets its own interval back.
void noticeTimer(QObject *owner, int id);
// Gives every timer its own interval back.
void restoreTimers();

} // namespace qtpw
