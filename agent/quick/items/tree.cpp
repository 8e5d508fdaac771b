#include "quick/items/tree.h"

#include "core/model/family.h"
#include "quick/items/controls.h"
#include "quick/scene/containers.h"
#include "quick/scene/geometry.h"
#include "quick/scene/popups.h"
#include "quick/views/entries.h"

#include <algorithm>

namespace qtpw::quick {
namespace {

bool isPlumbing(const QQuickItem *item, Kind kind) {
    const QQuickItem *parent = item->parentItem();
    return kind == Kind::ContentItem || kind == Kind::Overlay ||
           (parent && (isFlickable(kindOf(parent)) || containerOf(parent)) && item == contentOf(parent));
}

bool wanted(const QQuickItem *item, const Type &type, const Walk &walk) {
    return walk.hidden || (showsItself(item) && !isIdle(item, type));
}

bool eachChildItem(QQuickItem *parent, const Type &parentType, Walk &walk, Visit visit) {
    const QList<QQuickItem *> children = parent->childItems();
    if (children.isEmpty())
        return true;
    const Kind parentKind = parentType.kind;
    QQuickItem *content = isFlickable(parentKind) || containerOf(parent) ? contentOf(parent) : nullptr;
    const Labels labels(parent, parentType);
    for (QQuickItem *child : children) {
        const Type &type = typeOf(child);
        if (!wanted(child, type, walk) || type.kind == Kind::PopupItem || labels.include(child, type))
            continue;
        if (parentKind == Kind::StackView && !walk.hidden && isLeaving(child))
            continue;
        if (child == content && parentKind != Kind::Flickable)
            continue; // it holds rows or entries, which are listed by their index
        const bool through = child == content || type.kind == Kind::ContentItem || type.kind == Kind::Overlay;
        if (!(through ? eachChildItem(child, type, walk, visit) : visit(plainElement(child, type))))
            return false;
    }
    return true;
}

bool eachEntry(QObject *container, Walk &walk, Visit visit) {
    const QQuickItem *page = kindOf(container) == Kind::SwipeView ? itemIn(container, "currentItem") : nullptr;
    for (int i = 0, count = integer(container, "count"); i < count; ++i) {
        QQuickItem *entry = itemFrom(container, "itemAt", i);
        if (entry && (!page || entry == page || walk.hidden) && !visitItem(entry, walk, visit))
            return false;
    }
    return true;
}

// The bars of a window, a page or a dialog are created in no useful order.
bool eachWithBars(const QObject *owner, QQuickItem *item, Walk &walk, Visit visit) {
    QQuickItem *const above[] = {itemIn(owner, "menuBar"), itemIn(owner, "header")};
    QQuickItem *footer = itemIn(owner, "footer");
    for (QQuickItem *bar : above) {
        if (bar && !visitItem(bar, walk, visit))
            return false;
    }
    const auto unlessBar = [&](const Element &e) {
        return e.object == above[0] || e.object == above[1] || e.object == footer || visit(e);
    };
    return eachChildItem(item, typeOf(item), walk, unlessBar) && (!footer || visitItem(footer, walk, visit));
}

} // namespace

Element elementOf(QQuickItem *item) {
    if (!item)
        return {};
    if (item->window() && item == item->window()->contentItem())
        return windowElement(item->window());
    for (QQuickItem *above = item->parentItem(); above; above = above->parentItem()) {
        if (kindOf(above) == Kind::Tumbler)
            return elementOf(above);
    }
    const Type &type = typeOf(item);
    if (isPlumbing(item, type.kind))
        return elementOf(item->parentItem());
    if (QQuickItem *control = labelledBy(item))
        return elementOf(control);
    const Element entry = entryShownBy(item);
    return entry && standsForEntry(item) ? entry : plainElement(item, type);
}

Element elementAbove(QQuickItem *item) {
    if (const QObject *popup = popupOf(item)) {
        if (QQuickItem *comboBox = comboBoxOf(item))
            return elementOf(comboBox);
        return kindOf(popup) == Kind::Menu ? Element() : windowElement(homeOf(sceneOf(item)));
    }
    const Element entry = entryShownBy(item);
    return entry ? entry : elementOf(item->parentItem());
}

bool eachItemBelow(QQuickItem *item, const Type &type, Walk &walk, Visit visit) {
    if (isContainer(type.kind) || type.kind == Kind::PopupItem) {
        if (QObject *container = containerOf(item))
            return eachEntry(container, walk, visit) && eachChildItem(item, type, walk, visit);
    }
    if (type.kind == Kind::Tumbler) // its delegates are the values that it could have
        return true;
    if (type.kind == Kind::Page || type.kind == Kind::PopupItem)
        return eachWithBars(item, item, walk, visit);
    if (!eachChildItem(item, type, walk, visit))
        return false;
    if (type.kind == Kind::WindowContainer) {
        const Element content = elementFor(windowIn(item));
        return !content || visit(content);
    }
    QQuickItem *list = type.kind == Kind::ComboBox ? openedBy(item) : nullptr;
    return !list || visit(plainElement(list, typeOf(list)));
}

bool eachItemBelow(QQuickWindow *scene, Walk &walk, Visit visit) {
    QQuickItem *root = scene->contentItem();
    if (!(scene->inherits("QQuickApplicationWindow") ? eachWithBars(scene, root, walk, visit)
                                                     : eachChildItem(root, typeOf(root), walk, visit)))
        return false;
    const std::vector<QQuickItem *> popups = popupsIn(scene, walk.hidden);
    return std::all_of(popups.begin(), popups.end(), [&](QQuickItem *item) {
        return kindOf(popupOf(item)) == Kind::Menu || comboBoxOf(item) || visitItem(item, walk, visit);
    });
}

bool visitItem(QQuickItem *item, Walk &walk, Visit visit) {
    const Type &type = typeOf(item);
    return !wanted(item, type, walk) || visit(plainElement(item, type));
}

QObject *containerOf(const QQuickItem *item) {
    const Kind kind = kindOf(item);
    if (isContainer(kind))
        return const_cast<QQuickItem *>(item);
    return kind == Kind::PopupItem && kindOf(item->parent()) == Kind::Menu ? item->parent() : nullptr;
}

bool hasRows(const QQuickItem *item) {
    const Kind kind = kindOf(item);
    return isFlickable(kind) && kind != Kind::Flickable && !isPlumbing(item, kind);
}

} // namespace qtpw::quick
