// How a scene's items make a tree of elements. Items that only Qt's plumbing needs are passed through, and a control's
// own label is a part of the control.
#pragma once

#include "quick/qml/types.h"

#include <QQuickWindow>

namespace qtpw::quick {

// The element that an item is, or is a part of.
Element elementOf(QQuickItem *item);
// The element above the one that an item is.
Element elementAbove(QQuickItem *item);
// The item as an element of its own, be it a view's delegate or not.
Element plainElement(QQuickItem *item, const Type &type);
Element windowElement(QQuickWindow *scene);

// Visits the elements below an item, but for the rows of a view.
bool eachItemBelow(QQuickItem *item, const Type &type, Walk &walk, Visit visit);
// Visits the elements below a window: its items, then its popups other than menus and the lists of combo boxes.
bool eachItemBelow(QQuickWindow *scene, Walk &walk, Visit visit);
// Visits an item's element, if the walk wants it.
bool visitItem(QQuickItem *item, Walk &walk, Visit visit);

// The Container or Menu whose `count` and `itemAt` list this item's entries; else null.
QObject *containerOf(const QQuickItem *item);
// Whether it is a view whose rows are elements. The list inside a tab bar or a menu is not.
bool hasRows(const QQuickItem *item);

} // namespace qtpw::quick
