#include "core/act/devices.h"
#include "core/app/private.h"
#include "core/model/family.h"

#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QtGui/qevent.h>

// Exported for QTest's inline code, and so stable.
Q_GUI_EXPORT void qt_handleKeyEvent(QWindow *window, QEvent::Type type, int key, Qt::KeyboardModifiers modifiers,
                                    const QString &text, bool repeated, ushort count);

namespace qtpw {
namespace {

QWindow *keyWindow() {
    for (const Family *family : families())
        if (QWindow *grabber = family->keyboardGrabber())
            return grabber;
    return QGuiApplication::focusWindow();
}

void sendKey(QEvent::Type type, int key, Qt::KeyboardModifiers modifiers, const QString &text) {
    const Delivery delivery;
    // Without a window the event still clears Qt's modifiers.
    if (QWindow *window = keyWindow(); window || type == QEvent::KeyRelease)
        qt_handleKeyEvent(window, type, key, modifiers, text, false, 1);
}

// A button that a shortcut reached clicks 100 ms later, and only once for two presses in that time.
void finishShortcutClick() {
    const QPointer<QObject> button = std::exchange(devices().shortcutButton, nullptr);
    if (!button || !button->property("down").toBool())
        return;
    for (const auto &timer : QAbstractEventDispatcher::instance()->registeredTimers(button)) {
        if (QTimerEvent event(timer.timerId); timer.interval == 100) {
            QCoreApplication::sendEvent(button, &event);
            return;
        }
    }
}

// The platforms, not Qt, turn the Menu key into this event.
void sendContextMenuKey() {
    if (QWindow *window = keyWindow()) {
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, window->mapToGlobal(QPoint()), devices().modifiers);
        internals::sendSpontaneous(window, &event);
    }
}

void stroke(Input &input, int key, Qt::KeyboardModifiers modifiers, const QString &text) {
    input.then([=] { sendKey(QEvent::KeyPress, key, devices().modifiers | modifiers, text); });
    input.then([=] { sendKey(QEvent::KeyRelease, key, devices().modifiers, text); });
}

void sendInputMethod(QObject *editor, const QString &preedit, const QString &commit) {
    QInputMethodEvent event(preedit, {});
    event.setCommitString(commit);
    const Delivery delivery;
    if (editor)
        QCoreApplication::sendEvent(editor, &event);
}

} // namespace

void Input::hold(Qt::KeyboardModifiers modifiers) {
    static constexpr std::pair<Qt::KeyboardModifier, Qt::Key> keys[] = {{Qt::ControlModifier, Qt::Key_Control},
                                                                        {Qt::AltModifier, Qt::Key_Alt},
                                                                        {Qt::ShiftModifier, Qt::Key_Shift},
                                                                        {Qt::MetaModifier, Qt::Key_Meta}};
    for (const auto &pair : keys) {
        then([=] {
            const bool down = modifiers.testFlag(pair.first);
            if (devices().modifiers.testFlag(pair.first) == down)
                return;
            devices().modifiers.setFlag(pair.first, down);
            sendKey(down ? QEvent::KeyPress : QEvent::KeyRelease, pair.second, devices().modifiers, {});
        });
    }
}

void Input::key(int key, Qt::KeyboardModifiers modifiers, const QString &text) {
    if (modifiers)
        hold(modifiers);
    if (key)
        stroke(*this, key, {}, text);
    if (modifiers)
        hold({});
    then(key == Qt::Key_Menu ? sendContextMenuKey : finishShortcutClick);
}

void Input::type(const QString &text) {
    // A key costs an editor 0.4 ms, so long text goes a line at a time, as Qt's own key compression would send it.
    constexpr int longestByKey = 256;
    const auto isControl = [](QChar c) { return c == u'\n' || c == u'\r' || c == u'\t'; };
    for (int i = 0, end = 0; i < text.size(); i = end) {
        const QChar c = text[i];
        end = i + (c.isHighSurrogate() ? 2 : 1);
        if (isControl(c)) {
            end += c == u'\r' && end < text.size() && text[end] == u'\n';
            stroke(*this, c == u'\t' ? Qt::Key_Tab : Qt::Key_Return, {},
                   c == u'\t' ? QStringLiteral("\t") : QStringLiteral("\r"));
            if (text.size() <= longestByKey)
                pause();
        } else if (text.size() > longestByKey) {
            end = int(std::find_if(text.begin() + i, text.end(), isControl) - text.begin());
            stroke(*this, Qt::Key_unknown, {}, text.mid(i, end - i));
        } else {
            stroke(*this, c.isSurrogate() ? int(Qt::Key_unknown) : c.toUpper().unicode(),
                   c.isUpper() ? Qt::ShiftModifier : Qt::NoModifier, text.mid(i, end - i));
        }
        // The app's queued calls run between keys, as they would for a person; only the painting waits.
        then([] { QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall); });
        then(finishShortcutClick);
    }
}

void Input::commit(QObject *editor, const QString &text, bool composing) {
    const QPointer<QObject> target(editor);
    if (composing) {
        then([=] { sendInputMethod(target, text, {}); });
        pause();
    }
    then([=] { sendInputMethod(target, {}, text); });
}

} // namespace qtpw
