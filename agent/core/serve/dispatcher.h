// Decides when each task is looked at, delivers its input, and replies.
#pragma once

#include "core/serve/task.h"

#include <QBasicTimer>

namespace qtpw {

// All its work happens in turns, which are posted events: so it goes on inside any nested loop of the app.
class QTPW_API Dispatcher : public QObject {
public:
    Dispatcher();

    // Takes a request, in place of any earlier one from the same client.
    void submit(std::shared_ptr<Task> task);
    // Asks for a turn, once the app is quiet.
    void wake();
    // The app has handled an event, so what waits may now be true.
    void appChanged() {
        if (!pending_.empty() && !throttled_)
            wake();
    }
    // Answers a client's request now, from inside an event that the app has not seen yet. For requests that only look.
    void serveNow(const Client &client);

private:
    struct Pending {
        std::shared_ptr<Task> task;
        qint64 deadline, hold;
        quint64 seen;
        bool eager = true;    // to be looked at whatever that costs
        quint64 lookedAt = 0; // the app's count of events at the last look
        qint64 nextLook = 0;  // when to look even if the app stays quiet
        Outcome outcome = {};
        QByteArray culprit = {};
    };
    using PendingPtr = std::shared_ptr<Pending>;

    bool event(QEvent *event) override;
    void turn();
    bool isQuiet();
    void lookAtAll();
    void serveFollowers();
    void look(const PendingPtr &pending);
    void deliver();
    void conclude(const PendingPtr &pending);
    void forget(const PendingPtr &pending);
    void setTimer();

    std::vector<PendingPtr> pending_;
    PendingPtr acting_; // whose input is being delivered
    std::weak_ptr<Client> lastAnswered_;
    QBasicTimer timer_;
    bool posted_ = false, paused_ = false, looking_ = false, throttled_ = false;
    bool acted_ = false;     // a request may have changed the app in this turn
    bool following_ = false; // a request that comes now is served in this turn
    qint64 servedUntil_ = 0; // the thread's processor time when it last went back to the app after an answer
    quint64 eventsAtLastTurn_ = 0, eventsAtLastSettle_ = 0;
    int busyTurns_ = 0;
    qint64 busySince_ = 0, lastSignOfLife_ = 0;
    qint64 credit_ = 0, creditedAt_ = 0; // microseconds that waiting tasks may still spend on looking
};

QTPW_API Dispatcher &dispatcher();

} // namespace qtpw
