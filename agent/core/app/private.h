// The few private entry points of Qt that the agent uses. All are looked up at run time, so that one build serves
// every later minor version.
#pragma once

#include "core/api.h"

class QAnimationDriver;
class QObject;
class QWindow;

namespace qtpw::internals {

// Runs a QQuickWindow's pending layout without drawing a frame; false where this Qt does not allow it.
QTPW_API bool polishItems(QWindow *quickWindow);
// The offscreen window of a QQuickWidget, whose library the agent does not link.
QTPW_API QWindow *quickWindowOf(QObject *quickWidget);

// Makes a window the active one at once, whatever a window manager thinks.
void forceActivation(QWindow *window);
// The driver of this thread's animations; null where this Qt does not tell.
QAnimationDriver *animationDriver();
// Whether the app, or Qt Quick's threaded render loop, installed that driver.
bool isCustomDriver(QAnimationDriver *driver);
// Makes QDrag work on the offscreen platform, which drops each drag silently.
bool enableOffscreenDrag();
// Sets the size of Qt 5's offscreen screen, which has no setting for it.
bool resizeScreen(int width, int height);

} // namespace qtpw::internals
