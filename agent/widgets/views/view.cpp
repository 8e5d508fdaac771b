// A list, a tree or a table as a whole.
#include "widgets/views/view.h"

#include "widgets/base/screen.h"

#include <QHeaderView>
#include <QTreeView>

namespace qtpw::widgets {
namespace {

class ViewAdapter : public WidgetAdapter {
    Role role(const Element &e) const override {
        if (qobject_cast<QTreeView *>(e.object))
            return Role::Tree;
        return Shape(as<QAbstractItemView>(e)).entry == Role::Row ? Role::Table : Role::List;
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        auto *view = as<QAbstractItemView>(e);
        const auto isHeader = [](const Element &child) { return qobject_cast<QHeaderView *>(child.object); };
        const auto headers = [&](const Element &child) { return !isHeader(child) || visit(child); };
        const auto others = [&](const Element &child) { return isHeader(child) || visit(child); };
        // When rows are walked, each control comes with its cell.
        const auto loose = [&](const Element &child) {
            return (walk.rows != Rows::None && indexOfControl(view, as(child)).isValid()) || visit(child);
        };
        return eachWidgetIn(view, walk, headers, view->viewport()) && eachEntry(view, view->rootIndex(), walk, visit) &&
               eachWidgetIn(view->viewport(), walk, loose) && eachWidgetIn(view, walk, others, view->viewport());
    }

    Element cell(const Element &e, int row, int column, Walk &walk) const override {
        auto *view = as<QAbstractItemView>(e);
        const Shape shape(view);
        const Element entry = column >= 0 && column < shape.columns.size() ? nthEntry(view, row, walk) : Element();
        return entry ? itemAt(view, entry.index.siblingAtColumn(shape.columns[column])) : Element();
    }

    Element partAt(const Element &e, QPointF point) const override {
        auto *view = as<QAbstractItemView>(e);
        const QModelIndex index = view->indexAt(fromScreen(view->viewport(), point));
        return index.isValid() ? itemAt(view, index) : e;
    }

    Element holderOf(const Element &e, QWidget *control) const override {
        auto *view = as<QAbstractItemView>(e);
        const QModelIndex index = indexOfControl(view, control);
        return index.isValid() ? itemAt(view, index) : e;
    }

    void fetchMore(const Element &e) const override {
        const auto *view = as<QAbstractItemView>(e);
        fetchRows(view->model(), view->rootIndex());
    }
};

const Kind viewKind(instance<ViewAdapter>, {"QAbstractItemView"});

} // namespace

QModelIndex indexOfControl(const QAbstractItemView *view, const QWidget *control) {
    // Qt tells the widget of an index, but not the index of a widget. A large editor may overhang its cell.
    const QRect place = control->geometry();
    for (const QModelIndex &index :
         {view->currentIndex(), view->indexAt(place.center()), view->indexAt(place.topLeft() + QPoint(1, 1))}) {
        if (index.isValid() && view->indexWidget(index) == control)
            return index;
    }
    return {};
}

} // namespace qtpw::widgets
