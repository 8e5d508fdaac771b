// The search along a path of menu entries.
#include "core/find/search.h"
#include "core/model/family.h"
#include "core/model/naming.h"

namespace qtpw {
namespace {

bool isInMenuBar(Element e) {
    while (e && e->role(e) != Role::MenuBar && e->role(e) != Role::Menu)
        e = e->parent(e);
    return e && e->role(e) == Role::MenuBar;
}

// A path starts in an open context menu, else in a menu bar, else at a button that has a menu.
std::vector<Element> startsOfPath(const Element &scope, const Match &name, Search &search) {
    std::vector<Element> inPopup, inBar, buttons;
    bool barIsOpen = false;
    const auto consider = [&](const Element &e) {
        const Role role = e->role(e);
        if (role == Role::MenuItem) {
            const bool bar = isInMenuBar(e);
            barIsOpen |= bar && (e->states(e) & Expanded);
            if (name.matches(nameOf(e, role)))
                (bar ? inBar : inPopup).push_back(e);
        } else if (role == Role::Button &&
                   (name.matches(nameOf(e, role)) || name.matches(e->text(e, Text::AccessibleName))) &&
                   (e->states(e) & Expandable)) {
            buttons.push_back(e);
        }
        return true;
    };
    Walk walk{Rows::None, search.hidden};
    const Element open = scope ? scope->submenu(scope) : Element{};
    if (scope && !open && (scope->states(scope) & (Expandable | Expanded)) == Expandable)
        search.found.closedMenu = scope;
    eachDescendant(open ? open : scope, walk, consider);
    if (!inBar.empty() && (barIsOpen || inPopup.empty()))
        return inBar;
    return inPopup.empty() ? buttons : inPopup;
}

} // namespace

bool searchMenu(const Element &scope, const std::vector<Match> &path, Search &search) {
    std::vector<Element> entries = startsOfPath(scope, path[0], search);
    // Several entries on the way make the path ambiguous, and they are what it then names.
    for (size_t depth = 1; depth < path.size() && entries.size() == 1; ++depth) {
        const Element entry = entries[0], menu = entry->submenu(entry);
        entries.clear();
        if (!menu) {
            if (entry->states(entry) & Expandable)
                search.found.closedMenu = entry;
            break;
        }
        Walk walk{Rows::None, search.hidden};
        eachDescendant(menu, walk, [&](const Element &e) {
            if (e->role(e) == Role::MenuItem && path[depth].matches(nameOf(e, Role::MenuItem)))
                entries.push_back(e);
            return true;
        });
    }
    return std::all_of(entries.begin(), entries.end(), [&](const Element &e) { return search.add(e); });
}

} // namespace qtpw
