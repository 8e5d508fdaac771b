#pragma once

#include <QByteArray>

namespace qtpw {

// Has the process write files for qtpw to read, which work without its event loop:
//   prefix.end    when it ends: "exit CODE", or "signal NUMBER" and a stack
//   prefix.stack  when it gets SIGURG: "signal NUMBER" and the stack of the GUI thread
// A stack is a line of hexadecimal addresses, innermost first, then the process's memory map, and then a line
// "script FUNCTION@URL:LINE" for each QML function that is running.
// On Windows an exception's code stands for the signal, and an event that is named as the file, with forward slashes,
// for SIGURG. Only Linux has the lines of QML. The app's own signal handlers still run. GUI thread only.
void recordLastWords(const QByteArray &prefix);

} // namespace qtpw
