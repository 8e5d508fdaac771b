#include "core/record/happening.h"

#include "core/app/windows.h"
#include "core/model/family.h"
#include "core/model/refs.h"
#include "core/os/libraries.h"

#include <QCborArray>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>
#include <QWindow>
#include <QtGui/qevent.h>

namespace qtpw {
namespace {

QCborMap happening(const char *kind, const Element &element, Qt::KeyboardModifiers modifiers = {}) {
    return {{"kind", kind}, {"ref", element ? refOf(element) : 0}, {"modifiers", int(modifiers)}};
}

template <class Event>
QPoint placeInWindow(const Event *event) {
#if QT_VERSION_MAJOR >= 6
    return event->position().toPoint();
#else
    return event->pos();
#endif
}

// An open popup, or the window in which a button went down, gets the events wherever the pointer is.
QCborMap pointing(const char *kind, QWindow *receiver, QPoint place, Qt::KeyboardModifiers modifiers) {
    const QPoint point = receiver->mapToGlobal(place);
    QWindow *window = topWindowAt(point);
    if (QRect(QPoint(), receiver->size()).contains(place) && !(window && window->type() == Qt::Popup))
        window = receiver;
    QCborMap map = happening(kind, window ? elementAt(window, point) : Element{}, modifiers);
    map.insert(QLatin1String("point"), QCborArray{point.x(), point.y()});
    const auto &all = families();
    const bool grabbed = std::any_of(all.begin(), all.end(), [](const Family *f) { return f->keyboardGrabber(); });
    map.insert(QLatin1String("outside"), grabbed && !(window && window->type() == Qt::Popup));
    return map;
}

QCborMap mouse(const char *kind, QWindow *receiver, const QMouseEvent *event) {
    QCborMap map = pointing(kind, receiver, placeInWindow(event), event->modifiers());
    map.insert(QLatin1String("button"), int(event->button()));
    return map;
}

QCborMap wheel(QWindow *receiver, const QWheelEvent *event) {
    QCborMap map = pointing("wheel", receiver, event->position().toPoint(), event->modifiers());
    map.insert(QLatin1String("angle"), QCborArray{event->angleDelta().x(), event->angleDelta().y()});
    return map;
}

QCborMap drop(QWindow *receiver, const QDropEvent *event) {
    QCborMap map = pointing("drop", receiver, placeInWindow(event), {});
    QCborArray files;
    for (const QUrl &url : event->source() ? QList<QUrl>() : event->mimeData()->urls())
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    map.insert(QLatin1String("files"), files);
    return map;
}

QCborMap keyboard(QObject *focus, const QString &key, Qt::KeyboardModifiers modifiers, const QString &text) {
    QCborMap map = happening("key", elementFor(focus), modifiers);
    map.insert(QLatin1String("key"), key);
    map.insert(QLatin1String("text"), text);
    return map;
}

QCborMap keyPress(QWindow *receiver, const QKeyEvent *event) {
    constexpr int lastDeadKey = 0x01001293; // Key_Dead_Longsolidusoverlay, which some builds of Qt 5.15 lack
    const int key = event->key();
    const bool onlyModifies = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
                              (key >= Qt::Key_Super_L && key <= Qt::Key_Super_R) ||
                              (key >= Qt::Key_Dead_Grave && key <= lastDeadKey);
    if (onlyModifies || ((key == 0 || key == Qt::Key_unknown) && event->text().isEmpty()))
        return {};
    // With no window manager, keys also reach a window that is not active, and its password field.
    QObject *focus = QGuiApplication::focusWindow() ? QGuiApplication::focusObject() : receiver->focusObject();
    return keyboard(focus, QKeySequence(key).toString(), event->modifiers(), event->text());
}

// The shortcut map keeps all but the first chord of a sequence to itself.
QCborMap laterChords(const QShortcutEvent *event) {
    const QString keys = event->key().toString();
    return event->key().count() > 1 ? keyboard(nullptr, keys.mid(keys.indexOf(QLatin1String(", ")) + 2), {}, {})
                                    : QCborMap();
}

// QWindow::close sends the same spontaneous event as a close button does. Only the way here tells them apart: a
// person's comes straight from the platform's queue, and the app's own from within another event.
bool comesFromThePlatform() {
    int deliveries = 0;
    for (const QByteArray &caller : os::exportedCallers(25)) {
        if (caller.contains("sendWindowSystemEvents"))
            return true;
        if (caller.contains("notifyInternal") && ++deliveries == 2)
            break;
    }
    return false;
}

} // namespace

bool isRealWindow(const QObject *object) {
    return object->isWindowType() && static_cast<const QWindow *>(object)->handle();
}

QCborMap describeInput(QObject *receiver, QEvent *event) {
    if (event->type() == QEvent::Shortcut)
        return laterChords(static_cast<QShortcutEvent *>(event));
    if (event->type() == QEvent::InputMethod && receiver == QGuiApplication::focusObject()) {
        const QString text = static_cast<QInputMethodEvent *>(event)->commitString();
        return text.isEmpty() ? QCborMap() : keyboard(receiver, {}, {}, text);
    }
    if (!isRealWindow(receiver) || !(event->spontaneous() || event->type() == QEvent::Drop))
        return {};
    auto *window = static_cast<QWindow *>(receiver);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return mouse("press", window, static_cast<QMouseEvent *>(event));
    case QEvent::MouseButtonDblClick:
        return mouse("double", window, static_cast<QMouseEvent *>(event));
    case QEvent::MouseButtonRelease:
        return mouse("release", window, static_cast<QMouseEvent *>(event));
    case QEvent::MouseMove:
        return mouse("move", window, static_cast<QMouseEvent *>(event));
    case QEvent::Wheel:
        return wheel(window, static_cast<QWheelEvent *>(event));
    case QEvent::Drop: // a QDrag keeps the release to itself
        return drop(window, static_cast<QDropEvent *>(event));
    case QEvent::ShortcutOverride: // which is all there is of a key that sets off a shortcut
    case QEvent::KeyPress:
        return keyPress(window, static_cast<QKeyEvent *>(event));
    case QEvent::Close:
        return comesFromThePlatform() ? happening("close", elementFor(window)) : QCborMap();
    default:
        return {};
    }
}

} // namespace qtpw
