// A text that is read must be one that the app has shown.
#include "core/model/family.h"
#include "core/serve/task.h"
#include "quick/act/operations.h"
#include "quick/items/tree.h"
#include "quick/views/entries.h"
#include "quick/views/survey.h"

namespace qtpw::quick {

std::optional<Outcome> seeBeforeReading(const Element &e, Task &task) {
    if (task.op != "read" || !(task.field("fields").toInteger() & Nodes::WithText))
        return std::nullopt;
    const auto allSeen = [](const Element &inner) {
        auto *item = qobject_cast<QQuickItem *>(inner.object);
        if (!hasRows(item) || inner->subject(inner) != item || !View::of(item).survey().hasUnseen())
            return true;
        pageThrough(item);
        return false;
    };
    Walk walk;
    return allSeen(e) && eachDescendant(e, walk, allSeen) ? std::nullopt
                                                          : std::optional(Outcome::again(Reason::Loading));
}

} // namespace qtpw::quick
