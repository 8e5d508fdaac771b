// Where items are on the screen, and whether they show.
#pragma once

#include "core/model/element.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace qtpw::quick {

// The item's window; for what is in a closed popup, the window that it would open in.
QQuickWindow *sceneOf(const QQuickItem *item);
// The window that takes a scene's input: for a QQuickWidget, that of the widget.
QWindow *inputWindowOf(QQuickWindow *scene);
// The element that shows a scene inside another window; else null.
Element hostOfScene(QQuickWindow *scene);
// The top left corner of a scene, on the screen.
QPointF originOf(QQuickWindow *scene);
// The part of the screen in which a scene shows.
QRectF visibleBoundsOf(QQuickWindow *scene);

// Runs the layout that a scene would do before its next frame.
void layOut(QQuickWindow *scene);

QRectF onScreen(const QQuickItem *item, const QRectF &area);
QRectF boundsOf(const QQuickItem *item);
// What is left of an area of the screen inside everything that clips the item.
QRectF clippedAbove(const QQuickItem *item, QRectF area);

// Whether the item shows, given that its parent does.
bool showsItself(const QQuickItem *item);
// Whether a page of a StackView is on its way out. It counts as hidden, or it would be the twin of the next page.
bool isLeaving(const QQuickItem *page);
// Hidden and Disabled, as they follow from the item and everything above it.
States inheritedStates(const QQuickItem *item);
States inheritedStates(QQuickWindow *scene);

} // namespace qtpw::quick
