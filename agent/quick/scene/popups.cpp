#include "quick/scene/popups.h"

#include "quick/items/tree.h"
#include "quick/qml/types.h"
#include "quick/scene/geometry.h"

#include <QGuiApplication>
#include <QQuickWindow>

#include <algorithm>

namespace qtpw::quick {
namespace {

bool isInMenus(const QQuickItem *item) {
    for (; item; item = item->parentItem()) {
        if (kindOf(item) == Kind::MenuBar || kindOf(popupOf(item)) == Kind::Menu)
            return true;
    }
    return false;
}

void addOpenPopups(const QQuickWindow *scene, std::vector<QQuickItem *> &popups) {
    const size_t first = popups.size();
    for (QQuickItem *top : scene->contentItem()->childItems()) {
        if (top->z() <= 0 || kindOf(top) != Kind::Overlay)
            continue;
        for (QQuickItem *item : top->childItems()) {
            if (kindOf(item) == Kind::PopupItem && item->isVisible())
                popups.push_back(item);
        }
    }
    std::stable_sort(popups.begin() + first, popups.end(), [](auto *a, auto *b) { return a->z() < b->z(); });
    const QWindowList windows = QGuiApplication::allWindows(); // newest first
    for (auto window = windows.rbegin(); window != windows.rend(); ++window) {
        const auto *own = (*window)->transientParent() == scene ? qobject_cast<QQuickWindow *>(*window) : nullptr;
        if (QQuickItem *item = popupFilling(own); item && item->isVisible()) {
            popups.push_back(item);
            addOpenPopups(own, popups);
        }
    }
}

} // namespace

QObject *popupOf(const QQuickItem *item) {
    return kindOf(item) == Kind::PopupItem ? item->parent() : nullptr;
}

QQuickItem *itemOfPopup(const QObject *popup) {
    return popup ? static_cast<QQuickItem *>(attached(popup, Kind::PopupItem)) : nullptr;
}

QQuickItem *popupFilling(const QQuickWindow *scene) {
    if (!scene || kindOf(scene) != Kind::PopupWindow)
        return nullptr;
    for (QQuickItem *item : scene->contentItem()->childItems()) {
        if (kindOf(item) == Kind::PopupItem)
            return item;
    }
    return nullptr;
}

QQuickWindow *homeOf(QQuickWindow *scene) {
    while (kindOf(scene) == Kind::PopupWindow && qobject_cast<QQuickWindow *>(scene->transientParent()))
        scene = static_cast<QQuickWindow *>(scene->transientParent());
    return scene;
}

std::vector<QQuickItem *> popupsIn(QQuickWindow *scene, bool hidden) {
    scene = homeOf(scene);
    std::vector<QQuickItem *> popups;
    if (hidden) {
        for (QQuickItem *item : scene->findChildren<QQuickItem *>()) {
            if (kindOf(item) == Kind::PopupItem && !item->isVisible() && homeOf(sceneOf(item)) == scene)
                popups.push_back(item);
        }
    }
    addOpenPopups(scene, popups);
    return popups;
}

QQuickItem *comboBoxOf(const QQuickItem *popupItem) {
    const QObject *popup = popupOf(popupItem);
    // Reading a combo box's popup creates it, so that comes last.
    QQuickItem *owner = kindOf(popup) == Kind::Popup ? qobject_cast<QQuickItem *>(popup->parent()) : nullptr;
    return kindOf(owner) == Kind::ComboBox && objectIn(owner, "popup") == popup ? owner : nullptr;
}

QQuickItem *comboBoxAbove(const QQuickItem *item) {
    while (item && kindOf(item) != Kind::PopupItem)
        item = item->parentItem();
    return item ? comboBoxOf(item) : nullptr;
}

QQuickItem *openedBy(const QQuickItem *control) {
    const Kind kind = kindOf(control);
    if (kind == Kind::MenuItem || kind == Kind::MenuBarItem) {
        const QObject *menu = objectIn(control, kind == Kind::MenuItem ? "subMenu" : "menu");
        return flag(menu, "visible") ? itemOfPopup(menu) : nullptr;
    }
    if (kind != Kind::ComboBox) {
        const QObject *menu = attached(control, Kind::Menu);
        return flag(menu, "visible") ? itemOfPopup(menu) : nullptr;
    }
    if (control->window()) {
        for (QQuickItem *item : popupsIn(control->window())) {
            if (comboBoxOf(item) == control)
                return item;
        }
    }
    return nullptr;
}

bool isUnderToolTip(const QQuickItem *item) {
    const std::vector<QQuickItem *> popups = popupsIn(item->window());
    return std::any_of(popups.begin(), popups.end(), [&](const QQuickItem *tip) {
        return kindOf(popupOf(tip)) == Kind::ToolTip && boundsOf(tip).contains(boundsOf(item).center());
    });
}

Outcome clearOfPopups(const QQuickItem *item) {
    const std::vector<QQuickItem *> popups = popupsIn(item->window());
    for (auto above = popups.rbegin(); above != popups.rend(); ++above) {
        QQuickItem *popupItem = *above;
        if (popupItem == item || popupItem->isAncestorOf(item))
            break;
        const QObject *popup = popupOf(popupItem);
        const bool menu = kindOf(popup) == Kind::Menu;
        const QQuickItem *comboBox = comboBoxOf(popupItem);
        if ((menu && isInMenus(item)) || comboBox == item)
            continue;
        if (menu || comboBox)
            return Outcome::wait(Reason::PopupOpen, elementOf(popupItem));
        if (flag(popup, "modal"))
            return Outcome::wait(Reason::Blocked, elementOf(popupItem));
    }
    return Outcome::done();
}

} // namespace qtpw::quick
