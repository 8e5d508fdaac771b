// What the agent asks of its own process.
#pragma once

#include <QByteArray>

namespace qtpw::os {

// The time that this thread has had on a processor, in microseconds.
qint64 processorTime();
// Differs between executables, and between builds of one. Empty if unknown.
QByteArray executableStamp();
// Environment variables, without the loss that Windows' code page would bring: there they are UTF-8.
QByteArray variable(const char *name);
void setVariable(const char *name, const QByteArray &value);
// Output to a pipe is held back by the block, and a crash would lose it.
void passOutputOnAtOnce();
// Does for a private desktop what variables cannot. `home` is empty if that is the user's own.
void completeDesktop(const QByteArray &home);

} // namespace qtpw::os
