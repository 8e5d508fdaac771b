// The facts that an audit judges, and the app's menus, actions and shortcuts.
#include "core/inspect/inspector.h"
#include "core/model/family.h"
#include "core/model/refs.h"
#include "core/model/text.h"
#include "core/model/values.h"
#include "core/serve/task.h"

#include <QKeySequence>
#include <QThread>

namespace qtpw {
namespace {

void addKeys(const QVariant &keys, QCborArray &texts) {
    if (keys.userType() == QMetaType::QVariantList) {
        for (const QVariant &one : keys.toList())
            addKeys(one, texts);
        return;
    }
    const QKeySequence sequence = keys.userType() == QMetaType::Int
                                      ? QKeySequence(QKeySequence::StandardKey(keys.toInt()))
                                      : keys.value<QKeySequence>();
    if (!sequence.isEmpty() && !texts.contains(sequence.toString()))
        texts.append(sequence.toString());
}

QCborMap describeCommand(const Command &command) {
    const auto says = [&](const char *name, bool otherwise) {
        const QVariant value = command.source->property(name);
        return value.isValid() ? value.toBool() : otherwise;
    };
    const Element holder = elementFor(command.holder);
    QCborArray keys;
    addKeys(command.keys, keys);
    return {{"source", addressOf(command.source)},
            {"holder", addressOf(command.holder)},
            {"opens", addressOf(command.menu)},
            {"holderRef", holder ? refOf(holder) : 0},
            {"inMenu", holder && holder->role(holder) == Role::Menu},
            {"holderTitle", holder ? comparable(holder->text(holder, Text::Title)) : QString()},
            {"ref", command.element ? refOf(command.element) : 0},
            {"id", command.source->objectName()},
            {"type", QString::fromUtf8(command.source->metaObject()->className())},
            {"text", comparable(withoutMarkup(withoutMnemonic(command.text)))},
            {"mnemonic", QKeySequence::mnemonic(command.text).toString()},
            {"onlyMnemonic", command.onlyMnemonic},
            {"keys", keys},
            {"context", command.context},
            {"enabled", says("enabled", true)},
            {"hidden", command.source->inherits("QAction") && !says("visible", true)},
            {"checkable", says("checkable", false)},
            {"checked", says("checked", false)}};
}

QCborArray allCommands() {
    std::vector<Command> commands;
    eachObject(nullptr, [&](QObject *object, int) {
        for (const Inspector *inspector : inspectors())
            inspector->addCommands(object, commands);
    });
    QCborArray list;
    for (const Command &command : commands)
        list.append(describeCommand(command));
    return list;
}

QVariantMap factsOf(const Element &e) {
    QVariantMap facts{{"ref", refOf(e)}, {"shown", e->visibleBounds(e)}, {"extra", e->extraProperties(e)}};
    for (const Inspector *inspector : inspectors())
        inspector->addFacts(e, facts);
    const QObject *model = facts.take("model").value<QObject *>();
    for (const QObject *object : {model, static_cast<const QObject *>(e->subject(e))})
        if (object && object->thread() != QThread::currentThread())
            facts.insert(object == model ? "foreignModel" : "foreign", object->metaObject()->className());
    return facts;
}

// Describes a tree as "tree" does, and answers with the facts of its elements and with all commands.
// Args: the most nodes.
Outcome survey(const Element &root, Task &task) {
    const auto fields = quint32(task.field("fields").toInteger());
    task.nodes.clear();
    if (!task.nodes.addTree(root, fields, INT_MAX, task.argument(0).toInt()))
        return Outcome::fail(
            QStringLiteral("there are more than %1 elements; take a part").arg(task.argument(0).toInt()));
    QCborArray facts;
    const auto add = [&](const Element &e) {
        facts.append(toWire(factsOf(e)));
        return true;
    };
    Walk walk{Rows::OnScreen, bool(fields & Nodes::WithHidden)};
    if (root)
        add(root);
    eachDescendant(root, walk, add);
    task.reply.insert(QLatin1String("value"), QCborMap{{"facts", facts}, {"commands", allCommands()}});
    return Outcome::done();
}

const Operation appSurveyOp("survey", [](Task &task) { return survey({}, task); }), surveyOp("survey", survey);

} // namespace
} // namespace qtpw
