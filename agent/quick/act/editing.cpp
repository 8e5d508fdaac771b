// Fields that take their text only once it is committed.
#include "core/act/reach.h"
#include "core/model/family.h"
#include "quick/act/operations.h"

namespace qtpw::quick {
namespace {

Element fieldIn(const Element &entry) {
    Element field;
    Walk walk;
    eachDescendant(entry, walk, [&](const Element &inner) {
        const States states = inner->states(inner);
        if ((states & Editable) && (!field || (states & Focused)))
            field = inner;
        return true;
    });
    return field;
}

} // namespace

Outcome fillAndCommit(const Element &e, Task &task, const QString &text) {
    const Outcome outcome = fill(e, task, text);
    if (outcome.ok())
        task.input.key(Qt::Key_Return);
    return outcome;
}

Outcome fillEntry(const Element &e, Task &task) {
    if (const Element field = fieldIn(e))
        return fillAndCommit(field, task, task.argument(0).toString());
    if (task.stage > 0)
        return Outcome::wait(QStringLiteral("it has no field to type into, and a double click brought up none"));
    if (const Outcome outcome = click(e, task, Aim::Body, 2); !outcome.ok())
        return outcome;
    task.stage = 1;
    task.kept = Handle(e);
    return Outcome::again();
}

} // namespace qtpw::quick
