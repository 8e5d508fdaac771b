#include "core/app/activity.h"
#include "core/os/channel.h"

#include <QWinEventNotifier>
#include <qt_windows.h>

#include <aclapi.h>
#include <cstring>
#include <sddl.h>

namespace qtpw::os {
namespace {

// One overlapped call at a time on a pipe, which tells the event loop when it is over.
class Call {
public:
    Call() { call_.hEvent = CreateEventW(nullptr, TRUE, FALSE, nullptr); }
    Call(const Call &) = delete;

    ~Call() {
        if (notifier_) {
            notifier_->setEnabled(false);
            notifier_->deleteLater();
        }
        CloseHandle(call_.hEvent);
    }

    void watch(std::function<void()> over) {
        notifier_ = new QWinEventNotifier(call_.hEvent, &agentObjects());
        QObject::connect(notifier_, &QWinEventNotifier::activated, notifier_, std::move(over));
    }

    // `start` makes the call with the OVERLAPPED that it is given.
    template <class Start>
    void begin(HANDLE pipe, Start start) {
        pipe_ = pipe;
        error_ = start(&call_) ? ERROR_IO_PENDING : GetLastError();
        if (error_ != ERROR_IO_PENDING)
            SetEvent(call_.hEvent);
    }

    bool hasBegun() const { return pipe_ != nullptr; }
    bool isOver() const { return error_ != ERROR_IO_PENDING || HasOverlappedIoCompleted(&call_); }
    bool await(int milliseconds) const { return WaitForSingleObject(call_.hEvent, milliseconds) == WAIT_OBJECT_0; }

    // Returns how many bytes the call has moved, or -1.
    qint64 finish() {
        DWORD count = 0;
        const bool done = error_ == ERROR_IO_PENDING && GetOverlappedResult(pipe_, &call_, &count, TRUE);
        pipe_ = nullptr;
        ResetEvent(call_.hEvent);
        return done ? qint64(count) : -1;
    }

    // Until a call is over, Windows may write to its buffer.
    void cancel() {
        if (hasBegun()) {
            CancelIoEx(pipe_, &call_);
            finish();
        }
    }

private:
    OVERLAPPED call_{};
    HANDLE pipe_ = nullptr;
    DWORD error_ = 0;
    QWinEventNotifier *notifier_ = nullptr;
};

class Pipe : public Channel {
public:
    explicit Pipe(HANDLE pipe) : pipe_(pipe) { readAhead(); }
    ~Pipe() override { Pipe::hangUp(); }

    void watch(std::function<void()> readable, std::function<void()> writable) override {
        reading_.watch(std::move(readable));
        writing_.watch(std::move(writable));
    }

    qint64 read(Chunk &data) override {
        if (!pipe_)
            return -1;
        if (!reading_.isOver())
            return 0;
        const qint64 count = reading_.finish();
        if (count < 0)
            return -1;
        std::memcpy(data, in_, size_t(count));
        readAhead();
        return count;
    }

    qint64 write(const char *data, qint64 size) override {
        if (!pipe_)
            return -1;
        if (!writing_.hasBegun()) {
            out_ = QByteArray(data, int(qMin<qint64>(size, room)));
            writing_.begin(pipe_, [&](OVERLAPPED *call) {
                return WriteFile(pipe_, out_.constData(), DWORD(out_.size()), nullptr, call);
            });
        }
        return writing_.isOver() ? writing_.finish() : 0;
    }

    bool awaitData(int milliseconds) override {
        return reading_.isOver() || (milliseconds > 0 && reading_.await(milliseconds));
    }
    bool awaitRoom(int milliseconds) override { return !writing_.hasBegun() || writing_.await(milliseconds); }

    void hangUp() override {
        reading_.cancel();
        writing_.cancel();
        if (pipe_)
            CloseHandle(std::exchange(pipe_, nullptr));
    }

    static constexpr int room = 1 << 20;

private:
    // A pipe tells of data only by finishing a read, so one is always under way.
    void readAhead() {
        reading_.begin(pipe_, [&](OVERLAPPED *call) { return ReadFile(pipe_, in_, sizeof in_, nullptr, call); });
    }

    HANDLE pipe_;
    Call reading_, writing_;
    Chunk in_;
    QByteArray out_;
};

PSID ownUser() {
    alignas(TOKEN_USER) static char user[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    HANDLE token = nullptr;
    if (DWORD size = 0; OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
        GetTokenInformation(token, TokenUser, user, sizeof user, &size);
        CloseHandle(token);
    }
    return reinterpret_cast<TOKEN_USER *>(user)->User.Sid;
}

// Anyone may take a name that is free, but only the user can make a pipe that the user owns.
bool isOwnUsers(HANDLE pipe) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR security = nullptr;
    GetSecurityInfo(pipe, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr, nullptr, &security);
    const bool own = owner && ownUser() && EqualSid(owner, ownUser());
    LocalFree(security);
    return own;
}

class PipeListener {
public:
    PipeListener(const QByteArray &address, void (*accepted)(ChannelPtr))
        : name_(QString::fromUtf8(address).toStdWString()) {
        if (wchar_t *user = nullptr; ConvertSidToStringSidW(ownUser(), &user)) {
            const std::wstring rule = L"O:" + std::wstring(user) + L"D:P(A;;GA;;;" + user + L")";
            ConvertStringSecurityDescriptorToSecurityDescriptorW(rule.c_str(), SDDL_REVISION_1,
                                                                 &security_.lpSecurityDescriptor, nullptr);
            LocalFree(user);
        }
        // A client that came before the call, or has left again, fails it. Reading tells which.
        connecting_.watch([this, accepted] {
            connecting_.finish();
            const HANDLE connected = next_;
            offer(0);
            accepted(std::make_unique<Pipe>(connected));
        });
    }

    bool offer(DWORD flags) {
        if (!security_.lpSecurityDescriptor)
            return false;
        next_ = CreateNamedPipeW(name_.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags,
                                 PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES, Pipe::room, Pipe::room, 0,
                                 &security_);
        if (next_ != INVALID_HANDLE_VALUE)
            connecting_.begin(next_, [&](OVERLAPPED *call) { return ConnectNamedPipe(next_, call); });
        return next_ != INVALID_HANDLE_VALUE;
    }

private:
    std::wstring name_;
    SECURITY_ATTRIBUTES security_{sizeof security_, nullptr, FALSE};
    HANDLE next_ = nullptr;
    Call connecting_;
};

} // namespace

ChannelPtr connectChannel(const QByteArray &address) {
    constexpr DWORD patience = 5000; // milliseconds, for qtpw to make the pipe's next instance
    const std::wstring name = QString::fromUtf8(address).toStdWString();
    HANDLE pipe = nullptr;
    do // the listener may learn who we are, but may not act as us
        pipe = CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                           FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION, nullptr);
    while (pipe == INVALID_HANDLE_VALUE && GetLastError() == ERROR_PIPE_BUSY && WaitNamedPipeW(name.c_str(), patience));
    if (pipe == INVALID_HANDLE_VALUE)
        return nullptr;
    if (isOwnUsers(pipe))
        return std::make_unique<Pipe>(pipe);
    CloseHandle(pipe);
    return nullptr;
}

bool listenForChannels(const QByteArray &address, void (*accepted)(ChannelPtr)) {
    // As the first instance, or whoever had taken the name would decide who may open it.
    return (new PipeListener(address, accepted))->offer(FILE_FLAG_FIRST_PIPE_INSTANCE);
}

} // namespace qtpw::os
