// Finding on behalf of a task: resolving, and doing what a person would to see the rest.
#pragma once

#include "core/find/search.h"
#include "core/serve/task.h"

namespace qtpw {

// Done, with all that the selector names, once the menus on its path are open and its views have given their rows.
// With `all` false, rows are only fetched while nothing matches. Only an action expands rows.
QTPW_API Outcome findAll(const Selector &selector, Task &task, std::vector<Element> &elements, bool all = true);
// Done once the selector names exactly one element.
QTPW_API Outcome findOne(const Selector &selector, Task &task, Element &element);

} // namespace qtpw
