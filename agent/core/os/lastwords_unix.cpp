// All that runs in a signal handler here is async-signal-safe: no allocation, no locks, no stdio.
#include "core/os/lastwords.h"
#include "core/os/stack_unix.h"

#include <QCoreApplication>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

namespace qtpw {
namespace lastwords {
namespace {

struct Record {
    const char *draft;
    const char *path;
};
Record endRecord, stackRecord;
pid_t owner; // a child that the app forks inherits the handlers
pthread_t guiThread;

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
