#include "core/app/messages.h"

#include "core/app/activity.h"
#include "core/serve/task.h"

#include <QCborArray>

#include <array>
#include <atomic>
#include <deque>
#include <mutex>

namespace qtpw {
namespace {

struct MessageLog {
    static constexpr size_t mostKept = 10'000;
    static constexpr int longestText = 16 << 10;
    std::mutex mutex;
    std::deque<QCborMap> messages;
    qint64 dropped = 0;
};
// Never destroyed: other threads log during exit.
MessageLog &messageLog = *new MessageLog;

void noteMessage(QtMsgType type, const QMessageLogContext &context, const QString &text) {
    static constexpr const char *levels[] = {"debug", "warning", "critical", "fatal", "info"};
    QCborMap message{{"level", levels[type]},
                     {"category", QString::fromUtf8(context.category)},
                     {"text", text.left(MessageLog::longestText)},
                     {"file", QString::fromUtf8(context.file)},
                     {"line", context.line},
                     {"clock", now()}};
    const std::lock_guard lock(messageLog.mutex);
    messageLog.messages.push_back(std::move(message));
    if (messageLog.messages.size() > MessageLog::mostKept) {
        messageLog.messages.pop_front();
        ++messageLog.dropped;
    }
}

// Each handler of the app gets a relay of its own. The app may keep the handler that it replaced, to call it or to put
// it back, and that must then lead where it did before.
constexpr size_t relayCount = 16;
std::array<std::atomic<QtMessageHandler>, relayCount> relayTargets;
thread_local bool relaying = false;
std::atomic<bool> dropsChatter = false;

template <size_t I>
void relay(QtMsgType type, const QMessageLogContext &context, const QString &text) {
    // Qt's offscreen platform says this of ordinary windows and popups. It is qtpw's doing, not the app's.
    if (dropsChatter && text.startsWith(QLatin1String("This plugin does not support ")))
        return;
    const bool outermost = !std::exchange(relaying, true);
    if (outermost)
        noteMessage(type, context, text);
    if (const QtMessageHandler target = relayTargets[I])
        target(type, context, text);
    relaying = !outermost;
}

template <size_t... I>
constexpr std::array<QtMessageHandler, relayCount> makeRelays(std::index_sequence<I...>) {
    return {relay<I>...};
}
constexpr auto relays = makeRelays(std::make_index_sequence<relayCount>());
size_t frontRelay = 0;

size_t relayNumber(QtMessageHandler handler) {
    return size_t(std::find(relays.begin(), relays.end(), handler) - relays.begin());
}

// Args: how many messages Go has had already. Count: how many there have been.
const Operation messagesOp("messages", [](Task &task) {
    qint64 count = task.argument(0).toLongLong();
    task.reply.insert(QLatin1String("value"), messagesSince(count));
    task.reply.insert(QLatin1String("count"), count);
    return Outcome::done();
});

} // namespace

QCborArray messagesSince(qint64 &count) {
    const std::lock_guard lock(messageLog.mutex);
    QCborArray list;
    for (size_t i = size_t(qMax<qint64>(0, count - messageLog.dropped)); i < messageLog.messages.size(); ++i)
        list.append(messageLog.messages[i]);
    count = messageLog.dropped + qint64(messageLog.messages.size());
    return list;
}

void dropOffscreenChatter() {
    dropsChatter = true;
}

void keepMessageHandler() {
    const QtMessageHandler current = qInstallMessageHandler(relays[frontRelay]);
    if (current == relays[frontRelay])
        return;
    size_t number = relayNumber(current);
    if (number == relayCount) {
        number = size_t(std::find_if(relayTargets.begin(), relayTargets.end(),
                                     [&](auto &target) { return !target || target == current; }) -
                        relayTargets.begin());
        if (number == relayCount) {
            qInstallMessageHandler(current);
            return;
        }
        relayTargets[number] = current;
    }
    qInstallMessageHandler(relays[frontRelay = number]);
}

void removeMessageHandler() {
    const QtMessageHandler current = qInstallMessageHandler(relays[frontRelay]);
    const size_t number = relayNumber(current);
    qInstallMessageHandler(number < relayCount ? relayTargets[number].load() : current);
}

} // namespace qtpw
