// The adapters for entries, for rows of cells, and for the texts of an entry that has no delegate.
#include "quick/views/entries.h"

#include "core/model/roles.h"
#include "core/serve/task.h"
#include "quick/act/operations.h"
#include "quick/items/controls.h"
#include "quick/items/tree.h"
#include "quick/scene/geometry.h"
#include "quick/scene/placed.h"
#include "quick/scene/scroll.h"
#include "quick/views/survey.h"

#include <QItemSelectionModel>

#include <functional>

namespace qtpw::quick {
namespace {

// An element's object is the view. Its part holds the number of a text in its low bits, and above them the line of a
// place that has no index.
constexpr int slotBits = 8;
constexpr int slotLimit = 1 << slotBits;

Element inView(const Adapter &adapter, QQuickItem *view, const Place &place, int slot = 0) {
    return {&adapter, view, quintptr(place.line + 1) << slotBits | quintptr(slot), place.index};
}

View &viewOf(const Element &e) {
    return View::of(itemOf(e));
}

// Visits what is in an entry or a row, but not its child rows, nor what is inside its controls.
void eachPart(const Element &e, const std::function<void(const Element &, Role)> &visit) {
    Walk walk;
    e->children(e, walk, [&](const Element &child) {
        const Role role = child->role(child);
        if (role == Role::None || role == Role::Cell)
            eachPart(child, visit);
        else if (!isEntry(role))
            visit(child, role);
        return true;
    });
}

// The one check box in an entry or a row, which checks the whole of it; else null.
Element checkBoxIn(const Element &e) {
    Element box;
    int count = 0;
    eachPart(e, [&](const Element &part, Role role) {
        if (isToggle(role))
            box = part, ++count;
    });
    return count == 1 ? box : Element();
}

// Where a control sits in the middle of an entry, a click on the entry goes for its text.
QRectF bodyOf(const Element &entry) {
    const QRectF whole = entry->bounds(entry);
    QRectF text;
    bool taken = false;
    eachPart(entry, [&](const Element &part, Role role) {
        if (role == Role::Text && text.isEmpty())
            text = part->bounds(part);
        taken |= role != Role::Text && role != Role::Image && part->bounds(part).contains(whole.center());
    });
    return taken && !text.isEmpty() ? text : whole;
}

bool isSelected(const View &view, const Place &place, bool wholeRow) {
    if (view.kind() == Kind::ItemView) {
        const QVariant own = read(view.delegateAt(place), "selected");
        if (own.userType() == QMetaType::Bool)
            return own.toBool();
        return integer(view.comboBox() ? view.comboBox() : view.item(), "currentIndex") == place.row();
    }
    // A click in a table makes a cell current without selecting it, and delegates show both alike.
    const auto *selection = qobject_cast<QItemSelectionModel *>(objectIn(view.item(), "selectionModel"));
    if (!selection)
        return flag(view.delegateAt(place), "selected");
    const QModelIndex current = selection->currentIndex();
    if (wholeRow)
        return current.siblingAtColumn(0) == place.index ||
               selection->rowIntersectsSelection(place.row(), place.index.parent());
    return place.index.isValid() && (current == place.index || selection->isSelected(place.index));
}

// What the elements of a view have in common, whether their place has a delegate or not.
class InViewAdapter : public PlacedAdapter {
public:
    QQuickItem *shownBy(const Element &e) const override { return viewOf(e).delegateAt(placeOf(e)); }
    QObject *subject(const Element &) const override { return nullptr; }

    States states(const Element &e) const override {
        const View &view = viewOf(e);
        const QQuickItem *delegate = shownBy(e);
        if (delegate)
            return inheritedStates(delegate) | (showsAsEntry(delegate) ? 0u : Hidden);
        const QPoint cell = view.cellAt(placeOf(e));
        const bool shown = cell.y() >= 0 && view.showsRow(cell.y()) && view.showsColumn(columnOf(e)) &&
                           viewOf(e).survey().shown(placeOf(e));
        return inheritedStates(view.item()) | (shown ? Unrealized : Hidden);
    }

    bool exists(const Element &e) const override {
        const View &view = viewOf(e);
        return e.index.isValid() ? e.index.model() == view.model().items()
                                 : placeOf(e).line < qMax(view.rows(), view.columns());
    }

    QVariantMap extraProperties(const Element &e) const override {
        const QPoint cell = viewOf(e).cellAt(placeOf(e));
        return {{QStringLiteral("row"), cell.y()}, {QStringLiteral("column"), cell.x()}};
    }

    bool scrollTo(const Element &e, QRectF area) const override {
        if (shownBy(e))
            return PlacedAdapter::scrollTo(e, area);
        View &view = viewOf(e);
        const QPoint cell(columnOf(e), view.cellAt(placeOf(e)).y());
        if (cell.y() >= 0)
            view.survey().create(cell);
        return cell.y() >= 0;
    }

    void expand(const Element &e) const override {
        if (viewOf(e).kind() == Kind::TreeView)
            QMetaObject::invokeMethod(e.object, "expand", Q_ARG(int, viewOf(e).cellAt(placeOf(e)).y()));
        View::forgetDelegates();
    }

protected:
    // The column to scroll to.
    virtual int columnOf(const Element &e) const { return viewOf(e).cellAt(placeOf(e)).x(); }

    static Element rowAbove(const Element &e) {
        const QModelIndex parent = e.index.parent();
        return parent.isValid() ? rowAt(viewOf(e), {parent}) : plainElement(itemOf(e), typeOf(e.object));
    }

    // The states of a row, or of the entry that is one.
    static States branchStates(const Element &e) {
        const View &view = viewOf(e);
        if (view.kind() != Kind::TreeView || !e.index.model()->hasChildren(e.index))
            return 0;
        return Expandable | (view.isExpanded(placeOf(e)) ? Expanded : 0u);
    }

    static States checkStatesIn(const Element &e) {
        const Element box = checkBoxIn(e);
        return box ? box->states(box) & (Checkable | Checked | Mixed) : 0;
    }
};

class GuessAdapter final : public InViewAdapter {
public:
    Role role(const Element &) const override { return Role::Text; }
    Element parent(const Element &e) const override { return entryAt(viewOf(e), placeOf(e)); }
    bool exists(const Element &e) const override { return InViewAdapter::exists(e) && !shownBy(e); }
    QString text(const Element &e, Text which) const override {
        return which == Text::Own ? viewOf(e).survey().text(placeOf(e), int(e.part % slotLimit)) : QString();
    }
};

const GuessAdapter guessAdapter;

class EntryAdapter final : public InViewAdapter {
public:
    Role role(const Element &e) const override {
        const View &view = viewOf(e);
        if (view.isHeader())
            return view.kind() == Kind::HorizontalHeader ? Role::ColumnHeader : Role::RowHeader;
        if (hasCells(view))
            return Role::Cell;
        if (view.kind() == Kind::TreeView)
            return Role::TreeItem;
        return view.comboBox() ? Role::Option : Role::ListItem;
    }

    QString text(const Element &e, Text which) const override {
        View &view = viewOf(e);
        if (which == Text::Header)
            return hasCells(view) ? headerOver(view, placeOf(e).column()) : QString();
        if (!view.delegateAt(placeOf(e)))
            return which == Text::Own ? view.survey().text(placeOf(e), 0) : QString();
        const Element item = itself(e);
        return item ? item->text(item, which) : QString();
    }

    States states(const Element &e) const override {
        const View &view = viewOf(e);
        States states = InViewAdapter::states(e);
        if (const Element item = itself(e))
            states |= item->states(item);
        if (!(states & Checkable) && shownBy(e))
            states |= checkStatesIn(e);
        if (!view.isHeader() && isSelected(view, placeOf(e), false))
            states |= Selected;
        return hasCells(view) ? states : states | branchStates(e);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        View &view = viewOf(e);
        const Place place = placeOf(e);
        if (QQuickItem *delegate = view.delegateAt(place)) {
            const Element item = plainElement(delegate, typeOf(delegate));
            if (!(standsForEntry(delegate) ? item->children(item, walk, visit) : visit(item)))
                return false;
        } else {
            for (int slot = 1, count = qMin(view.survey().textCount(place), slotLimit); slot < count; ++slot) {
                if (!visit(inView(guessAdapter, view.item(), place, slot)))
                    return false;
            }
        }
        return hasCells(view) || eachRowBelow(view, place, walk, visit);
    }

    Element parent(const Element &e) const override {
        const View &view = viewOf(e);
        return hasCells(view) ? rowAt(view, {e.index.siblingAtColumn(0), placeOf(e).line}) : rowAbove(e);
    }

    QObject *subject(const Element &e) const override { return shownBy(e); }

    bool hasId(const Element &e, const QString &id) const override {
        const Element item = itself(e);
        return item && item->hasId(item, id);
    }

    bool isType(const Element &e, const QByteArray &name) const override {
        const Element item = itself(e);
        return item && item->isType(item, name);
    }

    QRectF target(const Element &e, Aim aim) const override {
        const Element box = aim == Aim::Toggle ? checkBoxIn(e) : Element();
        return box ? box->target(box, aim) : bodyOf(e);
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        return task.op == "fill" ? fillEntry(e, task) : seeBeforeReading(e, task);
    }

private:
    // The delegate as an item, where it stands for the entry.
    Element itself(const Element &e) const {
        QQuickItem *delegate = shownBy(e);
        return delegate && standsForEntry(delegate) ? plainElement(delegate, typeOf(delegate)) : Element();
    }
};

const EntryAdapter entryAdapter;

class RowAdapter final : public InViewAdapter {
public:
    QQuickItem *shownBy(const Element &e) const override { return viewOf(e).delegateAt(firstCell(e)); }

    Role role(const Element &) const override { return Role::Row; }
    QString text(const Element &, Text) const override { return {}; }

    States states(const Element &e) const override {
        States states = InViewAdapter::states(e) | branchStates(e);
        if (shownBy(e) && hasGuesses(e))
            states |= Unrealized;
        return states | (isSelected(viewOf(e), placeOf(e), true) ? Selected : 0u) | (shownBy(e) ? checkStatesIn(e) : 0);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        View &view = viewOf(e);
        return eachCell(view, placeOf(e), walk, visit) && eachRowBelow(view, placeOf(e), walk, visit);
    }

    Element parent(const Element &e) const override { return rowAbove(e); }

    QRectF bounds(const Element &e) const override {
        QRectF bounds;
        Walk created;
        eachCell(viewOf(e), placeOf(e), created, [&](const Element &cell) {
            bounds |= cell->bounds(cell);
            return true;
        });
        return bounds;
    }

    QRectF target(const Element &e, Aim aim) const override {
        const Element box = aim == Aim::Toggle ? checkBoxIn(e) : Element();
        return box ? box->target(box, aim) : bodyOf(entryAt(viewOf(e), firstCell(e)));
    }

    Element cover(const Element &e, QPointF point) const override {
        Element under;
        Walk created;
        eachCell(viewOf(e), placeOf(e), created, [&](const Element &cell) {
            under = cell;
            return !cell->bounds(cell).contains(point);
        });
        return under ? under->cover(under, point) : parent(e);
    }

    bool scrollTo(const Element &e, QRectF area) const override {
        if (!shownBy(e) || !hasGuesses(e))
            return InViewAdapter::scrollTo(e, area);
        viewOf(e).survey().seeRow(placeOf(e));
        return true;
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override { return seeBeforeReading(e, task); }

private:
    // It may have been found by the text of a cell that is off to the side.
    static bool hasGuesses(const Element &e) {
        if (!stepReadsRows())
            return false;
        View &view = viewOf(e);
        const int created = view.created().back().cell.x() - view.created().front().cell.x() + 1;
        return created < view.columns() && view.survey().unseenIn(placeOf(e));
    }

    // The first in the viewport.
    Place firstCell(const Element &e) const { return {e.index.siblingAtColumn(columnOf(e)), placeOf(e).line}; }

    int columnOf(const Element &e) const override {
        const std::vector<View::Created> &created = viewOf(e).created();
        return created.empty() ? 0 : created.front().cell.x();
    }
};

const RowAdapter rowAdapter;

} // namespace

Place placeOf(const Element &e) {
    return {e.index, int(e.part >> slotBits) - 1};
}

bool hasCells(const View &view) {
    return view.kind() == Kind::TableView || (view.kind() == Kind::TreeView && view.columns() > 1);
}

Element entryAt(const View &view, const Place &place) {
    return inView(entryAdapter, view.item(), place);
}

Element rowAt(const View &view, const Place &place) {
    return hasCells(view) ? inView(rowAdapter, view.item(), place) : entryAt(view, place);
}

Element entryShownBy(QQuickItem *item) {
    const QQuickItem *content = item->parentItem();
    QQuickItem *owner = content ? content->parentItem() : nullptr;
    if (!hasRows(owner) || content != contentOf(owner))
        return {};
    const View &view = View::of(owner);
    const View::Created *created = view.find(item);
    return created ? entryAt(view, created->place) : Element();
}

bool standsForEntry(const QQuickItem *delegate) {
    const Type &type = typeOf(delegate);
    if (type.kind == Kind::Delegate || type.kind == Kind::MenuItem) // Material's combo boxes list MenuItems
        return true;
    const Role role = roleOfItem(delegate, type);
    return role == Role::None || role == Role::Text || role == Role::Cell || role == Role::ColumnHeader ||
           role == Role::RowHeader || isEntry(role);
}

bool showsAsEntry(const QQuickItem *delegate) {
    // A view that is itself hidden tells nothing about its rows.
    const QQuickItem *content = delegate->parentItem();
    return (content && !content->isVisible()) || showsItself(delegate);
}

} // namespace qtpw::quick
