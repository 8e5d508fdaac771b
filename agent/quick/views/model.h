// A view's model, whatever QML was given as one: an item model, a list or a number.
#pragma once

#include <QAbstractItemModel>
#include <QPointer>

class QQuickItem;

namespace qtpw::quick {

// Names a cell: by its index where the view shows an item model, else by its number along the view.
struct Place {
    QModelIndex index;
    int line = -1;

    int row() const { return index.isValid() ? index.row() : line; }
    int column() const { return qMax(0, index.column()); }
    bool operator==(const Place &other) const { return index == other.index && line == other.line; }
};

inline auto qHash(const Place &place) {
    return ::qHash(place.index) + uint(place.line);
}

class Model {
public:
    // Something that a delegate can show: a role, a key or property of a list's entry, or the cell's position.
    struct Field {
        enum Source { Role, Key, Whole, Row, Column } source;
        int number = 0; // the role, or what is added to the position
        QString key = {};
    };

    Model() = default;
    explicit Model(const QQuickItem *view);

    // The item model whose indexes are the view's cells; else null.
    QAbstractItemModel *items() const { return direct_ ? source_.data() : nullptr; }
    // The item model that the data comes from, also through a DelegateModel or as headers; else null.
    QAbstractItemModel *source() const { return source_; }
    bool canFetchMore() const { return source_ && !headers_ && source_->canFetchMore({}); }
    bool operator==(const Model &other) const { return source_ == other.source_ && list_ == other.list_; }

    std::vector<Field> fields() const;
    QString text(const Place &place, const Field &field) const;

private:
    QVariant value(const Place &place, const Field &field) const;

    QPointer<QAbstractItemModel> source_;
    bool direct_ = false;
    int headers_ = 0; // the Qt::Orientation of the headers that the view shows, if it does
    QVariantList list_;
};

} // namespace qtpw::quick
