// Operations of the keyboard. Each works on an element, which it focuses first, or on whatever has the focus.
#include "core/act/reach.h"
#include "core/app/windows.h"
#include "core/model/family.h"
#include "core/model/roles.h"

#include <QCborArray>
#include <QGuiApplication>
#include <QKeySequence>

namespace qtpw {
namespace {

// Done once some window takes keys. The reply's node is what has the focus, so that Go can tell a password field.
Outcome keyboardIsFree(Task &task) {
    QWindow *window = QGuiApplication::focusWindow();
    if (!window || !window->isVisible() || blockerOf(window)) {
        const std::vector<QWindow *> stack = stackedWindows();
        const auto top =
            std::find_if(stack.rbegin(), stack.rend(), [](QWindow *w) { return acceptsFocus(w) && !blockerOf(w); });
        return top != stack.rend() && activateOnce(*top, task)
                   ? Outcome::again(Reason::NoFocus)
                   : Outcome::wait(QStringLiteral("no window of the app has the keyboard focus"));
    }
    if (const Element focused = elementFor(QGuiApplication::focusObject()))
        task.nodes.add(focused, Nodes::Identity);
    return Outcome::done();
}

// Keys for a plain wrapper around one field are for that field, which the reply's node then describes.
Element fieldOf(const Element &e, Task &task) {
    std::vector<Element> fields;
    Walk walk;
    if (e->role(e) == Role::None && !(e->states(e) & (Editable | ReadOnly)))
        eachDescendant(e, walk, [&](const Element &inner) {
            if (takesLabel(inner->role(inner)))
                fields.push_back(inner);
            return fields.size() < 2;
        });
    if (fields.size() != 1 || fields[0]->role(fields[0]) != Role::TextBox)
        return e;
    task.nodes.clear();
    task.nodes.add(fields[0], Nodes::Identity);
    return fields[0];
}

int keyNamed(const QString &name) {
    if (name.size() == 1)
        return name[0].toUpper().unicode();
    const QKeySequence sequence = QKeySequence::fromString(name);
#if QT_VERSION_MAJOR >= 6
    return sequence.count() == 1 ? sequence[0].key() : Qt::Key_unknown;
#else
    return sequence.count() == 1 ? sequence[0] : int(Qt::Key_unknown);
#endif
}

QString textOfKey(const QString &name, int key, Qt::KeyboardModifiers modifiers) {
    if (modifiers & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    if (name.size() == 1)
        return modifiers & Qt::ShiftModifier ? name.toUpper() : name;
    static constexpr std::pair<int, char> texts[] = {{Qt::Key_Space, ' '},
                                                     {Qt::Key_Return, '\r'},
                                                     {Qt::Key_Tab, '\t'},
                                                     {Qt::Key_Backspace, '\b'},
                                                     {Qt::Key_Escape, '\x1b'}};
    for (const auto &[code, text] : texts)
        if (code == key)
            return QString(QLatin1Char(text));
    return {};
}

// Args: for each chord, its modifiers and the name of its key, which may be empty.
Outcome queuePress(Task &task) {
    for (const QCborValue chord : task.field("args").toArray()) {
        const auto modifiers = Qt::KeyboardModifiers(int(chord[0].toInteger()));
        const QString name = chord[1].toString();
        int key = name.isEmpty() ? 0 : keyNamed(name);
        if (key == Qt::Key_unknown) {
            task.input.cancel();
            return Outcome::fail(QStringLiteral("there is no key named \"%1\"; for text, use Type").arg(name));
        }
        if (key == Qt::Key_Tab && (modifiers & Qt::ShiftModifier))
            key = Qt::Key_Backtab;
        if (!task.input.empty())
            task.input.pause();
        task.input.key(key, modifiers, textOfKey(name, key, modifiers));
    }
    return Outcome::done();
}

Outcome queueType(Task &task) {
    task.input.type(task.argument(0).toString());
    return Outcome::done();
}

template <Outcome (*queue)(Task &)>
Outcome onFocus(Task &task) {
    const Outcome outcome = keyboardIsFree(task);
    return outcome.ok() ? queue(task) : outcome;
}

template <Outcome (*queue)(Task &)>
Outcome onElement(const Element &e, Task &task) {
    const Outcome outcome = takeFocus(fieldOf(e, task), task);
    if (!outcome.ok())
        return outcome;
    // A container hands the focus on, maybe to a password field.
    if (const Element focused = elementFor(QGuiApplication::focusObject());
        focused && (focused->states(focused) & Secret)) {
        task.nodes.clear();
        task.nodes.add(focused, Nodes::Identity);
    }
    return queue(task);
}

const Operation pressOnAppOp("press", onFocus<queuePress>), pressOp("press", onElement<queuePress>);
const Operation typeOnAppOp("type", onFocus<queueType>), typeOp("type", onElement<queueType>);
const Operation focusOp("focus", takeFocus);

const Operation fillOp("fill", [](const Element &e, Task &task) {
    return fill(fieldOf(e, task), task, task.argument(0).toString());
});

const Operation composeOp("compose", [](const Element &e, Task &task) {
    const Element field = fieldOf(e, task);
    const Outcome outcome = focusField(field, task);
    if (outcome.ok())
        task.input.commit(field->editor(field), task.argument(0).toString(), true);
    return outcome;
});

} // namespace
} // namespace qtpw
