// Which of a view's rows and cells a walk visits.
#include "quick/items/tree.h"
#include "quick/scene/geometry.h"
#include "quick/views/entries.h"
#include "quick/views/survey.h"

#include <algorithm>

namespace qtpw::quick {
namespace {

bool isOnScreen(const View &view, const QQuickItem *delegate) {
    return delegate->mapRectToItem(view.item(), QRectF(QPointF(), delegate->size()))
        .adjusted(0, 0, 0.01, 0.01)
        .intersects(QRectF(QPointF(), view.item()->size()));
}

bool wantsCreated(const View &view, const View::Created &created, const Walk &walk) {
    return created.delegate && (walk.hidden || showsAsEntry(created.delegate)) &&
           (walk.rows != Rows::OnScreen || isOnScreen(view, created.delegate));
}

bool showsEntry(View &view, const Place &place) {
    const QQuickItem *delegate = view.delegateAt(place);
    return delegate ? showsAsEntry(delegate) : view.survey().shown(place);
}

bool showsLine(View &view, int line, const Place &place) {
    if (view.kind() == Kind::HorizontalHeader)
        return view.showsColumn(line) && showsEntry(view, place);
    return view.showsRow(line) && (hasCells(view) || showsEntry(view, place));
}

int lineCount(const View &view) {
    return view.kind() == Kind::HorizontalHeader ? view.columns() : view.rows();
}

Place firstOfLine(const View &view, int line) {
    return view.placeAt(view.kind() == Kind::HorizontalHeader ? QPoint(line, 0) : QPoint(0, line));
}

bool lacksDelegates(const View &view) {
    return qint64(view.created().size()) < qint64(view.rows()) * view.columns();
}

void reportUnfetched(View &view, Walk &walk) {
    if (walk.guessed)
        return;
    walk.guessed = lacksDelegates(view) && view.survey().hasUnseen();
    if (walk.guessed || (!walk.unfetched && view.model().canFetchMore()))
        walk.unfetched = plainElement(view.item(), typeOf(view.item()));
}

// Visits the rows at one level that have a delegate, or have one below them.
bool eachCreatedRow(View &view, const QModelIndex &parent, Walk &walk, Visit visit) {
    std::vector<Place> rows;
    for (const View::Created &created : view.created()) {
        if (!wantsCreated(view, created, walk))
            continue;
        Place row{created.place.index.siblingAtColumn(0), created.place.line};
        while (row.index.isValid() && row.index.parent() != parent)
            row.index = row.index.parent();
        if ((row.index.isValid() || row.line >= 0) && (rows.empty() || !(rows.back() == row)))
            rows.push_back(row);
    }
    return std::all_of(rows.begin(), rows.end(), [&](const Place &row) { return visit(rowAt(view, row)); });
}

bool eachModelRow(View &view, const QModelIndex &parent, Walk &walk, Visit visit) {
    const QAbstractItemModel *tree = view.kind() == Kind::TreeView ? view.model().items() : nullptr;
    for (int line = 0, count = tree ? tree->rowCount(parent) : lineCount(view); line < count; ++line) {
        const Place place = tree ? Place{tree->index(line, 0, parent)} : firstOfLine(view, line);
        const bool shown =
            walk.hidden || (tree ? hasCells(view) || showsEntry(view, place) : showsLine(view, line, place));
        if (shown && !visit(rowAt(view, place)))
            return false;
    }
    return true;
}

int linesOnScreen(const View &view, const Walk &walk) {
    int count = 0, last = -1;
    for (const View::Created &created : view.created()) {
        const int line = view.kind() == Kind::HorizontalHeader ? created.cell.x() : created.cell.y();
        // A row that is known to be hidden is not left out for being off screen.
        if (line != last && created.delegate && (wantsCreated(view, created, walk) || !showsAsEntry(created.delegate)))
            ++count, last = line;
    }
    return count;
}

// The items in a view's content that are no rows: its header, sections, highlight and footer, in the order seen.
std::vector<QQuickItem *> itemsAmongRows(const View &view) {
    std::vector<QQuickItem *> items;
    const QQuickItem *current = itemIn(view.item(), "currentItem");
    for (QQuickItem *item : contentOf(view.item())->childItems()) {
        if (!isDiscarded(item) && item != current && !view.find(item))
            items.push_back(item);
    }
    std::stable_sort(items.begin(), items.end(), [](auto *a, auto *b) { return a->x() + a->y() < b->x() + b->y(); });
    return items;
}

QQuickItem *headerViewIn(QQuickItem *item, const QQuickItem *table) {
    if (kindOf(item) == Kind::HorizontalHeader && itemIn(item, "syncView") == table)
        return item;
    for (QQuickItem *child : item == table ? QList<QQuickItem *>() : item->childItems()) {
        if (QQuickItem *header = child->isVisible() ? headerViewIn(child, table) : nullptr)
            return header;
    }
    return nullptr;
}

} // namespace

bool eachRow(QQuickItem *item, Walk &walk, Visit visit) {
    View &view = View::of(item);
    const std::vector<QQuickItem *> others = itemsAmongRows(view);
    auto other = others.begin();
    const auto visitRow = [&](const Element &row) {
        const QQuickItem *delegate = other == others.end() ? nullptr : view.delegateAt(placeOf(row));
        for (; delegate && other != others.end() && (*other)->x() + (*other)->y() < delegate->x() + delegate->y();
             ++other) {
            if (!visitItem(*other, walk, visit))
                return false;
        }
        return visit(row);
    };
    const bool all = walk.rows == Rows::All && !view.scrollingSelects();
    if (all)
        reportUnfetched(view, walk);
    if (!(all ? eachModelRow(view, {}, walk, visitRow) : eachCreatedRow(view, {}, walk, visitRow)))
        return false;
    if (!std::all_of(other, others.end(), [&](QQuickItem *rest) { return visitItem(rest, walk, visit); }))
        return false;
    if (walk.rows == Rows::OnScreen)
        walk.omitted += lineCount(view) - linesOnScreen(view, walk);
    return true;
}

bool eachRowBelow(View &view, const Place &parent, Walk &walk, Visit visit) {
    if (view.kind() != Kind::TreeView)
        return true;
    if (walk.rows != Rows::All)
        return eachCreatedRow(view, parent.index, walk, visit);
    return !(walk.hidden || view.isExpanded(parent)) || eachModelRow(view, parent.index, walk, visit);
}

bool eachCell(View &view, const Place &row, Walk &walk, Visit visit) {
    for (int column = 0; column < view.columns(); ++column) {
        const Place place{row.index.siblingAtColumn(column), row.line};
        if (walk.rows != Rows::All && !view.delegateAt(place))
            continue;
        if ((walk.hidden || (view.showsColumn(column) && showsEntry(view, place))) && !visit(entryAt(view, place)))
            return false;
    }
    return true;
}

Element cellOf(QQuickItem *item, int row, int column, Walk &walk) {
    View &view = View::of(item);
    int line = 0;
    for (int left = row; line < lineCount(view); ++line) {
        if ((hasCells(view) ? view.showsRow(line) : showsLine(view, line, firstOfLine(view, line))) && left-- == 0)
            break;
    }
    Element found;
    if (line < lineCount(view)) {
        Walk cells{Rows::All};
        eachCell(view, firstOfLine(view, line), cells, [&](const Element &cell) {
            if (column-- == 0)
                found = cell;
            return !found;
        });
    }
    if (!found)
        reportUnfetched(view, walk);
    return found;
}

void pageThrough(QQuickItem *view) {
    View::of(view).survey().page();
}

QString headerOver(View &table, int column) {
    QQuickItem *header = table.header.value_or(nullptr);
    for (QQuickItem *above = table.item()->parentItem(); above && !header && !table.header; above = above->parentItem())
        header = headerViewIn(above, table.item());
    table.header = header;
    if (!header) {
        const QAbstractItemModel *items = table.model().items();
        return items ? items->headerData(column, Qt::Horizontal).toString() : QString();
    }
    Survey &survey = View::of(header).survey();
    const Place place{{}, column};
    for (int slot = 0, count = survey.textCount(place); slot < count; ++slot) {
        if (const QString text = survey.text(place, slot); !text.isEmpty())
            return text;
    }
    return {};
}

} // namespace qtpw::quick
