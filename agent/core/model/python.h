// The Python interpreter that the app already has. Nothing is linked: its stable ABI is looked up by name.
#pragma once

#include <QVariant>

#include <optional>

namespace qtpw {

bool pythonRuns();
// Runs a script among these globals, and returns what it leaves in `reply`; nothing if that holds itself.
std::optional<QVariant> runPython(const QByteArray &script, const QMap<QByteArray, QString> &globals);
// The contents of a value in which PySide or PyQt carries a Python object; nothing for any other value.
std::optional<QVariant> unwrapPython(const QVariant &value);

} // namespace qtpw
