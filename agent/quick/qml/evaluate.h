#pragma once

#include <QVariant>

namespace qtpw::quick {

// Evaluates JavaScript as a binding on the object would. A failure gives an invalid value, and its text in `error`.
QVariant evaluate(QObject *scope, const QString &expression, QString *error = nullptr);
// A JavaScript array or object as a list or a map; any other value as it is.
QVariant withoutScript(const QVariant &value);

} // namespace qtpw::quick
