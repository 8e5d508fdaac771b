#include "core/app/clock.h"

#include "core/app/activity.h"
#include "core/app/private.h"
#include "core/model/family.h"
#include "core/serve/task.h"

#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QVariantAnimation>

#include <map>
#include <mutex>
#include <unordered_set>

namespace qtpw {
namespace {

struct LiveObjects {
    std::mutex mutex;
    std::unordered_set<QObject *> all;
    bool tracked = false;
};
// Never destroyed: objects die during exit.
LiveObjects &liveObjects = *new LiveObjects;

// A timer that runs, for now, with an interval other than its own.
struct ShiftedTimer {
    QPointer<QObject> owner;
    int ownInterval, interval;
    Qt::TimerType type;
    qint64 due; // in the time of an advance
};
std::map<int, ShiftedTimer> shiftedTimers;

QAbstractEventDispatcher &eventLoop() {
    return *QAbstractEventDispatcher::instance();
}

// False once the app has stopped or restarted it.
bool isStillShifted(int id, const ShiftedTimer &timer) {
    if (timer.owner && timer.owner->thread() == qApp->thread())
        for (const auto &info : eventLoop().registeredTimers(timer.owner))
            if (info.timerId == id)
                return info.interval == timer.interval;
    return false;
}

void setInterval(int id, ShiftedTimer &timer, int interval, Qt::TimerType type) {
    eventLoop().unregisterTimer(id);
    eventLoop().registerTimer(id, timer.interval = interval, type, timer.owner);
}

// Calls `visit` with each object of the GUI thread that may have a timer. It must not create or destroy objects.
template <class Visitor>
void eachTimerOwner(Visitor visit) {
    if (liveObjects.tracked) {
        const std::lock_guard lock(liveObjects.mutex);
        std::for_each(liveObjects.all.begin(), liveObjects.all.end(), visit);
        return;
    }
    QObjectList roots{qApp, &eventLoop()};
    for (QWindow *window : QGuiApplication::topLevelWindows()) {
        const Element root = elementFor(window);
        roots << window << (root ? root.object : window);
    }
    for (QObject *root : roots) {
        visit(root);
        for (QObject *child : root->findChildren<QObject *>())
            visit(child);
    }
}

// Queued calls, and the events by which a QML Timer tells itself to fire: it drops a tick while one is pending.
void deliverQueued() {
    for (const int type : {int(QEvent::MetaCall), QEvent::User + 1, QEvent::User + 2})
        QCoreApplication::sendPostedEvents(nullptr, type);
}

// One Advance. While it lasts the app's timers are parked and fired from here, and it drives the animations.
class Advance : public QAnimationDriver, public std::enable_shared_from_this<Advance> {
public:
    Advance(Input &input, qint64 length) : input_(input), length_(length) {
        install();
        // Without a running animation, Qt would time QML's Timers by the real clock.
        keepAlive_.setStartValue(0);
        keepAlive_.setEndValue(1);
        keepAlive_.setLoopCount(-1);
        keepAlive_.start();
    }

    ~Advance() override { finish(); }

    qint64 elapsed() const override { return time_; }

    // Moves on to the next timer or frame. The next step is queued first, since a timer may open a dialog and block.
    void step() {
        if (std::exchange(scannedAt_, eventCount()) != eventCount())
            park();
        const auto next = std::min_element(shiftedTimers.begin(), shiftedTimers.end(),
                                           [](auto &a, auto &b) { return a.second.due < b.second.due; });
        const bool fires = next != shiftedTimers.end() && next->second.due <= qMin(length_, time_ + frame);
        if (!fires && time_ == length_)
            return finish();
        time_ = fires ? next->second.due : qMin(length_, time_ + frame);
        input_.then(deliverQueued);
        input_.then([self = shared_from_this()] { self->step(); });
        if (!fires)
            return advance();
        const int id = next->first;
        const QPointer<QObject> owner = next->second.owner;
        next->second.due += next->second.ownInterval;
        advance();
        if (QTimerEvent event(id); shiftedTimers.count(id) && isStillShifted(id, shiftedTimers[id]))
            QCoreApplication::sendEvent(owner, &event);
    }

    static constexpr int parked = INT_MAX - 7;

private:
    static constexpr qint64 frame = 16;

    // Frames and the animation system's own timers are left to run, and so is the agent.
    static bool keepsRealTime(const QObject *owner) {
        return owner->isWindowType() || owner->parent() == &agentObjects() || owner->inherits("QUnifiedTimer") ||
               owner->inherits("QAnimationDriver");
    }

    void park() {
        for (auto timer = shiftedTimers.begin(); timer != shiftedTimers.end();)
            timer = isStillShifted(timer->first, timer->second) ? std::next(timer) : shiftedTimers.erase(timer);
        std::vector<std::pair<QObject *, QAbstractEventDispatcher::TimerInfo>> running;
        eachTimerOwner([&](QObject *owner) {
            if (owner->thread() == qApp->thread())
                for (const auto &info : eventLoop().registeredTimers(owner))
                    running.emplace_back(owner, info);
        });
        for (const auto &[owner, info] : running) {
            if (info.interval == 0 || keepsRealTime(owner))
                continue;
            ShiftedTimer &timer =
                shiftedTimers
                    .try_emplace(info.timerId, ShiftedTimer{owner, info.interval, info.interval, info.timerType, 0})
                    .first->second;
            if (timer.interval == parked)
                continue;
            // One that started during the advance has its whole interval ahead.
            timer.due =
                time_ + (started_ ? info.interval : qBound(0, eventLoop().remainingTime(info.timerId), info.interval));
            setInterval(info.timerId, timer, parked, Qt::PreciseTimer);
        }
        started_ = true;
    }

    void finish() {
        if (std::exchange(finished_, true))
            return;
        for (auto &[id, timer] : shiftedTimers)
            if (timer.interval == parked && isStillShifted(id, timer))
                setInterval(id, timer, int(qMax<qint64>(1, timer.due - time_)), Qt::PreciseTimer);
        uninstall();
        keepAlive_.stop();
    }

    Input &input_;
    const qint64 length_;
    qint64 time_ = 0;
    quint64 scannedAt_ = 0;
    bool started_ = false, finished_ = false;
    QVariantAnimation keepAlive_;
};

// Args: milliseconds.
const Operation advanceOp("advance", [](Task &task) {
    if (internals::isCustomDriver(internals::animationDriver()))
        return Outcome::fail(QStringLiteral("the app drives its animations itself, as Qt Quick's threaded render loop "
                                            "does; start it with QSG_RENDER_LOOP=basic"));
    task.input.then([&input = task.input, length = task.argument(0).toLongLong()] {
        const auto advance = std::make_shared<Advance>(input, length);
        input.pause();
        input.then([advance] { advance->step(); });
    });
    return Outcome::done();
});

} // namespace

void trackTimerOwners() {
    liveObjects.tracked = internals::hookObjects(
        [](QObject *object) {
            const std::lock_guard lock(liveObjects.mutex);
            liveObjects.all.insert(object);
        },
        [](QObject *object) {
            const std::lock_guard lock(liveObjects.mutex);
            liveObjects.all.erase(object);
        });
}

QObjectList objectsOfClass(const QMetaObject &type) {
    QObjectList found;
    eachTimerOwner([&](QObject *object) {
        if (object->thread() == qApp->thread() && type.cast(object) && !found.contains(object))
            found.append(object);
    });
    return found;
}

void noticeTimer(QObject *owner, int id) {
    const auto found = shiftedTimers.find(id);
    if (found == shiftedTimers.end() || found->second.interval == Advance::parked)
        return;
    ShiftedTimer &timer = found->second;
    if (isStillShifted(id, timer)) {
        if (timer.owner != owner) // on Windows, the event of a precise timer goes to the event loop first
            return;
        setInterval(id, timer, timer.ownInterval, timer.type);
    }
    shiftedTimers.erase(found);
}

void restoreTimers() {
    for (auto &[id, timer] : std::exchange(shiftedTimers, {}))
        if (isStillShifted(id, timer))
            setInterval(id, timer, timer.ownInterval, timer.type);
}

} // namespace qtpw
