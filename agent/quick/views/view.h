// One ListView, GridView, TableView, TreeView or header view: its cells, and which of them have a delegate now.
#pragma once

#include "quick/qml/types.h"
#include "quick/scene/scroll.h"
#include "quick/views/model.h"

#include <QHash>
#include <QJSValue>

#include <memory>

namespace qtpw::quick {

class Survey;

// Whether an item in a view's content is a delegate in the pool, or one that is about to be deleted.
bool isDiscarded(const QQuickItem *item);

// A cell is counted as the view lays it out, as (column, row). A list or a grid has one column.
class View {
public:
    struct Created {
        QPoint cell;
        Place place;
        QPointer<QQuickItem> delegate;
    };

    static View &of(QQuickItem *item);
    // To be called once delegates may have come or gone without an event.
    static void forgetDelegates();
    ~View();

    QQuickItem *item() const { return item_; }
    Kind kind() const { return kind_; }
    bool isHeader() const { return kind_ == Kind::HorizontalHeader || kind_ == Kind::VerticalHeader; }
    // The combo box whose options it lists; else null.
    QQuickItem *comboBox() const { return comboBox_; }
    // Whether scrolling changes its current item, as in a carousel. Then only the rows that it has created count.
    bool scrollingSelects() const;
    const Model &model() const { return model_; }
    // What is known of the cells that have no delegate.
    Survey &survey();

    int rows() const { return size_.height(); }
    int columns() const { return size_.width(); }
    // A table hides the rows and columns to which the app gives no size.
    bool showsRow(int row) const;
    bool showsColumn(int column) const;
    Place placeAt(QPoint cell) const;
    // The row is -1 below a collapsed one.
    QPoint cellAt(const Place &place) const;
    bool isExpanded(const Place &place) const;

    // In the order of their rows, then of their columns. Pooled delegates are not among them.
    const std::vector<Created> &created() const { return created_; }
    QQuickItem *delegateAt(const Place &place) const;
    const Created *find(const QQuickItem *delegate) const;

    // Scrolls until the cell has a delegate, and gives that; null if it gets none.
    QQuickItem *create(QPoint cell, Position inList = Position::Centre);
    // Scrolls by this much, and lets the view catch up.
    bool shift(QPointF distance);

    // The header view above it, or null, once that has been looked for at this epoch.
    std::optional<QPointer<QQuickItem>> header;

private:
    explicit View(QQuickItem *item);
    void refresh();
    void findListDelegates();
    void findTableDelegates();
    void add(QPoint cell, QQuickItem *delegate);

    QQuickItem *const item_;
    const Kind kind_;
    quint64 refreshed_ = 0;
    QQuickItem *comboBox_ = nullptr;
    Model model_;
    QSize size_;
    QJSValue rowHeights_, columnWidths_;
    std::vector<Created> created_;
    QHash<Place, int> byPlace_;
    QHash<const QQuickItem *, int> byDelegate_;
    std::unique_ptr<Survey> survey_;
};

} // namespace qtpw::quick
