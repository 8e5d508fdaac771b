// Runs Python in the app.
#include "core/model/python.h"

#include "core/serve/task.h"

namespace qtpw {
namespace {

// Args: a script, and the values of its globals `source` and `scope`. Answers with the script's `reply`, or with
// nothing while it blocks in a dialog.
const Operation pythonOp("python", [](Task &task) {
    if (!pythonRuns())
        return Outcome::fail(QStringLiteral("no Python 3 interpreter runs in the app"));
    task.input.then([&task] {
        const std::optional<QVariant> reply =
            runPython(task.argument(0).toByteArray(),
                      {{"source", task.argument(1).toString()}, {"scope", task.argument(2).toString()}});
        if (reply)
            task.answer(*reply);
        else
            task.failure = QStringLiteral("the result holds itself, or is nested too deep");
    });
    return Outcome::done();
});

} // namespace
} // namespace qtpw
