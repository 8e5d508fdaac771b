#include "quick/views/model.h"

#include "quick/qml/evaluate.h"
#include "quick/qml/types.h"

#include <QMetaProperty>

#include <algorithm>

namespace qtpw::quick {

Model::Model(const QQuickItem *view) {
    QVariant model = withoutScript(read(view, "model"));
    const QObject *object = model.value<QObject *>();
    const bool wrapped = object && object->inherits("QQmlDelegateModel");
    if (wrapped)
        model = withoutScript(read(object, "model"));
    source_ = qobject_cast<QAbstractItemModel *>(model.value<QObject *>());
    if (!source_ && model.canConvert<QVariantList>())
        list_ = model.value<QVariantList>();

    const Kind kind = kindOf(view);
    const bool header = kind == Kind::HorizontalHeader || kind == Kind::VerticalHeader;
    direct_ = !wrapped && !header;
    if (header && source_ &&
        (qobject_cast<QAbstractTableModel *>(source_) || source_ == objectIn(itemIn(view, "syncView"), "model")))
        headers_ = kind == Kind::HorizontalHeader ? Qt::Horizontal : Qt::Vertical;
}

std::vector<Model::Field> Model::fields() const {
    std::vector<Field> fields;
    if (source_) {
        QList<int> roles = source_->roleNames().keys();
        std::sort(roles.begin(), roles.end());
        for (const int role : roles)
            fields.push_back({Field::Role, role});
    } else if (!list_.isEmpty()) {
        fields.push_back({Field::Whole});
        for (const QString &key : withoutScript(list_.first()).toMap().keys())
            fields.push_back({Field::Key, 0, key});
        const QObject *entry = list_.first().value<QObject *>();
        for (int i = 0; entry && i < entry->metaObject()->propertyCount(); ++i)
            fields.push_back({Field::Key, 0, QString::fromUtf8(entry->metaObject()->property(i).name())});
    }
    fields.insert(fields.end(), {{Field::Row, 0}, {Field::Row, 1}, {Field::Column, 0}, {Field::Column, 1}});
    return fields;
}

QString Model::text(const Place &place, const Field &field) const {
    return value(place, field).toString();
}

QVariant Model::value(const Place &place, const Field &field) const {
    switch (field.source) {
    case Field::Role:
        if (!source_)
            return {};
        if (headers_)
            return source_->headerData(place.line, Qt::Orientation(headers_), field.number);
        return (place.index.isValid() ? place.index : source_->index(place.line, 0)).data(field.number);
    case Field::Key: {
        const QVariant entry = withoutScript(list_.value(place.line));
        const QObject *object = entry.value<QObject *>();
        return object ? object->property(field.key.toUtf8().constData()) : entry.toMap().value(field.key);
    }
    case Field::Whole:
        return list_.value(place.line);
    case Field::Row:
        return place.row() + field.number;
    case Field::Column:
        return place.column() + field.number;
    }
    return {};
}

} // namespace qtpw::quick
