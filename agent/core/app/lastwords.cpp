// All that runs in a signal handler here is async-signal-safe: no allocation, no locks, no stdio.
// What cannot be runs in a copy of the process.
#include "core/app/lastwords.h"

#include "core/model/family.h"

#include <QCoreApplication>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

namespace qtpw {
namespace lastwords {
namespace {

constexpr int stackRequest = SIGURG; // ignored by default, so asking can do no harm
constexpr int watched[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, stackRequest};
constexpr int maxFrames = 128;

struct Record {
    const char *draft;
    const char *path;
};
Record endRecord, stackRecord;
pid_t owner; // a child that the app forks inherits the handlers
pthread_t guiThread;

void writeAll(int file, const char *data, ssize_t size) {
    for (ssize_t n = 0; size > 0 && (n = ::write(file, data, size)) > 0; size -= n)
        data += n;
}

void writeNumber(int file, uintptr_t number, unsigned base, char after) {
    char digits[24];
    char *first = std::end(digits);
    *--first = after;
    do
        *--first = "0123456789abcdef"[number % base];
    while (number /= base);
    writeAll(file, first, std::end(digits) - first);
}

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

// The file appears only when it is whole.
void save(const Record &record, int signal, int exitCode = 0) {
    const int file = getpid() == owner ? ::open(record.draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
    if (file < 0)
        return;
    if (signal) {
        writeAll(file, "signal ", 7);
        writeNumber(file, signal, 10, '\n');
        writeStack(file);
        if (pthread_equal(pthread_self(), guiThread))
            writeScriptStack(file);
    } else {
        writeAll(file, "exit ", 5);
        writeNumber(file, exitCode & 0xff, 10, '\n');
    }
    ::close(file);
    ::rename(record.draft, record.path);
}

// The handlers are installed twice, under and over any that the app installs as it starts. Each layer calls what it
// replaced, so an app's handler that calls ours in turn makes no loop.
template <int Layer>
struct Handlers {
    static inline struct sigaction replaced[NSIG];

    static void handle(int signal, siginfo_t *info, void *context) {
        const int savedErrno = errno;
        if (signal != stackRequest)
            save(endRecord, signal);
        else if (pthread_equal(pthread_self(), guiThread))
            save(stackRecord, signal);
        else if (info->si_code == SI_USER)
            pthread_kill(guiThread, signal);
        errno = savedErrno;

        const struct sigaction &next = replaced[signal];
        if (next.sa_handler == SIG_DFL || next.sa_handler == SIG_IGN) {
            if (signal != stackRequest) {
                sigaction(signal, &next, nullptr);
                raise(signal); // delivered as this handler returns
            }
            return;
        }
        if (next.sa_flags & SA_RESETHAND)
            std::signal(signal, SIG_DFL);
        if (next.sa_flags & SA_SIGINFO)
            next.sa_sigaction(signal, info, context);
        else
            next.sa_handler(signal);
    }

    static void install() {
        for (const int signal : watched) {
            struct sigaction action = {};
            sigaction(signal, nullptr, &action);
            if (action.sa_sigaction == Handlers<0>::handle)
                continue;
            replaced[signal] = action;
            action.sa_sigaction = handle;
            action.sa_flags = (action.sa_flags & SA_NODEFER) | SA_SIGINFO | SA_ONSTACK | SA_RESTART;
            sigaction(signal, &action, nullptr);
        }
    }
};

// A stack that has overflowed has no room for a handler.
void provideSignalStack() {
    static char memory[256 * 1024];
    stack_t stack = {};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        stack = {};
        stack.ss_sp = memory;
        stack.ss_size = sizeof memory;
        sigaltstack(&stack, nullptr);
    }
}

Record recordAt(const QByteArray &path) {
    return {qstrdup((path + ".draft").constData()), qstrdup(path.constData())}; // needed until the very end
}

} // namespace
} // namespace lastwords

void recordLastWords(const QByteArray &prefix) {
    using namespace lastwords;
    endRecord = recordAt(prefix + ".end");
    stackRecord = recordAt(prefix + ".stack");
    owner = getpid();
    guiThread = pthread_self();
    provideSignalStack();
    Handlers<0>::install();
    QMetaObject::invokeMethod(QCoreApplication::instance(), &Handlers<1>::install, Qt::QueuedConnection);
#ifdef __GLIBC__
    // Only its parent learns a process's exit code, and that may be a script.
    on_exit([](int code, void *) { save(endRecord, 0, code); }, nullptr);
#endif
}

} // namespace qtpw
