// Operations that only some elements can do, in their adapter's own way. These say what the others are not.
#include "core/serve/task.h"

namespace qtpw {
namespace {

const Operation noSetValueOp("setValue", [](const Element &, Task &) {
    return Outcome::fail(QStringLiteral("it is not a slider, a spin box or a date edit; for text, use Fill"));
});

const Operation noChooseFilesOp("chooseFiles", [](const Element &, Task &) {
    return Outcome::fail(QStringLiteral("it is not a file dialog"));
});

// The Quick module replaces this one as it loads.
const Operation noEvalOp("eval", [](const Element &, Task &) {
    return Outcome::fail(QStringLiteral("the app shows no QML to evaluate in; on a widget, use Property or Call"));
});

} // namespace
} // namespace qtpw
