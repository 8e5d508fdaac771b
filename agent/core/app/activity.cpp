#include "core/app/activity.h"

#include "core/act/input.h"
#include "core/app/clock.h"
#include "core/app/messages.h"
#include "core/app/private.h"
#include "core/app/windows.h"
#include "core/serve/dispatcher.h"

#include <QAnimationDriver>
#include <QCoreApplication>

#include <chrono>

namespace qtpw {
namespace {

bool changesLooks(QEvent::Type type) {
    return type == QEvent::UpdateRequest || type == QEvent::Paint || type == QEvent::Expose || type == QEvent::Move ||
           type == QEvent::Show || type == QEvent::Hide || type == QEvent::FocusIn || type == QEvent::WindowTitleChange;
}

class Watcher : public QObject {
public:
    Watcher() : QObject(&agentObjects()) {}

    bool eventFilter(QObject *receiver, QEvent *event) override {
        if (receiver == parent() || receiver->parent() == parent())
            return false;
        ++events;
        paints += changesLooks(event->type());
        shows += event->type() == QEvent::Show;
        switch (event->type()) {
        case QEvent::Timer:
            inTimer = true;
            noticeTimer(receiver, static_cast<QTimerEvent *>(event)->timerId());
            ++ticks;
            break;
        case QEvent::UpdateRequest:
            inTimer = false;
            ++ticks;
            break;
        case QEvent::Move:
            if (inTimer)
                movedByTimerAt = now();
            break;
        case QEvent::Show:
        case QEvent::LayoutRequest:
        case QEvent::MouseButtonPress:
        case QEvent::KeyPress:
            inTimer = false;
            break;
        default:
            break;
        }
        if (receiver->isWindowType() && noticeForWindows(static_cast<QWindow *>(receiver), event))
            dispatcher().wake();
        noticeForInput(receiver, event);
        keepMessageHandler();
        dispatcher().appChanged();
        return false;
    }

    int holds = 0;
    quint64 events = 1, ticks = 0, paints = 1, shows = 1;
    bool inTimer = false; // no event that has another cause has come since the last timer
    qint64 movedByTimerAt = 0;
};

Watcher &watcher() {
    static auto *instance = new Watcher;
    return *instance;
}

} // namespace

qint64 now() {
    using namespace std::chrono;
    return duration_cast<microseconds>(steady_clock::now().time_since_epoch()).count();
}

QObject &agentObjects() {
    static auto *parent = new QObject;
    return *parent;
}

void holdHooks() {
    if (watcher().holds++ > 0)
        return;
    ++watcher().events; // the app ran unwatched
    ++watcher().shows;
    adoptWindows();
    keepMessageHandler();
    qApp->installEventFilter(&watcher());
}

void releaseHooks() {
    if (--watcher().holds > 0)
        return;
    releaseInput();
    qApp->removeEventFilter(&watcher());
    removeMessageHandler();
    restoreTimers();
    internals::restoreCursorPos();
}

quint64 eventCount() {
    return watcher().events;
}

quint64 tickCount() {
    return watcher().ticks;
}

quint64 paintCount() {
    return watcher().paints;
}

quint64 showCount() {
    return watcher().shows;
}

bool mayBeMoving() {
    constexpr qint64 recently = 100'000;
    const QAnimationDriver *driver = internals::animationDriver();
    return !driver || driver->isRunning() || now() - watcher().movedByTimerAt < recently;
}

} // namespace qtpw
