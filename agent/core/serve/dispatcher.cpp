#include "core/serve/dispatcher.h"

#include "core/app/activity.h"
#include "core/app/messages.h"
#include "core/app/windows.h"
#include "core/model/family.h"
#include "core/os/process.h"
#include "core/picture/film.h"
#include "core/serve/client.h"
#include "core/serve/reply.h"

#include <QCoreApplication>

namespace qtpw {
namespace {

const auto turnEvent = QEvent::Type(QEvent::registerEventType());

// Times are microseconds.
constexpr int mostBusyTurns = 16; // an app with a 0 ms timer never goes quiet
constexpr qint64 longestBusy = 10'000;
constexpr qint64 slowLook = 250'000; // for changes that come with no event
constexpr qint64 mostCredit = 5'000;
constexpr int shareOfTime = 10;                             // waiting takes a tenth of the app's time at most
constexpr qint64 shortestRun = 1'000, longestRun = 100'000; // of requests between two passes of the event loop
constexpr qint64 heartbeat = 200'000;
constexpr qint64 freeze = 1'000'000; // Go has given up on an agent that was silent for this long past the deadline

// The trace wants a picture from just before the input. Drawing one runs the app's code, such as Qt Quick's hover
// handlers, so it must not come between the checks and the input.
Outcome attemptAfterShot(Task &task) {
    if (task.disturbed && task.stage == 0)
        Film::catchUp(task);
    const Outcome outcome = attempt(task);
    if (!outcome.ok() || task.input.empty() || task.stage > 0 || !Film::catchUp(task))
        return outcome;
    task.input.cancel();
    return attempt(task);
}

} // namespace

Dispatcher &dispatcher() {
    static auto *instance = new Dispatcher;
    return *instance;
}

Dispatcher::Dispatcher() : QObject(&agentObjects()) {}

void Dispatcher::submit(std::shared_ptr<Task> task) {
    for (const PendingPtr &earlier : std::vector(pending_))
        if (earlier->task->client == task->client)
            forget(earlier);
    auto pending =
        std::make_shared<Pending>(Pending{task, task->field("deadline").toInteger(), task->field("hold").toInteger(),
                                          quint64(task->field("seen").toInteger())});
    pending->eager = pending->seen == 0;
    pending_.push_back(std::move(pending));
    if (!following_)
        wake();
}

void Dispatcher::wake() {
    // The lowest priority lets the app's layout and paint events go first.
    if (!std::exchange(posted_, true))
        QCoreApplication::postEvent(this, new QEvent(turnEvent), INT_MIN + 1);
}

bool Dispatcher::event(QEvent *event) {
    if (event->type() == turnEvent) {
        posted_ = false;
        turn();
    } else if (event->type() == QEvent::Timer) {
        timer_.stop();
        wake();
    }
    return QObject::event(event);
}

void Dispatcher::turn() {
    if (looking_ || QCoreApplication::closingDown())
        return;
    if (acting_ && !paused_)
        return deliver();
    if (!isQuiet() || tendWindows())
        return wake();
    if (std::exchange(paused_, false) && acting_)
        return deliver();
    acted_ = false;
    lookAtAll();
    serveFollowers();
}

// Serves the requests that follow at once, without a pass of the event loop for as long as they only look. In an app
// that paints without pause, each pass costs a whole frame.
void Dispatcher::serveFollowers() {
    // With another turn posted, the event loop stays awake by itself.
    if (!pending_.empty() || posted_ || lastAnswered_.expired())
        return;
    const qint64 start = os::processorTime();
    const qint64 run = std::clamp(start - servedUntil_, shortestRun, longestRun); // as long as the app has just had
    const qint64 end = now() + 4 * run; // by the clock too, since waiting takes no processor time
    while (const std::shared_ptr<Client> client = std::exchange(lastAnswered_, {}).lock()) {
        following_ = !acted_ && eventsAtLastTurn_ == eventCount() && os::processorTime() < start + run && now() < end;
        client->linger(following_ ? int(run / shareOfTime / 1000) : 0);
        if (!std::exchange(following_, false) || pending_.empty())
            break;
        lookAtAll();
        if (!pending_.empty() || posted_)
            break;
    }
    servedUntil_ = os::processorTime();
}

// The app is quiet when a whole pass of its event loop has brought no event.
bool Dispatcher::isQuiet() {
    const bool busy = std::exchange(eventsAtLastTurn_, eventCount()) != eventCount();
    if (busy && busyTurns_++ == 0)
        busySince_ = now();
    if (busy && (busyTurns_ <= 2 || (busyTurns_ <= mostBusyTurns && now() - busySince_ < longestBusy)))
        return false;
    busyTurns_ = 0;
    return true;
}

void Dispatcher::lookAtAll() {
    const qint64 start = now();
    credit_ = qMin(mostCredit, credit_ + (start - std::exchange(creditedAt_, start)) / shareOfTime);
    for (const PendingPtr &pending : std::vector(pending_)) {
        const qint64 before = now();
        const bool due = pending->lookedAt != eventCount() || before >= pending->nextLook;
        const bool last = before >= (pending->outcome.kind == Outcome::Again ? pending->deadline : pending->hold);
        if (!pending->task->client->isOpen()) {
            forget(pending);
        } else if (pending->eager || last || (due && credit_ >= 0)) {
            const bool free = pending->eager;
            // By the clock, a look that a loaded machine interrupted would put off the next for seconds.
            const qint64 used = free ? 0 : os::processorTime();
            look(pending);
            credit_ -= free ? 0 : os::processorTime() - used;
            if (acting_)
                return deliver();
        }
    }
    setTimer();
}

void Dispatcher::serveNow(const Client &client) {
    for (const PendingPtr &pending : std::vector(pending_)) {
        if (pending->task->client.get() == &client && !looking_) {
            pending->hold = pending->deadline = 0;
            look(pending);
        }
    }
}

void Dispatcher::look(const PendingPtr &pending) {
    Task &task = *pending->task;
    looking_ = true;
    keepMessageHandler();
    if (eventsAtLastSettle_ != eventCount()) {
        loadFamilies();
        for (Family *family : families())
            family->settle();
        eventsAtLastSettle_ = eventCount();
    }
    Film::open(task);
    const bool lapsed = now() > pending->deadline;
    // An action whose time is up must not even scroll or move the focus. Its last reason stands, if it has one.
    if (lapsed && task.field("acts").toBool() && task.stage == 0) {
        pending->outcome.kind = Outcome::Wait;
    } else {
        pending->outcome = attemptAfterShot(task);
        pending->culprit = describeCulprit(pending->outcome.culprit);
    }
    looking_ = false;
    // Setting a property or scrolling changes the app without an event, and leaves layout pending all the same.
    if (task.field("acts").toBool() || pending->outcome.kind == Outcome::Again) {
        eventsAtLastSettle_ = 0;
        acted_ = true;
    }
    const bool stalled = std::exchange(pending->lookedAt, eventCount()) == eventCount();
    pending->nextLook = task.retryAt >= 0
                            ? task.retryAt
                            : now() + (stalled && pending->outcome.kind == Outcome::Again ? 1000 : slowLook);
    pending->eager = pending->outcome.kind == Outcome::Again && (!stalled || !task.input.empty());
    if (now() > pending->deadline + freeze / 2 || (lapsed && task.stage == 0)) {
        if (!task.input.empty())
            pending->outcome = Outcome::wait(pending->outcome.reason);
        task.input.cancel();
    }
    if (task.input.empty())
        return conclude(pending);
    acting_ = pending;
    lastSignOfLife_ = now();
    // Should the input end the app, Go must know that it was delivered.
    if (pending->outcome.ok())
        sendActing(task);
}

void Dispatcher::deliver() {
    const PendingPtr pending = acting_;
    Task &task = *pending->task;
    keepMessageHandler();
    while (acting_ == pending && !paused_ && !task.input.empty()) {
        if (const qint64 silence = now() - lastSignOfLife_; silence > heartbeat) {
            if (silence > freeze && now() > pending->deadline + freeze)
                return forget(pending);
            lastSignOfLife_ = now();
            if (pending->outcome.ok())
                sendActing(task);
        }
        // The entry may block in a nested loop, and then this turn carries on with the rest.
        wake();
        task.disturbed = true;
        if (const std::function<void()> entry = task.input.take())
            entry();
        else
            paused_ = true;
    }
    if (acting_ != pending || paused_)
        return;
    acting_ = nullptr;
    if (!task.failure.isEmpty())
        pending->outcome = Outcome::fail(task.failure);
    conclude(pending);
    wake();
}

void Dispatcher::conclude(const PendingPtr &pending) {
    if (pending->outcome.kind == Outcome::Again && now() < pending->deadline) {
        if (pending->eager)
            wake();
        return;
    }
    Reply reply(*pending->task, pending->outcome, pending->culprit);
    // A new request would start the operation over, so one that is under way keeps its own.
    const bool passing = pending->outcome.kind == Outcome::Wait && pending->task->stage > 0;
    if ((reply.digest() == pending->seen && now() < pending->hold) || (passing && now() < pending->deadline)) {
        pending->hold = passing ? pending->deadline : pending->hold;
        return;
    }
    reply.send();
    lastAnswered_ = pending->task->client;
    forget(pending);
}

void Dispatcher::forget(const PendingPtr &pending) {
    const bool unfinished = acting_ == pending || (pending->task->stage > 0 && !pending->outcome.ok());
    if (acting_ == pending) {
        acting_ = nullptr;
        paused_ = false;
    }
    pending_.erase(std::remove(pending_.begin(), pending_.end(), pending), pending_.end());
    if (unfinished)
        releaseInput();
}

void Dispatcher::setTimer() {
    throttled_ = credit_ < 0;
    if (pending_.empty())
        return timer_.stop();
    const qint64 solvent = creditedAt_ - credit_ * shareOfTime;
    qint64 next = std::numeric_limits<qint64>::max();
    for (const PendingPtr &pending : pending_) {
        const qint64 end = pending->outcome.kind == Outcome::Again ? pending->deadline : pending->hold;
        next = std::min({next, end, throttled_ ? solvent : pending->nextLook});
    }
    timer_.start(int(std::clamp<qint64>((next - now() + 999) / 1000, 0, INT_MAX)), Qt::PreciseTimer, this);
}

} // namespace qtpw
