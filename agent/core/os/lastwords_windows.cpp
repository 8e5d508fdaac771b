// What runs after a crash here takes no memory from the heap.
#include "core/os/image_windows.h"
#include "core/os/lastwords.h"

#include <QCoreApplication>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace qtpw {
namespace lastwords {
namespace {

constexpr DWORD aborted = 0x40000015; // STATUS_FATAL_APP_EXIT

struct Record {
    std::wstring draft, path;
};
const Record *endRecord, *stackRecord; // needed until the very end
HANDLE guiThread;

struct Stack {
    DWORD64 frames[128];
    int count = 0;

    explicit Stack([[maybe_unused]] CONTEXT context) {
#if defined(_M_X64) || defined(__x86_64__)
        for (DWORD64 base = 0, frame = 0; count < int(std::size(frames)) && (context.Rip || count == 0);) {
            frames[count] = context.Rip - (count > 0); // the call, not what follows it
            ++count;
            if (auto *function = RtlLookupFunctionEntry(context.Rip, &base, nullptr)) {
                void *data = nullptr;
                RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, function, &context, &data, &frame, nullptr);
            } else if (count == 1) { // a function that calls none needs no entry
                context.Rip = *reinterpret_cast<DWORD64 *>(context.Rsp);
                context.Rsp += sizeof(DWORD64);
            } else {
                break;
            }
        }
#endif
    }

    // Drops the innermost frames, as far as they are the agent's.
    void dropHandlers() {
        const HMODULE agent = os::Image::around(&guiThread).module;
        DWORD64 *const first = std::find_if(frames, frames + count, [&](DWORD64 frame) {
            return os::Image::around(reinterpret_cast<void *>(frame)).module != agent;
        });
        std::rotate(frames, first, frames + count);
        count -= int(first - frames);
    }
};

template <class... Args>
void print(HANDLE file, const char *format, Args... args) {
    char text[2048];
    DWORD written = 0;
    const int size = std::snprintf(text, sizeof text, format, args...);
    WriteFile(file, text, DWORD(std::clamp(size, 0, int(sizeof text) - 1)), &written, nullptr);
}

void printMapping(HANDLE file, os::Image image) {
    wchar_t wide[512] = {};
    char path[3 * std::size(wide)] = {};
    GetModuleFileNameW(image.module, wide, DWORD(std::size(wide)));
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, nullptr, nullptr);
    std::replace(std::begin(path), std::end(path), '\\', '/');
    const auto start = DWORD64(image.module);
    print(file, "%llx-%llx r-xp 0 %s\n", start, start + image.header().SizeOfImage, path);
}

// The file appears only when it is whole.
void save(const Record &record, DWORD code, const Stack &stack) {
    const HANDLE file = CreateFileW(record.draft.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return;
    print(file, "signal %lu\n", code);
    for (int i = 0; i < stack.count; ++i)
        print(file, "%llx ", stack.frames[i]);
    print(file, "%s", "\n");
    for (int i = 0; i < stack.count; ++i)
        if (const auto image = os::Image::around(reinterpret_cast<void *>(stack.frames[i])); image.module)
            printMapping(file, image);
    CloseHandle(file);
    MoveFileExW(record.draft.c_str(), record.path.c_str(), MOVEFILE_REPLACE_EXISTING);
}

// Runs on a thread of Windows' own pool.
void CALLBACK saveLiveStack(void *, BOOLEAN) {
    CONTEXT context{};
    context.ContextFlags = CONTEXT_FULL;
    SuspendThread(guiThread);
    const bool known = GetThreadContext(guiThread, &context);
    if (!known) {
        ResumeThread(guiThread);
        return;
    }
    const Stack stack(context);
    ResumeThread(guiThread);
    save(*stackRecord, 0, stack);
}

// The handlers are installed twice, under and over any that the app installs as it starts. Each layer calls what it
// replaced.
template <int Layer>
struct Handlers {
    static inline LPTOP_LEVEL_EXCEPTION_FILTER nextFilter;
    static inline void (*nextOnAbort)(int);

    static LONG WINAPI filter(EXCEPTION_POINTERS *exception) {
        save(*endRecord, exception->ExceptionRecord->ExceptionCode, Stack(*exception->ContextRecord));
        const LONG verdict = nextFilter ? nextFilter(exception) : EXCEPTION_CONTINUE_SEARCH;
        // It ends the process. The search would go on to a debugger, which keeps it waiting.
        return verdict == EXCEPTION_CONTINUE_SEARCH ? EXCEPTION_EXECUTE_HANDLER : verdict;
    }

    static void onAbort(int signal) {
        CONTEXT context{};
        RtlCaptureContext(&context);
        Stack stack(context);
        stack.dropHandlers();
        save(*endRecord, aborted, stack);
        if (nextOnAbort != SIG_DFL && nextOnAbort != SIG_IGN)
            nextOnAbort(signal);
    }

    static void install() {
        nextFilter = SetUnhandledExceptionFilter(filter);
        nextOnAbort = std::signal(SIGABRT, onAbort);
    }
};

const Record *recordAt(const QByteArray &path) {
    return new Record{QString::fromUtf8(path + ".draft").toStdWString(), QString::fromUtf8(path).toStdWString()};
}

} // namespace
} // namespace lastwords

void recordLastWords(const QByteArray &prefix) {
    using namespace lastwords;
    endRecord = recordAt(prefix + ".end");
    stackRecord = recordAt(prefix + ".stack");
    guiThread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
    _set_error_mode(_OUT_TO_STDERR); // or a failed assertion waits in a message box
    ULONG room = 64 << 10;           // for the handler, on a stack that has overflowed
    SetThreadStackGuarantee(&room);
    Handlers<0>::install();
    QMetaObject::invokeMethod(QCoreApplication::instance(), &Handlers<1>::install, Qt::QueuedConnection);

    std::wstring name = stackRecord->path;
    std::replace(name.begin(), name.end(), L'\\', L'/');
    HANDLE waiting = nullptr;
    if (const HANDLE request = CreateEventW(nullptr, FALSE, FALSE, name.c_str()))
        RegisterWaitForSingleObject(&waiting, request, saveLiveStack, nullptr, INFINITE, WT_EXECUTEDEFAULT);
}

} // namespace qtpw
