#include "quick/views/view.h"

#include "core/app/activity.h"
#include "core/app/private.h"
#include "quick/scene/geometry.h"
#include "quick/scene/popups.h"
#include "quick/scene/scroll.h"
#include "quick/views/survey.h"

#include <QQmlContext>
#include <QQmlEngine>

#include <algorithm>
#include <unordered_map>

namespace qtpw::quick {
namespace {

quint64 delegateEpoch = 1;

QJSValue sizeProvider(const QQuickItem *table, const char *name, Qt::Orientation direction) {
    while (itemIn(table, "syncView") && (integer(table, "syncDirection") & direction))
        table = itemIn(table, "syncView");
    return read(table, name).value<QJSValue>();
}

bool givesRoom(QJSValue provider, int line) {
    if (!provider.isCallable())
        return true;
    const QJSValue size = provider.call({line});
    return !size.isNumber() || size.toNumber() != 0;
}

} // namespace

bool isDiscarded(const QQuickItem *item) {
    const QQmlContext *context = qmlContext(item);
    return internals::isCulled(item) || !context || !context->isValid();
}

View::View(QQuickItem *item) : item_(item), kind_(kindOf(item)), survey_(std::make_unique<Survey>(*this)) {}

View::~View() = default;

View &View::of(QQuickItem *item) {
    // Never freed, as an app may destroy its views after static objects.
    static auto &views = *new std::unordered_map<QQuickItem *, std::unique_ptr<View>>;
    std::unique_ptr<View> &view = views[item];
    if (!view) {
        view.reset(new View(item));
        QObject::connect(item, &QObject::destroyed, [item] { views.erase(item); });
    }
    static quint64 events = 0;
    if (std::exchange(events, eventCount()) != eventCount())
        forgetDelegates();
    view->refresh();
    return *view;
}

void View::forgetDelegates() {
    ++delegateEpoch;
}

Survey &View::survey() {
    survey_->update(refreshed_);
    return *survey_;
}

void View::refresh() {
    if (refreshed_ == delegateEpoch)
        return;
    refreshed_ = delegateEpoch;
    comboBox_ = comboBoxAbove(item_);
    model_ = Model(item_);
    created_.clear();
    if (kind_ == Kind::ItemView)
        findListDelegates();
    else
        findTableDelegates();
    std::sort(created_.begin(), created_.end(), [](const Created &a, const Created &b) {
        return std::make_pair(a.cell.y(), a.cell.x()) < std::make_pair(b.cell.y(), b.cell.x());
    });
    byPlace_.clear();
    byDelegate_.clear();
    for (size_t i = 0; i < created_.size(); ++i) {
        byPlace_.insert(created_[i].place, int(i));
        byDelegate_.insert(created_[i].delegate, int(i));
    }
    header.reset();
}

// A list's delegates are one run of rows. Where a child stands gives a row in that run, even if the child is pooled.
void View::findListDelegates() {
    size_ = {1, integer(item_, "count")};
    int inside = -1;
    for (const QQuickItem *child : contentOf(item_)->childItems()) {
        QMetaObject::invokeMethod(item_, "indexAt", Q_RETURN_ARG(int, inside),
                                  Q_ARG(qreal, child->x() + child->width() / 2),
                                  Q_ARG(qreal, child->y() + child->height() / 2));
        if (inside >= 0)
            break;
    }
    inside = qMax(inside, 0);
    for (int row = inside; QQuickItem *delegate = itemFrom(item_, "itemAtIndex", row); ++row)
        add({0, row}, delegate);
    for (int row = inside - 1; QQuickItem *delegate = row < 0 ? nullptr : itemFrom(item_, "itemAtIndex", row); --row)
        add({0, row}, delegate);
}

void View::findTableDelegates() {
    size_ = {integer(item_, "columns"), integer(item_, "rows")};
    rowHeights_ = sizeProvider(item_, "rowHeightProvider", Qt::Vertical);
    columnWidths_ = sizeProvider(item_, "columnWidthProvider", Qt::Horizontal);
#if QT_VERSION_MAJOR >= 6
    const QRect loaded(QPoint(integer(item_, "leftColumn"), integer(item_, "topRow")),
                       QPoint(integer(item_, "rightColumn"), integer(item_, "bottomRow")));
    for (int row = qMax(0, loaded.top()); row <= loaded.bottom(); ++row) {
        for (int column = qMax(0, loaded.left()); column <= loaded.right(); ++column) {
            QQuickItem *delegate = nullptr;
            QMetaObject::invokeMethod(item_, "itemAtCell", Q_RETURN_ARG(QQuickItem *, delegate),
                                      Q_ARG(QPoint, QPoint(column, row)));
            if (delegate)
                add({column, row}, delegate);
        }
    }
#else
    // Qt 5 has no itemAtCell, but tags each delegate with its model data.
    for (QQuickItem *child : contentOf(item_)->childItems()) {
        const QObject *data = isDiscarded(child) ? nullptr : objectIn(child, "_tableinstancemodel_modelItem");
        if (!data)
            continue;
        const QPoint cell(integer(data, "column"), integer(data, "row"));
        add(kind_ == Kind::HorizontalHeader ? QPoint(cell.x() + cell.y(), 0) : cell, child);
    }
#endif
}

void View::add(QPoint cell, QQuickItem *delegate) {
    created_.push_back({cell, placeAt(cell), delegate});
}

bool View::scrollingSelects() const {
    constexpr int strictlyEnforceRange = 2;
    return kind_ == Kind::ItemView && integer(item_, "highlightRangeMode") == strictlyEnforceRange;
}

bool View::showsRow(int row) const {
    return givesRoom(rowHeights_, row);
}

bool View::showsColumn(int column) const {
    return givesRoom(columnWidths_, column);
}

Place View::placeAt(QPoint cell) const {
    QModelIndex index;
    if (kind_ == Kind::TreeView)
        QMetaObject::invokeMethod(item_, "modelIndex", Q_RETURN_ARG(QModelIndex, index), Q_ARG(QPoint, cell));
    else if (const QAbstractItemModel *items = model_.items())
        index = items->index(cell.y(), cell.x());
    return index.isValid() ? Place{index} : Place{{}, kind_ == Kind::HorizontalHeader ? cell.x() : cell.y()};
}

QPoint View::cellAt(const Place &place) const {
    if (kind_ == Kind::HorizontalHeader)
        return {place.line, 0};
    QPoint cell(place.column(), place.row());
    if (kind_ == Kind::TreeView)
        QMetaObject::invokeMethod(item_, "cellAtIndex", Q_RETURN_ARG(QPoint, cell),
                                  Q_ARG(QModelIndex, place.index.siblingAtColumn(0)));
    return {place.column(), cell.y()};
}

bool View::isExpanded(const Place &place) const {
    bool expanded = false;
    if (kind_ == Kind::TreeView && place.index.isValid() && place.index.model()->hasChildren(place.index))
        QMetaObject::invokeMethod(item_, "isExpanded", Q_RETURN_ARG(bool, expanded), Q_ARG(int, cellAt(place).y()));
    return expanded;
}

QQuickItem *View::delegateAt(const Place &place) const {
    const int i = byPlace_.value(place, -1);
    return i < 0 ? nullptr : created_[i].delegate.data();
}

const View::Created *View::find(const QQuickItem *delegate) const {
    const int i = byDelegate_.value(delegate, -1);
    return i < 0 || !created_[i].delegate ? nullptr : &created_[i];
}

QQuickItem *View::create(QPoint cell, Position inList) {
    if (kind_ == Kind::ItemView && !delegateAt(placeAt(cell))) {
        positionAtIndex(item_, cell.y(), inList);
        shift({});
    }
    // A table takes a long jump by its average cell, so where sizes differ it takes a few to get there.
    for (int jumps = 0; kind_ != Kind::ItemView && jumps < 64; ++jumps) {
        if (created_.empty() || delegateAt(placeAt(cell)))
            break;
        const QPoint first = created_.front().cell, last = created_.back().cell, middle = (first + last) / 2;
        const auto distance = [&](int to, int low, int from, int high, const char *content, int count) {
            return to >= low && to <= high ? 0 : (to - from) * number(item_, content) / count;
        };
        if (!shift({distance(cell.x(), first.x(), middle.x(), last.x(), "contentWidth", columns()),
                    distance(cell.y(), first.y(), middle.y(), last.y(), "contentHeight", rows())}))
            break;
    }
    return delegateAt(placeAt(cell));
}

bool View::shift(QPointF distance) {
    const bool moved = scrollBy(item_, distance);
    if (item_->window())
        layOut(item_->window());
    forgetDelegates();
    refresh();
    return moved;
}

} // namespace qtpw::quick
