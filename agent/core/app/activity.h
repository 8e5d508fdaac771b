// What the agent learns from watching the app's events.
#pragma once

#include "core/api.h"

class QObject;

namespace qtpw {

// Microseconds on a monotonic clock.
QTPW_API qint64 now();
// The parent of the agent's own objects, whose events do not count as the app's.
QTPW_API QObject &agentObjects();

// The agent's hooks are in the app from the first hold until the last release.
void holdHooks();
void releaseHooks();

// How many events the app has had.
QTPW_API quint64 eventCount();
// How many of them were timers or frames, which is what moves things.
QTPW_API quint64 tickCount();
// How many of them may have changed what a person sees, and how many showed something.
quint64 paintCount();
QTPW_API quint64 showCount();
// Whether anything at all may be moving: an animation runs, or a timer has just moved a widget.
QTPW_API bool mayBeMoving();

} // namespace qtpw
