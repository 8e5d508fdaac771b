// The queue, and the pointer.
#include "core/act/input.h"

#include "core/act/devices.h"
#include "core/app/activity.h"
#include "core/app/private.h"

#include <QDrag>
#include <QGuiApplication>
#include <QMimeData>
#include <QStyleHints>
#include <QThread>
#include <QUrl>
#include <QtGui/qevent.h>

// Exported for QTest's inline code, and so stable.
Q_GUI_EXPORT void qt_handleMouseEvent(QWindow *window, const QPointF &local, const QPointF &global,
                                      Qt::MouseButtons state, Qt::MouseButton button, QEvent::Type type,
                                      Qt::KeyboardModifiers modifiers, int timestamp);

namespace qtpw {
namespace {

QPointF inWindow(const Spot &spot) {
    return spot.window ? spot.point - spot.window->mapToGlobal(QPoint()) : spot.point;
}

void enterWindow(const Spot &spot) {
    const QPointer<QWindow> left = devices().pointer.window;
    if (QEvent leave(QEvent::Leave); left)
        internals::sendSpontaneous(left, &leave);
    if (QEnterEvent enter(inWindow(spot), inWindow(spot), spot.point); spot.window)
        internals::sendSpontaneous(spot.window, &enter);
}

void sendMouse(const Spot &spot, QEvent::Type type, Qt::MouseButton button, int elapsed) {
    Devices &state = devices();
    const Delivery delivery;
    if (spot.window) {
        internals::overrideCursorPos(spot.window->screen(), (spot.point * spot.window->devicePixelRatio()).toPoint());
        if (spot.window != state.pointer.window)
            enterWindow(spot);
    }
    state.pointer = spot;
    state.dragBegan &= type != QEvent::MouseButtonPress;
    if (button != Qt::NoButton)
        state.buttons.setFlag(button, type == QEvent::MouseButtonPress);
    state.stamp += elapsed;
    // A release goes out even when its window is gone, or Qt would take the button to be down for ever.
    if (spot.window || type == QEvent::MouseButtonRelease)
        qt_handleMouseEvent(spot.window, inWindow(spot), spot.point, state.buttons, button, type, state.modifiers,
                            int(state.stamp & INT_MAX));
}

} // namespace

Devices &devices() {
    static auto *state = new Devices;
    return *state;
}

Spot pointerSpot() {
    return devices().pointer;
}

bool deliveringInput() {
    return devices().delivering;
}

void Input::then(std::function<void()> step) {
    entries_.push_back(std::move(step));
}

void Input::pause() {
    entries_.emplace_back();
}

std::function<void()> Input::take() {
    std::function<void()> entry = std::move(entries_.front());
    entries_.pop_front();
    return entry;
}

void Input::move(const Spot &to) {
    then([to] {
        const Spot from = devices().pointer;
        if (from.window != to.window || from.point != to.point)
            sendMouse(to, QEvent::MouseMove, Qt::NoButton, 8);
    });
}

void Input::rest() {
    then([] { devices().stamp += QGuiApplication::styleHints()->mouseDoubleClickInterval() + 100; });
}

void Input::press(const Spot &at, Qt::MouseButton button) {
    then([=] { sendMouse(at, QEvent::MouseButtonPress, button, 1); });
}

void Input::release(const Spot &at, Qt::MouseButton button) {
    then([=] { sendMouse(at, QEvent::MouseButtonRelease, button, 1); });
}

void Input::click(const Spot &at, Qt::MouseButton button, int count, std::function<void()> whileDown) {
    // A menu ignores a click that too few moves led up to, and a combo box's popup one where it was opened.
    if (at.window && at.window->type() == Qt::Popup) {
        const qreal side = inWindow(at).x() > 20 ? -20 : 20;
        for (int left = 8; left > 0; --left)
            move({at.window, at.point + QPointF(side * left / 8, 0)});
    }
    move(at);
    rest();
    for (int i = 0; i < count; ++i) {
        press(at, button);
        if (i == 0 && whileDown)
            then(whileDown);
        release(at, button);
    }
}

void Input::glide(const Spot &from, QPointF to, int steps) {
    for (int i = 1; i <= steps; ++i) {
        move({from.window, from.point + (to - from.point) * i / steps});
        pause();
    }
}

void Input::drag(const Spot &from, const Spot &to, bool fling) {
    move(from);
    rest();
    press(from);
    constexpr int steps = 10;
    for (int i = 1; i <= steps; ++i) {
        // QScroller takes the speed from its own clock, not from the events' time stamps.
        if (fling)
            then([] { QThread::msleep(4); });
        glide(from, from.point + (to.point - from.point) * i / steps, 1);
    }
    if (!fling)
        rest();
    release({from.window, to.point});
}

void Input::wheel(const Spot &at, QPoint angle, QPoint pixels) {
    move(at);
    then([=] {
        const Delivery delivery;
        QWheelEvent event(inWindow(at), at.point, pixels, angle, devices().buttons, devices().modifiers,
                          Qt::NoScrollPhase, false);
        event.setTimestamp(ulong(devices().stamp += 16));
        if (at.window)
            internals::sendSpontaneous(at.window, &event);
    });
}

void Input::drop(const Spot &at, const QStringList &paths, std::function<void(bool)> accepted) {
    const auto data = std::make_shared<QMimeData>();
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    data->setUrls(urls);
    const auto send = [=](auto event) {
        event.ignore();
        return at.window && (internals::sendSpontaneous(at.window, &event), event.isAccepted());
    };
    const QPoint point = inWindow(at).toPoint();
    constexpr auto actions = Qt::CopyAction | Qt::LinkAction;
    then([=] {
        const bool entered = send(QDragEnterEvent(point, actions, data.get(), Qt::LeftButton, {}));
        // As on a desktop, the answer to the last move stands until the app gives another.
        QDragMoveEvent move(point, actions, data.get(), Qt::LeftButton, {});
        move.setAccepted(entered);
        const bool wanted = at.window && (internals::sendSpontaneous(at.window, &move), move.isAccepted());
        accepted(wanted);
        if (wanted)
            send(QDropEvent(point, actions, data.get(), Qt::LeftButton, {}));
        else
            send(QDragLeaveEvent());
    });
}

void noticeForInput(QObject *receiver, QEvent *event) {
    if (event->type() == QEvent::Shortcut && receiver->inherits("QAbstractButton"))
        devices().shortcutButton = receiver;
    // An object is added to its parent before it is of its own class.
    if (Devices &state = devices(); state.buttons) {
        state.dragBegan |= qobject_cast<QDrag *>(state.newChild) != nullptr;
        state.newChild = event->type() == QEvent::ChildAdded ? static_cast<QChildEvent *>(event)->child() : nullptr;
    }
    // A person has taken the mouse back.
    if (event->type() == QEvent::MouseButtonPress && event->spontaneous() && !deliveringInput())
        internals::restoreCursorPos();
}

void releaseInput() {
    // Letting go may run the app's code, which must not happen in the middle of the agent's.
    if (!devices().buttons && !devices().modifiers)
        return;
    QMetaObject::invokeMethod(
        &agentObjects(),
        [] {
            Input input;
            for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
                if (devices().buttons & button)
                    input.release({pointerSpot().window, QPointF(-10'000, -10'000)}, button); // where it is no click
            input.hold({});
            while (!input.empty())
                input.take()();
        },
        Qt::QueuedConnection);
}

} // namespace qtpw
