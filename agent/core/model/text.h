// Text as a person reads it.
#pragma once

#include "core/api.h"

#include <QString>

namespace qtpw {

// "&Yes" reads "Yes", "Fish && Chips" reads "Fish & Chips", and a menu entry's "\tCtrl+S" is dropped.
QTPW_API QString withoutMnemonic(const QString &text);
// Rich text or Markdown as plain text. The format is a Qt::TextFormat, whose values QML's Text shares.
QTPW_API QString withoutMarkup(QString text, Qt::TextFormat format = Qt::AutoText);
// Folds runs of white space and composes accents.
QTPW_API QString readable(const QString &text);
// The form in which names are compared: readable, and without a trailing "...", "…" or ":".
QTPW_API QString comparable(const QString &text);

} // namespace qtpw
