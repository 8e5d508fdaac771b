// Rows, cells, list and tree items, and options.
#include "widgets/base/screen.h"
#include "widgets/menus/popups.h"
#include "widgets/views/view.h"

#include "core/model/family.h"
#include "core/model/text.h"
#include "core/serve/task.h"

#include <QComboBox>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace qtpw::widgets {
namespace {

struct OpenedDelegate : QStyledItemDelegate {
    using QStyledItemDelegate::initStyleOption;
};

QAbstractItemView *viewOf(const Element &e) {
    return as<QAbstractItemView>(e);
}

QString drawnText(const Element &e) {
    const QVariant data = e.index.data();
    const QAbstractItemDelegate *delegate = delegateOf(e);
    const bool standard = delegate && typeid(*delegate) == typeid(QStyledItemDelegate);
    if (standard && data.userType() == QMetaType::QString)
        return *static_cast<const QString *>(data.constData());
    const auto *styled = qobject_cast<const QStyledItemDelegate *>(delegate);
    QLocale locale = viewOf(e)->locale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString text = styled && data.isValid() ? styled->displayText(data, locale) : data.toString();
    // Qt's delegates show markup as it is, and an app's own delegate is the usual way to draw it.
    return !standard && text.contains(QLatin1String("</")) ? withoutMarkup(text, Qt::RichText) : text;
}

QRect checkBoxArea(const Element &e) {
    const QAbstractItemView *view = viewOf(e);
    QStyleOptionViewItem option = OpenedView::option(view);
    option.rect = view->visualRect(e.index);
    option.widget = view;
    if (const auto *styled = qobject_cast<QStyledItemDelegate *>(delegateOf(e)))
        (styled->*&OpenedDelegate::initStyleOption)(&option, e.index);
    option.features |= QStyleOptionViewItem::HasCheckIndicator;
    return view->style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option, view);
}

bool hasCheckBox(const QModelIndex &index) {
    return index.data(Qt::CheckStateRole).isValid();
}

// Whether a walk enters a collapsed row. A model may compute rows without end.
bool mayLookInto(const QModelIndex &branch, Walk &walk) {
    if (!walk.hidden)
        return false;
    constexpr int deepest = 32;
    int depth = 0;
    for (QModelIndex above = branch; above.isValid(); above = above.parent())
        ++depth;
    const qint64 most = walk.rows == Rows::All ? 100'000 : 1000;
    if (depth > deepest || walk.collapsed > most)
        return false;
    walk.collapsed += branch.model()->rowCount(branch);
    return true;
}

// Serves an item that shows one index. A cell, an option and a row differ from it a little.
class ItemAdapter : public DrawnAdapter {
public:
    explicit ItemAdapter(Role role) : role_(role) {}

    Role role(const Element &) const override { return role_; }
    QWidget *surface(const Element &e) const override { return viewOf(e)->viewport(); }
    QRectF area(const Element &e) const override { return viewOf(e)->visualRect(e.index); }
    bool exists(const Element &e) const override { return e.index.model() == viewOf(e)->model(); }

    QString text(const Element &e, Text which) const override {
        switch (which) {
        case Text::Own:
            return drawnText(e);
        case Text::AccessibleName:
            return e.index.data(Qt::AccessibleTextRole).toString();
        case Text::ToolTip:
            return withoutMarkup(e.index.data(Qt::ToolTipRole).toString());
        case Text::Header:
            return e.index.model()->headerData(e.index.column(), Qt::Horizontal).toString();
        case Text::StatusTip:
            return e.index.data(Qt::StatusTipRole).toString();
        case Text::WhatsThis:
            return withoutMarkup(e.index.data(Qt::WhatsThisRole).toString());
        default:
            return {};
        }
    }

    QVariant value(const Element &e) const override {
        // Text is taken as it is drawn, since a delegate may be hiding a password.
        const QVariant edited = e.index.data(Qt::EditRole);
        return edited.isValid() && edited.userType() != QMetaType::QString ? edited : drawnText(e);
    }

    QVariantMap extraProperties(const Element &e) const override {
        return {{QStringLiteral("row"), e.index.row()},
                {QStringLiteral("column"), e.index.column()},
                {QStringLiteral("text"), text(e, Text::Own)}};
    }

    States states(const Element &e) const override {
        const QAbstractItemView *view = viewOf(e);
        const Qt::ItemFlags flags = e.index.flags();
        const int check = e.index.data(Qt::CheckStateRole).toInt();
        std::optional<Shape> storage;
        const bool hidden = isConcealed(view, e.index) || !shapeOf(view, storage).columns.contains(e.index.column());
        return DrawnAdapter::states(e) | branchStates(e) | when(hidden, Hidden) |
               when(!(flags & Qt::ItemIsEnabled), Disabled) |
               when(view->hasFocus() && view->currentIndex() == e.index, Focused) |
               when(view->selectionModel() && view->selectionModel()->isSelected(e.index), Selected) |
               when(hasCheckBox(e.index), Checkable) | when(check == Qt::Checked, Checked) |
               when(check == Qt::PartiallyChecked, Mixed) |
               when(flags & Qt::ItemIsEditable && view->editTriggers(), Editable);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        QWidget *control = viewOf(e)->indexWidget(e.index);
        if (control && (walk.hidden || !control->isHidden()) && !visit({adapterFor(control), control}))
            return false;
        return role_ != Role::TreeItem || eachChildRow(e, walk, visit);
    }

    Element parent(const Element &e) const override {
        QAbstractItemView *view = viewOf(e);
        if (role_ == Role::Cell)
            return entryAt(view, e.index);
        const QModelIndex above = parentOf(e.index);
        return above.isValid() && above != view->rootIndex() ? entryAt(view, above) : elementOf(view);
    }

    QRectF aimedArea(const Element &e, Aim aim) const override {
        QRectF place = area(e);
        if (!hasCheckBox(e.index))
            return place;
        const QRect box = checkBoxArea(e);
        if (aim == Aim::Toggle)
            return box;
        // A plain click must not hit the box.
        viewOf(e)->isRightToLeft() ? place.setRight(box.left() - 1) : place.setLeft(box.right() + 2);
        return place.isEmpty() ? area(e) : place;
    }

    Outcome prepare(const Element &e, Task &task) const override {
        // A tree takes no press while a branch slides open.
        return OpenedView::isAnimating(viewOf(e)) ? Outcome::wait(Reason::Moving) : DrawnAdapter::prepare(e, task);
    }

    bool scrollTo(const Element &e, QRectF place) const override {
        const QRectF before = area(e);
        viewOf(e)->scrollTo(e.index);
        const QPointF shift = area(e).topLeft() - before.topLeft();
        return DrawnAdapter::scrollTo(e, place.translated(shift)) || !shift.isNull();
    }

    void expand(const Element &e) const override {
        if (auto *tree = qobject_cast<QTreeView *>(e.object))
            tree->expand(e.index.siblingAtColumn(0));
    }

    void fetchMore(const Element &e) const override { fetchRows(viewOf(e)->model(), e.index.siblingAtColumn(0)); }

    bool focus(const Element &e) const override {
        // As the arrow keys would, this also selects it.
        if (viewOf(e)->currentIndex() != e.index)
            viewOf(e)->setCurrentIndex(e.index);
        return viewOf(e)->indexWidget(e.index) || DrawnAdapter::focus(e);
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        return task.op == "fill" ? std::optional(fillItem(e, task)) : std::nullopt;
    }

protected:
    States branchStates(const Element &e) const {
        const auto *tree = role_ == Role::Cell ? nullptr : qobject_cast<QTreeView *>(e.object);
        const QModelIndex branch = e.index.siblingAtColumn(0);
        return tree && tree->model()->hasChildren(branch) ? Expandable | when(tree->isExpanded(branch), Expanded) : 0;
    }

    static bool eachChildRow(const Element &e, Walk &walk, Visit visit) {
        auto *tree = qobject_cast<QTreeView *>(e.object);
        if (!tree)
            return true;
        const QModelIndex branch = e.index.siblingAtColumn(0);
        if (!tree->model()->hasChildren(branch) || !(tree->isExpanded(branch) || mayLookInto(branch, walk)))
            return true;
        if (walk.rows != Rows::None)
            return eachEntry(tree, branch, walk, visit);
        return eachWidgetIn(tree->viewport(), walk, [&](const Element &control) {
            const QModelIndex above = parentOf(indexOfControl(tree, as(control)));
            return !above.isValid() || !isWithin(entryAt(tree, above), e) || visit(control);
        });
    }

private:
    const Role role_;
};

class OptionAdapter : public ItemAdapter {
public:
    OptionAdapter() : ItemAdapter(Role::Option) {}

    bool children(const Element &e, Walk &walk, Visit visit) const override { return eachChildRow(e, walk, visit); }

    // The list's own selection only follows the pointer.
    States states(const Element &e) const override {
        const States plain = ItemAdapter::states(e) & ~Editable;
        const auto *combo = qobject_cast<QComboBox *>(popupOwner(viewOf(e)));
        if (!combo || combo->model() != e.index.model())
            return plain;
        return (plain & ~Selected) | when(combo->currentIndex() == e.index.row(), Selected);
    }
};

class RowAdapter : public ItemAdapter {
public:
    RowAdapter() : ItemAdapter(Role::Row) {}

    QString text(const Element &, Text) const override { return {}; }
    QVariant value(const Element &) const override { return {}; }
    QVariantMap extraProperties(const Element &e) const override { return {{QStringLiteral("row"), e.index.row()}}; }
    std::optional<Outcome> perform(const Element &, Task &) const override { return std::nullopt; }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        return eachCell(e, visit) && eachChildRow(e, walk, visit);
    }

    States states(const Element &e) const override {
        States any = 0, all = ~States(0);
        eachCell(e, [&](const Element &cell) {
            const States own = cell->states(cell);
            any |= own;
            all &= own | when(!(cell.index.flags() & Qt::ItemIsSelectable), Selected);
            return true;
        });
        const Element box = cellFor(e, Aim::Toggle);
        return (all & (Hidden | Disabled)) | (any & all & Selected) | (any & Focused) | branchStates(e) |
               (box->states(box) & (Checkable | Checked | Mixed));
    }

    QRectF area(const Element &e) const override {
        QRectF whole;
        eachCell(e, [&](const Element &cell) {
            whole |= ItemAdapter::area(cell);
            return true;
        });
        return whole;
    }

    QRectF aimedArea(const Element &e, Aim aim) const override {
        const Element cell = cellFor(e, aim);
        return static_cast<const ItemAdapter *>(cell.adapter)->aimedArea(cell, aim);
    }

    bool scrollTo(const Element &e, QRectF place) const override {
        Element aimed = cellFor(e, Aim::Body);
        eachCell(e, [&](const Element &cell) {
            const bool holds = cell->bounds(cell).contains(place.center());
            aimed = holds ? cell : aimed;
            return !holds;
        });
        return aimed->scrollTo(aimed, place);
    }

    bool focus(const Element &e) const override {
        const Element cell = cellFor(e, Aim::Body);
        return states(e) & Focused || cell->focus(cell);
    }

private:
    static bool eachCell(const Element &e, Visit visit) {
        std::optional<Shape> storage;
        const Adapter *adapter = entryAdapter(Role::Cell);
        for (const int column : shapeOf(viewOf(e), storage).columns) {
            const QModelIndex index = e.index.siblingAtColumn(column);
            if (index.isValid() && !visit({adapter, e.object, 0, index}))
                return false;
        }
        return true;
    }

    // The first cell with a check box, or the first where no control would take the click; else the first.
    static Element cellFor(const Element &e, Aim aim) {
        Element chosen;
        eachCell(e, [&](const Element &cell) {
            const bool fits = aim == Aim::Toggle ? hasCheckBox(cell.index) : !viewOf(e)->indexWidget(cell.index);
            chosen = fits || !chosen ? cell : chosen;
            return !fits;
        });
        return chosen ? chosen : Element{entryAdapter(Role::Cell), e.object, 0, e.index};
    }
};

const ItemAdapter cellAdapter(Role::Cell), listItemAdapter(Role::ListItem), treeItemAdapter(Role::TreeItem);

} // namespace

QAbstractItemDelegate *delegateOf(const Element &item) {
#if QT_VERSION_MAJOR >= 6
    return viewOf(item)->itemDelegateForIndex(item.index);
#else
    return viewOf(item)->itemDelegate(item.index);
#endif
}

const Adapter *entryAdapter(Role role) {
    switch (role) {
    case Role::Row:
        return &instance<RowAdapter>;
    case Role::Option:
        return &instance<OptionAdapter>;
    case Role::Cell:
        return &cellAdapter;
    case Role::TreeItem:
        return &treeItemAdapter;
    default:
        return &listItemAdapter;
    }
}

} // namespace qtpw::widgets
