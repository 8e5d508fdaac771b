// The libraries in the app, and their symbols.
#pragma once

#include <QByteArrayList>
#include <QString>

#include <vector>

namespace qtpw::os {

// Looks in a Qt library that the app has loaded, such as "Gui". A C++ name is spelled as GCC mangles it.
void *symbolInQt(const char *library, const char *name);
// Where a vtable ends that symbolInQt has found. Null if unknown.
void **endOfTable(void **table);
// For a table of unknown size. It ends before the first pointer to data: the next one's type. GCC's own is its second.
inline void **endOfCode(void **table, bool (*isCode)(const void *)) {
    constexpr int longest = 256;
    void **end = table + 2;
    while (end < table + longest && (!*end || isCode(*end)))
        ++end;
    while (!end[-1])
        --end;
    return end;
}
// The program and each library that it has loaded, for symbolIn. Python loads its own without making them global.
std::vector<void *> loadedLibraries();
void *symbolIn(void *library, const char *name);
// The exported functions on this thread's stack, innermost first and mangled, out of so many frames.
QByteArrayList exportedCallers(int frames);

// The path of one of the agent's modules, such as "widgets", for QLibrary.
QString modulePath(const char *name);
// Qt unloads its plugins at exit, and handlers of signals and of the exit point into this one.
void stayLoaded();

} // namespace qtpw::os
