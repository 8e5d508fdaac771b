// A view's rows and columns in the order seen, at a cost that follows the rows looked at.
#include "widgets/menus/popups.h"
#include "widgets/views/view.h"

#include <QDeadlineTimer>
#include <QHeaderView>
#include <QListView>
#include <QScopedValueRollback>
#include <QTableView>
#include <QTreeView>

namespace qtpw::widgets {
namespace {

struct Walking {
    const QAbstractItemView *view = nullptr;
    const Shape *shape = nullptr;
} walking;

// The rows under one index, hidden ones included. A place is a row's number as seen.
class Level {
public:
    Level(const QAbstractItemView *view, const QModelIndex &parent)
        : view_(view), model_(view->model()), parent_(parent), list_(qobject_cast<const QListView *>(view)),
          tree_(qobject_cast<const QTreeView *>(view)), count(model_ ? model_->rowCount(parent) : 0) {
        if (const auto *table = qobject_cast<const QTableView *>(view)) {
            header_ = table->verticalHeader();
            moved_ = header_->sectionsMoved();
            anyHidden_ = header_->sectionsHidden();
        }
    }

    int rowAt(int place) const { return moved_ ? header_->logicalIndex(place) : place; }

    bool isHidden(int row) const {
        if (header_)
            return anyHidden_ && header_->isSectionHidden(row);
        return tree_ ? tree_->isRowHidden(row, parent_) : list_ && list_->isRowHidden(row);
    }

    int shownCount() const {
        if (header_)
            return count - header_->hiddenSectionCount();
        int shown = 0;
        for (int row = 0; row < count; ++row)
            shown += !isHidden(row);
        return shown;
    }

    // The places, from the first to past the last, outside which no row is in the viewport.
    std::pair<int, int> onScreen() const {
        const int height = view_->viewport()->height();
        if (header_) {
            const int last = header_->visualIndexAt(height - 1);
            return {qMax(0, header_->visualIndexAt(0)), last < 0 ? count : last + 1};
        }
        if (tree_) {
            const int x = tree_->isRightToLeft() ? view_->viewport()->width() - 1 : 0;
            const QModelIndex last = tree_->indexAt({x, height - 1});
            if (last.isValid() && last.siblingAtColumn(0) == parent_)
                return {0, 0};
            return {qMax(0, rowAbove(tree_->indexAt({x, 0}))), rowAbove(last) < 0 ? count : rowAbove(last) + 1};
        }
        if (!list_ || list_->movement() != QListView::Static)
            return {0, count};
        return {firstWhere([this](const QRect &r) { return along(r).second >= 0; }), firstWhere([this](const QRect &r) {
                    return along(r).first >= along(view_->viewport()->rect()).second;
                })};
    }

    // Whether a row between those places really shows.
    bool shows(const QModelIndex &index) const {
        return header_ || tree_ || view_->visualRect(index).intersects(view_->viewport()->rect());
    }

private:
    // The row of this level that is the index or stands above it; else -1.
    int rowAbove(QModelIndex index) const {
        while (index.isValid() && parentOf(index) != parent_)
            index = parentOf(index);
        return index.row();
    }

    // Where a rectangle starts and ends, in the direction in which a list grows.
    std::pair<int, int> along(const QRect &r) const {
        if ((list_->flow() == QListView::TopToBottom) != list_->isWrapping())
            return {r.top(), r.bottom()};
        const int edge = view_->viewport()->width() - 1;
        return list_->isRightToLeft() ? std::pair(edge - r.right(), edge - r.left()) : std::pair(r.left(), r.right());
    }

    template <class Test>
    int firstWhere(Test test) const {
        int low = 0, high = count;
        while (low < high) {
            const int middle = low + (high - low) / 2;
            int row = middle;
            while (row < high && isHidden(row))
                ++row;
            const QRect place = view_->visualRect(model_->index(row, list_->modelColumn(), parent_));
            // A list that lays out in batches has no place yet for its last rows.
            if (row == high || !place.isValid() || test(place))
                high = middle;
            else
                low = row + 1;
        }
        return low;
    }

    const QAbstractItemView *view_;
    const QAbstractItemModel *model_;
    const QModelIndex parent_;
    const QListView *list_;
    const QTreeView *tree_;
    const QHeaderView *header_ = nullptr;
    bool moved_ = false, anyHidden_ = false;

public:
    const int count;
};

const QHeaderView *columnHeaderOf(const QAbstractItemView *view) {
    if (const auto *table = qobject_cast<const QTableView *>(view))
        return table->horizontalHeader();
    const auto *tree = qobject_cast<const QTreeView *>(view);
    return tree ? tree->header() : nullptr;
}

// The column whose index stands for a whole entry.
int entryColumn(const Shape &shape) {
    return shape.entry == Role::Row ? 0 : shape.columns.value(0);
}

void noteUnfetched(QAbstractItemView *view, const QModelIndex &parent, Walk &walk) {
    if (!walk.unfetched && view->model() && view->model()->canFetchMore(parent))
        walk.unfetched = parent == view->rootIndex() ? Element{adapterFor(view), view} : entryAt(view, parent);
}

// Counts down through the rows that are shown under an index, those of expanded rows included.
QModelIndex nthUnder(QAbstractItemView *view, const QModelIndex &parent, int &n, Walk &walk) {
    const Level level(view, parent);
    const auto *tree = qobject_cast<QTreeView *>(view);
    for (int place = 0; place < level.count; ++place) {
        const int row = level.rowAt(place);
        if (level.isHidden(row))
            continue;
        if (n-- == 0)
            return view->model()->index(row, 0, parent);
        const QModelIndex index = tree ? view->model()->index(row, 0, parent) : QModelIndex();
        const QModelIndex below = tree && tree->isExpanded(index) ? nthUnder(view, index, n, walk) : QModelIndex();
        if (below.isValid())
            return below;
    }
    noteUnfetched(view, parent, walk);
    return {};
}

} // namespace

Shape::Shape(const QAbstractItemView *view) {
    if (const auto *list = qobject_cast<const QListView *>(view)) {
        columns.append(list->modelColumn());
    } else if (const QHeaderView *header = columnHeaderOf(view)) {
        for (int place = 0, count = header->count(); place < count; ++place) {
            if (!header->isSectionHidden(header->logicalIndex(place)))
                columns.append(header->logicalIndex(place));
        }
    } else if (view->model()) {
        for (int column = 0; column < view->model()->columnCount(view->rootIndex()); ++column)
            columns.append(column);
    }
    if (popupOwner(view))
        entry = Role::Option;
    else if (columns.size() > 1 || qobject_cast<const QTableView *>(view))
        entry = Role::Row;
    else
        entry = qobject_cast<const QTreeView *>(view) ? Role::TreeItem : Role::ListItem;
}

const Shape &shapeOf(const QAbstractItemView *view, std::optional<Shape> &storage) {
    return walking.view == view ? *walking.shape : storage.emplace(view);
}

Element entryAt(QAbstractItemView *view, const QModelIndex &index) {
    std::optional<Shape> storage;
    const Shape &shape = shapeOf(view, storage);
    return {entryAdapter(shape.entry), view, 0, index.siblingAtColumn(entryColumn(shape))};
}

Element itemAt(QAbstractItemView *view, const QModelIndex &index) {
    const Element entry = entryAt(view, index);
    return entry->role(entry) == Role::Row ? Element{entryAdapter(Role::Cell), view, 0, index} : entry;
}

bool eachEntry(QAbstractItemView *view, const QModelIndex &parent, Walk &walk, Visit visit) {
    if (walk.rows == Rows::None)
        return true;
    std::optional<Shape> storage;
    const Shape &shape = shapeOf(view, storage);
    const QScopedValueRollback<Walking> scope(walking, {view, &shape});
    const Level level(view, parent);
    const QAbstractItemModel *model = view->model();
    const Adapter *adapter = entryAdapter(shape.entry);
    const int column = entryColumn(shape);
    const bool all = walk.rows == Rows::All, hidden = walk.hidden;
    const auto [first, end] = all ? std::pair(0, level.count) : level.onScreen();
    int listed = 0;
    for (int place = first; place < end; ++place) {
        const int row = level.rowAt(place);
        const bool concealed = level.isHidden(row);
        if (concealed && !hidden)
            continue;
        const QModelIndex index = model->index(row, column, parent);
        if (!all && !concealed && !level.shows(index))
            continue;
        listed += !concealed;
        const bool separator = shape.entry == Role::Option &&
                               index.data(Qt::AccessibleDescriptionRole).toString() == QLatin1String("separator");
        if (index.isValid() && !separator && !visit({adapter, view, 0, index}))
            return false;
    }
    if (all)
        noteUnfetched(view, parent, walk);
    else
        walk.omitted += level.shownCount() - listed;
    return true;
}

Element nthEntry(QAbstractItemView *view, int n, Walk &walk) {
    const QModelIndex index = n < 0 ? QModelIndex() : nthUnder(view, view->rootIndex(), n, walk);
    return index.isValid() ? entryAt(view, index) : Element();
}

void fetchRows(QAbstractItemModel *model, const QModelIndex &parent) {
    constexpr int longestMilliseconds = 50;
    const QDeadlineTimer deadline(longestMilliseconds);
    const QPersistentModelIndex held(parent);
    const int goal = model->rowCount(parent) * 2;
    // A model that loads in the background adds nothing at once.
    for (int before = -1, now = goal / 2; now > before && now <= goal && !deadline.hasExpired();
         now = model->rowCount(held)) {
        before = now;
        if (model->canFetchMore(held))
            model->fetchMore(held);
    }
}

QModelIndex parentOf(const QModelIndex &index) {
    const QModelIndex told = index.parent();
    if (!told.isValid())
        return told;
    const QAbstractItemModel *model = told.model();
    const QModelIndex above = told.parent();
    if (model->index(told.row(), told.column(), above) == told)
        return told;
    for (int row = 0, rows = model->rowCount(above); row < rows; ++row) {
        if (const QModelIndex sibling = model->index(row, told.column(), above);
            sibling.internalId() == told.internalId())
            return sibling;
    }
    return told;
}

bool isConcealed(const QAbstractItemView *view, const QModelIndex &index) {
    const QModelIndex parent = parentOf(index);
    if (Level(view, parent).isHidden(index.row()))
        return true;
    if (parent == view->rootIndex())
        return false;
    const auto *tree = qobject_cast<const QTreeView *>(view);
    return !tree || !parent.isValid() || !tree->isExpanded(parent) || isConcealed(view, parent);
}

} // namespace qtpw::widgets
