// Popups, dialogs, drawers, menus and tooltips. A popup is no item: its QQuickPopupItem stands for it in the tree.
#pragma once

#include "core/serve/outcome.h"

#include <QQuickItem>

#include <vector>

namespace qtpw::quick {

// The popup that an item shows; else null.
QObject *popupOf(const QQuickItem *item);
// The item that shows a popup, open or closed.
QQuickItem *itemOfPopup(const QObject *popup);
// Since Qt 6.8 a popup may have a window to itself. That window is no element, and the popup stands in the tree as
// if it were in the window that it opened from, which is its home.
QQuickItem *popupFilling(const QQuickWindow *scene);
QQuickWindow *homeOf(QQuickWindow *scene);
// The items of a window's open popups, lowest first; with `hidden`, those of the closed ones before them.
std::vector<QQuickItem *> popupsIn(QQuickWindow *scene, bool hidden = false);

// The combo box whose list this popup item is; else null.
QQuickItem *comboBoxOf(const QQuickItem *popupItem);
// The combo box in whose popup the item is; else null.
QQuickItem *comboBoxAbove(const QQuickItem *item);
// The item of the open popup or menu of a combo box, a menu entry or a button; else null.
QQuickItem *openedBy(const QQuickItem *control);

bool isUnderToolTip(const QQuickItem *item);
// Names the popup that keeps input from the item, if one does.
Outcome clearOfPopups(const QQuickItem *item);

} // namespace qtpw::quick
