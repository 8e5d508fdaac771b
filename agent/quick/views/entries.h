// The elements inside a view. An entry is what one delegate shows: a list item, an option, a tree item, a cell or a
// header. A view with several columns has rows of entries.
#pragma once

#include "core/model/element.h"
#include "quick/views/view.h"

namespace qtpw::quick {

// Visits a view's rows, and its header, footer and sections where they stand among them.
bool eachRow(QQuickItem *view, Walk &walk, Visit visit);
// Visits the rows below a row of a tree.
bool eachRowBelow(View &view, const Place &parent, Walk &walk, Visit visit);
// Visits the cells of a row.
bool eachCell(View &view, const Place &row, Walk &walk, Visit visit);
Element cellOf(QQuickItem *view, int row, int column, Walk &walk);
void pageThrough(QQuickItem *view);
// The text of the header over a table's column.
QString headerOver(View &table, int column);

Place placeOf(const Element &e);
bool hasCells(const View &view);
Element entryAt(const View &view, const Place &place);
// The element of a whole row: an entry, unless the view has cells.
Element rowAt(const View &view, const Place &place);

// The entry whose delegate the item is; else null.
Element entryShownBy(QQuickItem *item);
// Whether a delegate is the entry itself. A button or a field is the entry's child, so that it keeps its role.
bool standsForEntry(const QQuickItem *delegate);
// Whether a delegate shows. A list filters its rows by hiding their delegates.
bool showsAsEntry(const QQuickItem *delegate);

} // namespace qtpw::quick
