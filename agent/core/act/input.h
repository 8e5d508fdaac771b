// An action is a queue of input events, which enter Qt where the platform's do.
#pragma once

#include "core/api.h"

#include <QPointF>
#include <QPointer>
#include <QWindow>

#include <deque>
#include <functional>
#include <vector>

namespace qtpw {

// A point of the screen, and the window that gets input there.
struct Spot {
    QPointer<QWindow> window;
    QPointF point;
};

// The methods only queue. Entries run back to back in one turn of the GUI thread, so nothing moves between a check and
// its click. When one blocks in a nested loop (a dialog, a menu, a drag), the rest run inside that loop.
class QTPW_API Input {
public:
    void move(const Spot &to);
    void press(const Spot &at, Qt::MouseButton button = Qt::LeftButton);
    void release(const Spot &at, Qt::MouseButton button = Qt::LeftButton);
    // Moves there and clicks; a count of 2 is a double click. Separate calls never make one.
    // `whileDown` runs between the first press and its release.
    void click(const Spot &at, Qt::MouseButton button = Qt::LeftButton, int count = 1,
               std::function<void()> whileDown = {});
    // Moves in steps, as a hand would.
    void glide(const Spot &from, QPointF to, int steps);
    // Presses, glides and releases. With `fling` the release comes at speed.
    void drag(const Spot &from, const Spot &to, bool fling = false);
    // Stamps the next event so much later that the pointer counts as at rest.
    void rest();
    void wheel(const Spot &at, QPoint angle, QPoint pixels = {});
    // Puts the fingers down at the first points, moves them through the others, and lifts them.
    void touch(QWindow *window, const std::vector<std::vector<QPointF>> &frames);

    // Presses or releases modifier keys until just these are down.
    void hold(Qt::KeyboardModifiers modifiers);
    // Presses and releases a key, for whatever has the focus then.
    void key(int key, Qt::KeyboardModifiers modifiers = {}, const QString &text = {});
    void type(const QString &text);
    // Enters text as an input method does; `composing` shows it as a preedit first.
    void commit(QObject *editor, const QString &text, bool composing = false);
    // Drags these local files in from outside and drops them; `accepted` learns whether the app took them.
    void drop(const Spot &at, const QStringList &paths, std::function<void(bool)> accepted);

    // Runs code at this point of the queue. It may block, and must hold objects by QPointer or Handle.
    void then(std::function<void()> step);
    // Lets the app go quiet before the next entry.
    void pause();
    // Drops all entries that have not run.
    void cancel() { entries_.clear(); }

    bool empty() const { return entries_.empty(); }
    // The next entry; an empty function is a pause.
    std::function<void()> take();

private:
    std::deque<std::function<void()>> entries_;
};

// Where the pointer was last put.
QTPW_API Spot pointerSpot();
// Whether the event being delivered is the agent's own.
QTPW_API bool deliveringInput();
// Tells the input code of an event that the app is about to get.
void noticeForInput(QObject *receiver, QEvent *event);
// Lets go of all buttons and modifiers, for a client that left.
void releaseInput();

} // namespace qtpw
