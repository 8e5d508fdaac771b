// The few private entry points of Qt that the agent uses. All are looked up at run time, so that one build serves
// every later minor version.
#pragma once

#include "core/api.h"

class QAnimationDriver;
class QBackingStore;
class QEvent;
class QImage;
class QObject;
class QRect;
class QPoint;
class QRect;
class QScreen;
class QUrl;
class QWindow;

namespace qtpw::internals {

// Runs a QQuickWindow's pending layout without drawing a frame; false where this Qt does not allow it.
QTPW_API bool polishItems(QWindow *quickWindow);
// Whether a view keeps a QQuickItem from being drawn and from input, as it does with delegates that are pooled or
// outside its viewport. Such an item still calls itself visible, and may stand where it was last used.
QTPW_API bool isCulled(const QObject *quickItem);
// Lets isCulled find its flag, by trying it on an item that is in no scene.
QTPW_API void learnCulledFlag(QObject *spareItem);
// The offscreen window of a QQuickWidget, whose library the agent does not link.
QTPW_API QWindow *quickWindowOf(QObject *quickWidget);

// Whether a window has asked for an UpdateRequest that it has not had yet.
bool awaitsUpdate(QWindow *window);
// The pixels of a backing store, without a copy; null where they cannot be had.
QTPW_API QImage backingImage(QBackingStore *store);
// The same for the store that a window has got since trackBackingStores. Qt Quick does not tell its own.
QTPW_API QImage backingImage(QWindow *window);
bool trackBackingStores();
// The part of such an image that has been painted or scrolled since `mark`, which is then moved on. All of any other.
QRect damageSince(QWindow *window, const QImage &image, quint64 &mark);

// Delivers an event as one that came from the platform.
bool sendSpontaneous(QObject *receiver, QEvent *event);
// Makes QCursor::pos report this point, in device pixels, without moving the real pointer.
void overrideCursorPos(QScreen *screen, QPoint position);
void restoreCursorPos();
// Makes a window the active one at once, whatever a window manager thinks.
void forceActivation(QWindow *window);
// Leaves forceActivation as the only way in which the active window changes.
void ignorePlatformActivation();
// Has Qt's Wayland client take the last input to have come from the compositor, to this window.
void noteWaylandInput(QWindow *window);
// Waits until the Wayland compositor has answered all that the app has sent.
void awaitCompositor();
// The driver of this thread's animations; null where this Qt does not tell.
QAnimationDriver *animationDriver();
// Whether the app, or Qt Quick's threaded render loop, installed that driver.
bool isCustomDriver(QAnimationDriver *driver);
// Makes QDrag work on the offscreen platform, which drops each drag silently.
bool enableOffscreenDrag();
// Keeps the offscreen platform from activating a popup whenever it is shown, as it does with all but tooltips.
void showInactive(QWindow *popup);
// Gives the app a clipboard that no other process shares.
bool usePrivateClipboard();
// Gives the app a tray that shows nothing, since tray apps refuse to start without one.
bool usePrivateTray();
// Sends the links and documents that the app asks the desktop to open to this function.
bool interceptUrls(void (*open)(const QUrl &));
// Calls these as any QObject is created or destroyed, on its thread.
bool hookObjects(void (*created)(QObject *), void (*destroyed)(QObject *));
// Sets the size of the offscreen screen, where no file could tell Qt.
bool resizeScreen(int width, int height);
// The geometry of a window as the offscreen platform holds it, unscaled; invalid where this Qt does not tell.
QRect platformGeometry(QWindow *window);

} // namespace qtpw::internals
