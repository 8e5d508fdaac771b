#include "core/model/family.h"
#include "core/os/stack_unix.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unwind.h>

namespace qtpw::lastwords {

void writeStack(int file) {
    struct Unwinding {
        int file;
        int frames;
    } unwinding{file, 0};
    _Unwind_Backtrace(
        [](_Unwind_Context *context, void *data) {
            auto *state = static_cast<Unwinding *>(data);
            int interrupted = 0;
            const uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
            // The frames before the one that a signal interrupted are the handler's own.
            if (address && (interrupted || state->frames > 0)) {
                writeNumber(state->file, interrupted ? address : address - 1, 16, ' '); // the call, not what follows it
                ++state->frames;
            }
            return state->frames < maxFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        &unwinding);
    writeAll(file, "\n", 1);
    const int maps = ::open("/proc/self/maps", O_RDONLY | O_CLOEXEC);
    char buffer[2048];
    for (ssize_t n = 0; (n = ::read(maps, buffer, sizeof buffer)) > 0;)
        writeAll(file, buffer, n);
    ::close(maps);
}

// Asking a script engine allocates, and the signal may have come in the middle of anything. So a copy of the process
// asks, and may crash or hang in the app's place. Unlike fork, a bare clone takes no lock and sends no SIGCHLD.
void writeScriptStack(int file) {
    const auto copy = pid_t(syscall(SYS_clone, 0, 0, 0, 0, 0));
    if (copy != 0) {
        while (copy > 0 && waitpid(copy, nullptr, __WALL) < 0 && errno == EINTR) {
        }
        return;
    }
    prctl(PR_SET_DUMPABLE, 0);
    for (const int signal : watched)
        std::signal(signal, SIG_DFL);
    std::signal(SIGALRM, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    constexpr itimerval patience{{}, {1, 0}};
    setitimer(ITIMER_REAL, &patience, nullptr);
    for (const Family *family : families()) {
        for (const QString &frame : family->scriptStack().mid(0, maxFrames)) {
            const QByteArray line = "script " + frame.toUtf8() + '\n';
            writeAll(file, line.constData(), line.size());
        }
    }
    _exit(0);
}

} // namespace qtpw::lastwords
