#include "core/find/find.h"

#include "core/act/reach.h"
#include "core/model/roles.h"
#include "core/serve/client.h"

namespace qtpw {
namespace {

Outcome openMenu(const Element &entry, Task &task) {
    const std::optional<Outcome> ownWay = entry->openMenu(entry, task);
    const Outcome outcome = ownWay ? *ownWay : click(entry, task, Aim::Open);
    if (outcome.reason == Reason::PopupOpen && outcome.culprit &&
        outcome.culprit->role(outcome.culprit) == Role::Menu) {
        outcome.culprit->dismiss(outcome.culprit);
        return Outcome::again(Reason::PopupOpen);
    }
    if (outcome.kind == Outcome::Wait)
        task.nodes.add(entry, Nodes::Identity);
    // In a menu bar the move towards the click may be enough to open the menu.
    const Element first = task.client->openedMenu.get();
    if ((outcome.ok() || !task.input.empty()) && (!first || !first->submenu(first)))
        task.client->openedMenu = Handle(entry);
    return outcome.ok() ? Outcome::again(Reason::Loading) : outcome;
}

Outcome expandRow(const Element &row, Task &task) {
    if (const Outcome outcome = usable(row, task); !outcome.ok()) {
        task.nodes.add(row, Nodes::Identity);
        return outcome;
    }
    row->expand(row);
    return Outcome::again(Reason::Loading);
}

} // namespace

Outcome findAll(const Selector &selector, Task &task, std::vector<Element> &elements, bool all) {
    Found found = resolve(selector);
    const bool none = found.elements.empty();
    if (none && found.closedMenu)
        return openMenu(found.closedMenu, task);
    if (none && found.collapsedRow && task.field("acts").toBool())
        return expandRow(found.collapsedRow, task);
    // What is known of a row that has no delegate is a forecast: judge by the real one, and look for controls in that.
    if (found.forecast && !(found.unfetched && found.needsAllRows)) {
        found.forecast->scrollTo(found.forecast, found.forecast->bounds(found.forecast));
        return Outcome::again(Reason::OutOfView);
    }
    if (found.unfetched && (none || all || found.needsAllRows)) {
        found.unfetched->fetchMore(found.unfetched);
        return Outcome::again(Reason::Loading);
    }
    elements = std::move(found.elements);
    return Outcome::done();
}

Outcome findOne(const Selector &selector, Task &task, Element &element) {
    std::vector<Element> elements;
    if (const Outcome outcome = findAll(selector, task, elements, false); !outcome.ok())
        return outcome;
    if (elements.size() == 1) {
        element = elements[0];
        return Outcome::done();
    }
    constexpr size_t mostListed = 10;
    task.reply.insert(QLatin1String("count"), qint64(elements.size()));
    for (size_t i = 0; i < elements.size() && i < mostListed; ++i)
        task.nodes.add(elements[i], Nodes::Identity);
    return Outcome::wait(elements.empty() ? Reason::Missing : Reason::Ambiguous);
}

} // namespace qtpw
