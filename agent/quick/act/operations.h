// The operations that Quick's elements have their own way to do. Each takes its arguments from the task.
#pragma once

#include "core/serve/outcome.h"

#include <optional>

namespace qtpw {
class Task;
}

namespace qtpw::quick {

// Moves a slider, a range slider, a dial or a spin box.
std::optional<Outcome> setValue(const Element &e, Task &task);
// Fills a field that takes its text only once Enter is pressed.
Outcome fillAndCommit(const Element &e, Task &task, const QString &text);
// Fills the field in a cell or a list item, which a double click may have to bring up first.
Outcome fillEntry(const Element &e, Task &task);
// Before an element's text is read, has the views in it show the cells whose texts would be guesses.
std::optional<Outcome> seeBeforeReading(const Element &e, Task &task);
// Enters a path in a FileDialog or a FolderDialog, and accepts it.
std::optional<Outcome> chooseFiles(const Element &e, Task &task);
Outcome closePopup(const Element &e, Task &task);

} // namespace qtpw::quick
