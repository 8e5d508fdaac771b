// What Linux and macOS do differently in a signal handler. All of it is async-signal-safe.
#pragma once

#include <csignal>
#include <cstdint>
#include <iterator>
#include <unistd.h>

namespace qtpw::lastwords {

constexpr int stackRequest = SIGURG; // ignored by default, so asking can do no harm
constexpr int watched[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, stackRequest};
constexpr int maxFrames = 128;

// The parts of a stack that lastwords.h describes: the addresses with the memory map, and the frames of QML.
void writeStack(int file);
void writeScriptStack(int file);

inline void writeAll(int file, const char *data, ssize_t size) {
    for (ssize_t n = 0; size > 0 && (n = ::write(file, data, size)) > 0; size -= n)
        data += n;
}

inline void writeNumber(int file, uintptr_t number, unsigned base, char after) {
    char digits[24];
    char *first = std::end(digits);
    *--first = after;
    do
        *--first = "0123456789abcdef"[number % base];
    while (number /= base);
    writeAll(file, first, std::end(digits) - first);
}

} // namespace qtpw::lastwords
