// What a trace needs of the app, sent with the replies to a client's own requests (wire.Shot).
#pragma once

#include "core/picture/lens.h"
#include "core/serve/task.h"

namespace qtpw {

// Keeps the time spent on something within a share of all time, but for quick jobs and for a first burst.
class Allowance {
public:
    // Does the job and returns true, unless the allowance is used up and the job is not urgent.
    bool spend(bool urgent, const std::function<void()> &job);

private:
    qint64 credit_ = 0, creditedAt_ = 0, lastCost_ = 0;
};

// A copy of what one client has been sent, so that only changes travel.
class Film {
public:
    // These do nothing for a request that is not traced.
    // Notes how the app looks before a request is first attempted, which is how the step before has left it.
    static void open(Task &task);
    // Takes a shot if the app has had an event since the last one, and tells whether it did.
    static bool catchUp(Task &task);
    // Appends what has been noted to a reply and, if no input has run since the app was quiet, how it looks now.
    static void append(Task &task, QByteArray &reply);

private:
    struct Known {
        QPointer<QWindow> window;
        int id;
        QRect box;
        QImage image;
        quint64 damageMark = 0;
    };

    void shoot(bool opening, bool urgent);
    bool addWindows(QByteArray &shot);
    bool addTree(QByteArray &shot, int most);
    void notePasswordField();
    void coverPasswords(Surface &surface) const;

    qint64 repliesSent_ = 0; // of those that held something
    QByteArray shots_;
    size_t shotCount_ = 0;
    qint64 messagesSent_ = 0;

    std::vector<Known> windows_;
    int lastId_ = 0;
    Nodes tree_, spareTree_;
    std::vector<Handle> passwordFields_;

    quint64 eventsAtShot_ = 0, pixelsAt_ = 0, treeAt_ = 0;
    bool stalePixels_ = false, staleTree_ = false;
    Allowance forPixels_, forTree_;
};

} // namespace qtpw
