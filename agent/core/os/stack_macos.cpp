#include "core/os/stack_unix.h"

#include <cstring>
#include <dlfcn.h>
#include <execinfo.h>

namespace qtpw::lastwords {

// Only the loader knows the memory map. It takes a lock that a thread may take twice, so a crash inside it does no
// harm.
void writeStack(int file) {
    constexpr int handlers = 4; // this function, save, the handler and the kernel's trampoline
    void *frames[maxFrames];
    const int count = backtrace(frames, maxFrames);
    for (int i = handlers; i < count; ++i)
        writeNumber(file, uintptr_t(frames[i]) - 1, 16, ' '); // the call, not what follows it
    writeAll(file, "\n", 1);
    for (int i = handlers; i < count; ++i) {
        if (Dl_info image{}; dladdr(frames[i], &image)) {
            writeNumber(file, uintptr_t(frames[i]) - 1, 16, '-');
            writeNumber(file, uintptr_t(frames[i]), 16, ' ');
            writeAll(file, "r-xp ", 5);
            writeNumber(file, uintptr_t(frames[i]) - 1 - uintptr_t(image.dli_fbase), 16, ' ');
            writeAll(file, image.dli_fname, ssize_t(std::strlen(image.dli_fname)));
            writeAll(file, "\n", 1);
        }
    }
}

// Asking a script engine allocates, and macOS has no way to copy a process that takes no lock.
void writeScriptStack(int) {}

} // namespace qtpw::lastwords
