// Item views. An entry's object is its view, and its index says which.
#pragma once

#include "widgets/base/widget.h"

#include <QAbstractItemView>
#include <QVarLengthArray>

namespace qtpw::widgets {

// Which of the model's columns a view shows, and as what.
struct Shape {
    explicit Shape(const QAbstractItemView *view);

    QVarLengthArray<int, 16> columns; // in the order seen
    Role entry;                       // Row for an entry that is made of cells
};

// The shape of a view, which costs nothing while its rows are walked.
const Shape &shapeOf(const QAbstractItemView *view, std::optional<Shape> &storage);

// The adapter for Row, Cell, ListItem, TreeItem or Option.
const Adapter *entryAdapter(Role role);
// The row, item or option that holds an index.
Element entryAt(QAbstractItemView *view, const QModelIndex &index);
// The cell, item or option that shows an index.
Element itemAt(QAbstractItemView *view, const QModelIndex &index);

// Visits the entries under an index, as many as the walk asks for.
bool eachEntry(QAbstractItemView *view, const QModelIndex &parent, Walk &walk, Visit visit);
// The entry at a place among those that are shown. May set Walk::unfetched.
Element nthEntry(QAbstractItemView *view, int n, Walk &walk);
// Loads rows under an index until they have doubled, since each call makes the search start over.
void fetchRows(QAbstractItemModel *model, const QModelIndex &parent);
// An index's parent, as the model's index() gives it. Many a parent() leaves the row wrong, which Qt's views forgive.
QModelIndex parentOf(const QModelIndex &index);
// Whether the view hides this row, or a row above it is hidden or collapsed.
bool isConcealed(const QAbstractItemView *view, const QModelIndex &index);

QAbstractItemDelegate *delegateOf(const Element &item);
// The index of an editor or an index widget; invalid for any other widget.
QModelIndex indexOfControl(const QAbstractItemView *view, const QWidget *control);
// Opens the editor of a cell or an item, replaces its text and commits it.
Outcome fillItem(const Element &item, Task &task);

// Reaches the protected members that tell what a view is doing and how it draws its items.
struct OpenedView : QAbstractItemView {
    static bool isAnimating(const QAbstractItemView *view) { return (view->*&OpenedView::state)() == AnimatingState; }
    static bool isEditing(const QAbstractItemView *view) { return (view->*&OpenedView::state)() == EditingState; }

    static QStyleOptionViewItem option(const QAbstractItemView *view) {
#if QT_VERSION_MAJOR >= 6
        QStyleOptionViewItem option;
        (view->*&OpenedView::initViewItemOption)(&option);
        return option;
#else
        return (view->*&OpenedView::viewOptions)();
#endif
    }
};

} // namespace qtpw::widgets
