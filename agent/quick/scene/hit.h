// What is under the pointer.
#pragma once

#include <QQuickItem>

#include <vector>

namespace qtpw::quick {

// The items at a point of the scene, topmost first, as Qt Quick would offer them a press.
std::vector<QQuickItem *> itemsAt(QQuickWindow *scene, QPointF scenePoint);
// The topmost item there that a person could mean: one that draws, in place of the MouseArea over it.
QQuickItem *itemSeenAt(QQuickWindow *scene, QPointF scenePoint);
// What would take a press meant for the target, or hides the target whole; else null.
QQuickItem *itemCovering(QQuickItem *target, QPointF scenePoint);
// Whether a MouseArea over the target holds a press that the target needed.
bool isPressHeldAbove(QQuickItem *target, QPointF scenePoint);

} // namespace qtpw::quick
