#pragma once

#include "widgets/base/widget.h"

class QLineEdit;
class QTextDocument;

namespace qtpw::widgets {

// The states that a line edit gives the control that it is, or is in.
States lineEditStates(const QLineEdit *edit);
// A document's text with plain line breaks, never null. Unlike toPlainText it keeps no-break spaces.
QString contentsOf(const QTextDocument *document);

// Text::Contents is null only for what is no field.
inline QString asContents(const QString &text) {
    return text.isNull() ? QStringLiteral("") : text;
}

} // namespace qtpw::widgets
