#include "core/serve/task.h"

#include "core/find/find.h"
#include "core/model/family.h"
#include "core/model/neighbours.h"
#include "core/model/roles.h"
#include "core/model/values.h"

#include <QCborArray>

#include <map>

namespace qtpw {
namespace {

qint64 attemptedStep = 0;
bool attemptReadsRows = false;

bool readsRows(const Selector &selector) {
    return std::any_of(selector.begin(), selector.end(), [](const Part &part) {
        return part.kind == Part::ByText || part.kind == Part::Item || part.kind == Part::Row ||
               part.kind == Part::HasText || (isInRows(part.role) && !part.texts.empty()) || readsRows(part.inner);
    });
}

struct OperationEntry {
    Operation::OnApp onApp = nullptr;
    Operation::OnElement onElement = nullptr;
};

std::map<QByteArray, OperationEntry> &operations() {
    static std::map<QByteArray, OperationEntry> table;
    return table;
}

bool isInterrupted(Task &task) {
    // Once an operation is under way, as with the button down in a drag, it must finish first.
    const QCborArray interrupts = task.stage == 0 ? task.field("interrupts").toArray() : QCborArray();
    for (int i = 0; i < interrupts.size(); ++i) {
        if (!resolve(readSelector(interrupts.at(i))).elements.empty()) {
            task.reply.insert(QLatin1String("count"), i);
            return true;
        }
    }
    return false;
}

Outcome runOperation(Task &task) {
    const auto entry = operations().find(task.op);
    const bool known = entry != operations().end();
    if (known && entry->second.onApp && (task.selector.empty() || !entry->second.onElement))
        return entry->second.onApp(task);
    Element element = task.stage > 0 ? task.kept.get() : Element{};
    if (!element)
        if (const Outcome outcome = findOne(task.selector, task, element); !outcome.ok())
            return outcome;
    task.nodes.add(element, Nodes::Identity | quint32(task.field("fields").toInteger()));
    if (const std::optional<Outcome> outcome = element->perform(element, task))
        return *outcome;
    return known ? entry->second.onElement(element, task)
                 : Outcome::fail(QStringLiteral("this element cannot do that"));
}

} // namespace

Task::Task(std::shared_ptr<Client> from, const QCborMap &message)
    : client(std::move(from)), request(message), op(field("op").toString().toLatin1()),
      selector(readSelector(field("selector"))) {}

QVariant Task::argument(int i) const {
    return fromWire(field("args").toArray().at(i));
}

void Task::answer(const QVariant &value) {
    reply.insert(QLatin1String("value"), toWire(value));
}

Operation::Operation(const char *name, OnApp run) {
    operations()[name].onApp = run;
}

Operation::Operation(const char *name, OnElement run) {
    operations()[name].onElement = run;
}

qint64 currentStep() {
    return attemptedStep;
}

bool stepReadsRows() {
    return attemptReadsRows;
}

Outcome attempt(Task &task) {
    attemptReadsRows =
        readsRows(task.selector) || task.op == "rows" || (task.field("fields").toInteger() & Nodes::WithText);
    attemptedStep = task.field("step").toInteger();
    task.reply = {};
    task.nodes.clear();
    task.attachment.clear();
    task.disturbed = false;
    task.retryAt = -1;
    Match::gaveUp = false;
    forgetNeighbours();
    // Without its module a window is empty, and ToBeHidden would pass.
    if (const QString missing = missingFamily(); !missing.isEmpty() && task.op != "quit")
        return Outcome::fail(missing);
    if (isInterrupted(task))
        return Outcome::wait(Reason::Interrupted);
    const Outcome outcome = runOperation(task);
    if (!Match::gaveUp)
        return outcome;
    task.input.cancel();
    return Outcome::fail(QStringLiteral("the pattern is too complex for the app's regular expression engine"));
}

} // namespace qtpw
