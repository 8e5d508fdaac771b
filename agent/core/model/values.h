// Properties, and Qt's values in the few kinds that Go knows (wire.Decode).
#pragma once

#include "core/model/adapter.h"

#include <QCborValue>

namespace qtpw {

QTPW_API QCborValue toWire(const QVariant &value);
QTPW_API QVariant fromWire(const QCborValue &value);

// Reads a property, an enum as its key; "font.bold" reads a part of one. Nullopt when there is no such property.
QTPW_API std::optional<QVariant> propertyOf(const Element &e, const QByteArray &name);
QTPW_API QStringList propertyNames(const Element &e);
// Converts a value from Go to a type of Qt's, and says whether it fits without loss.
bool convertTo(QVariant &value, int type);

} // namespace qtpw
