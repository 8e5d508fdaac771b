#include "core/model/values.h"

#include "core/model/family.h"
#include "core/model/python.h"

#include <QCborArray>
#include <QCborMap>
#include <QColor>
#include <QDateTime>
#include <QFont>
#include <QMetaProperty>
#include <QSequentialIterable>

namespace qtpw {
namespace {

constexpr QCborTag pointTag{40001}, rectTag{40002};

QCborValue tagged(QCborTag tag, std::initializer_list<qreal> numbers) {
    QCborArray array;
    for (const qreal number : numbers)
        array.append(qRound(number));
    return QCborValue(tag, array);
}

QCborValue timeValue(const QDateTime &time) {
    if (!time.isValid())
        return nullptr;
    return QCborValue(QCborKnownTags::DateTimeString,
                      time.toOffsetFromUtc(time.offsetFromUtc()).toString(Qt::ISODateWithMs));
}

QString colorName(const QColor &color) {
    return color.alpha() == 255 ? color.name() : color.name() + color.name(QColor::HexArgb).mid(1, 2);
}

QVariant withEnumKey(const QMetaProperty &property, const QVariant &value) {
    if (!property.isEnumType() || !value.isValid())
        return value;
    bool converts = false;
    int number = value.toInt(&converts);
    if (!converts) // Qt 5 has no conversion for QFlags
        number = *static_cast<const int *>(value.constData());
    const QMetaEnum keys = property.enumerator();
    const QByteArray key = keys.isFlag() ? keys.valueToKeys(number) : QByteArray(keys.valueToKey(number));
    return key.isEmpty() ? QVariant(number) : QVariant(QString::fromLatin1(key));
}

std::optional<QVariant> readProperty(const QObject *object, const QByteArray &name) {
    if (!object)
        return std::nullopt;
    const QMetaObject *meta = object->metaObject();
    if (const int index = meta->indexOfProperty(name.constData()); index >= 0)
        return withEnumKey(meta->property(index), meta->property(index).read(object));
    const QVariant dynamic = object->property(name.constData());
    return dynamic.isValid() ? std::optional(dynamic) : std::nullopt;
}

bool isWholeNumber(int type) {
    return type == QMetaType::Short || type == QMetaType::UShort || type == QMetaType::Int || type == QMetaType::UInt ||
           type == QMetaType::Long || type == QMetaType::ULong || type == QMetaType::LongLong ||
           type == QMetaType::ULongLong;
}

QCborValue encodeValue(const QVariant &value, int depth);

QCborValue encodeOther(const QVariant &value, int depth) {
    for (const Family *family : families())
        if (const QVariant plain = family->plain(value); plain.isValid())
            return encodeValue(plain, depth + 1);
    if (const std::optional<QVariant> plain = unwrapPython(value))
        return encodeValue(*plain, depth + 1);
    const QMetaType type(value.userType());
    if (type.flags() & QMetaType::PointerToQObject) {
        const QObject *object = value.value<QObject *>();
        if (!object)
            return nullptr;
        const QString name = object->objectName();
        return QLatin1String(object->metaObject()->className()) + (name.isEmpty() ? name : u'#' + name);
    }
    if ((type.flags() & QMetaType::IsGadget) && type.metaObject() && type.metaObject()->propertyCount() > 0) {
        QCborMap map;
        for (int i = 0; i < type.metaObject()->propertyCount(); ++i) {
            const QMetaProperty property = type.metaObject()->property(i);
            map.insert(QLatin1String(property.name()),
                       encodeValue(withEnumKey(property, property.readOnGadget(value.constData())), depth + 1));
        }
        return map;
    }
    if (value.canConvert<QString>() && !value.canConvert<QVariantList>())
        return value.toString();
    if (value.canConvert<QVariantMap>())
        return encodeValue(value.toMap(), depth + 1);
    if (value.canConvert<QVariantList>())
        return encodeValue(value.value<QVariantList>(), depth + 1);
    if (type.flags() & QMetaType::IsEnumeration)
        return value.toLongLong();
    return QStringLiteral("<%1>").arg(QLatin1String(value.typeName()));
}

QCborValue encodeValue(const QVariant &value, int depth) {
    constexpr int deepest = 64; // a JavaScript object may hold itself
    if (!value.isValid() || depth > deepest)
        return nullptr;
    if (isWholeNumber(value.userType()))
        return value.toLongLong();
    switch (value.userType()) {
    case QMetaType::Nullptr:
        return nullptr;
    case QMetaType::Bool:
        return value.toBool();
    case QMetaType::Float:
        return QString::number(value.toFloat(), 'g', 7).toDouble(); // so that 0.1f reads 0.1
    case QMetaType::Double:
        return value.toDouble();
    case QMetaType::QString:
    case QMetaType::QByteArray:
        return value.toString();
    case QMetaType::QPoint:
    case QMetaType::QPointF:
        return tagged(pointTag, {value.toPointF().x(), value.toPointF().y()});
    case QMetaType::QSize:
    case QMetaType::QSizeF:
        return tagged(pointTag, {value.toSizeF().width(), value.toSizeF().height()});
    case QMetaType::QRect:
    case QMetaType::QRectF: {
        const QRectF rect = value.toRectF();
        return tagged(rectTag, {rect.x(), rect.y(), rect.width(), rect.height()});
    }
    case QMetaType::QDate:
        return timeValue(QDateTime(value.toDate(), QTime(0, 0), Qt::UTC));
    case QMetaType::QTime:
        return timeValue(QDateTime(QDate(2000, 1, 1), value.toTime(), Qt::UTC));
    case QMetaType::QDateTime:
        return timeValue(value.toDateTime());
    case QMetaType::QColor:
        return colorName(value.value<QColor>());
    case QMetaType::QFont: {
        const auto font = value.value<QFont>();
        return encodeValue(QVariantMap{{"family", font.family()},
                                       {"pointSize", font.pointSizeF()},
                                       {"pixelSize", font.pixelSize()},
                                       {"bold", font.bold()},
                                       {"italic", font.italic()},
                                       {"underline", font.underline()},
                                       {"strikeout", font.strikeOut()}},
                           depth);
    }
    case QMetaType::QModelIndex:
        return QCborMap{{"row", value.toModelIndex().row()}, {"column", value.toModelIndex().column()}};
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        QCborArray array;
        for (const QVariant &item : value.toList())
            array.append(encodeValue(item, depth + 1));
        return array;
    }
    case QMetaType::QVariantMap: {
        const QVariantMap items = value.toMap();
        QCborMap map;
        for (auto item = items.begin(); item != items.end(); ++item)
            map.insert(item.key(), encodeValue(*item, depth + 1));
        return map;
    }
    default:
        return encodeOther(value, depth);
    }
}

} // namespace

QCborValue toWire(const QVariant &value) {
    return encodeValue(value, 0);
}

QVariant fromWire(const QCborValue &value) {
    const auto number = [&](int i) { return int(value.taggedValue()[i].toInteger()); };
    if (value.tag() == pointTag)
        return QPoint(number(0), number(1));
    if (value.tag() == rectTag)
        return QRect(number(0), number(1), number(2), number(3));
    if (value.isInteger() && value.toInteger() == int(value.toInteger()))
        return int(value.toInteger());
    if (value.isArray()) {
        QVariantList list;
        for (const QCborValue item : value.toArray())
            list.append(fromWire(item));
        return list;
    }
    if (value.isMap()) {
        QVariantMap map;
        for (const auto item : value.toMap())
            map.insert(item.first.toString(), fromWire(item.second));
        return map;
    }
    return value.isNull() ? QVariant::fromValue(nullptr) : value.toVariant(); // an invalid one is undefined to QML
}

bool convertTo(QVariant &value, int type) {
    if (type == QMetaType::QVariant || type == value.userType())
        return true;
    if (value.userType() == QMetaType::QPoint && (type == QMetaType::QSize || type == QMetaType::QSizeF))
        value = QSize(value.toPoint().x(), value.toPoint().y());
    if (const QString name = value.toString(); type == QMetaType::QColor && name.size() == 9 && name[0] == u'#')
        value = u'#' + name.right(2) + name.mid(1, 6); // Qt puts the alpha first
    // Qt would read any word as true, and round a fraction.
    if (type == QMetaType::Bool && value.userType() == QMetaType::QString)
        return false;
    const QVariant before = value;
#if QT_VERSION_MAJOR >= 6
    const bool converted = value.convert(QMetaType(type));
#else
    const bool converted = value.convert(type);
#endif
    return converted && (!isWholeNumber(type) || value.toDouble() == before.toDouble());
}

std::optional<QVariant> propertyOf(const Element &e, const QByteArray &name) {
    if (const auto own = readProperty(e->subject(e), name))
        return own;
    const QVariantMap extra = e->extraProperties(e);
    if (const auto found = extra.find(QString::fromUtf8(name)); found != extra.end())
        return *found;
    const auto dot = name.lastIndexOf('.');
    const auto whole = dot > 0 ? propertyOf(e, name.left(dot)) : std::nullopt;
    if (!whole)
        return std::nullopt;
    if (const QObject *object = whole->value<QObject *>())
        return readProperty(object, name.mid(dot + 1));
    const QCborValue part = toWire(*whole).toMap().value(QString::fromUtf8(name.mid(dot + 1)));
    return part.isUndefined() ? std::nullopt : std::optional(fromWire(part));
}

QStringList propertyNames(const Element &e) {
    QStringList names = e->extraProperties(e).keys();
    if (const QObject *object = e->subject(e)) {
        for (int i = 0; i < object->metaObject()->propertyCount(); ++i)
            names.append(QLatin1String(object->metaObject()->property(i).name()));
        for (const QByteArray &name : object->dynamicPropertyNames())
            names.append(QString::fromUtf8(name));
    }
    return names;
}

} // namespace qtpw
