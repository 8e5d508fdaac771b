// Searches in lists, trees and tables, by the roles of their parts.
#include "core/find/search.h"
#include "core/model/family.h"
#include "core/model/naming.h"
#include "core/model/roles.h"

namespace qtpw {
namespace {

// Whether an entry, or anything in it but its child rows, reads so. Those rows go to `nested`.
bool reads(const Element &e, const Match &text, Walk &walk, std::vector<Element> *nested) {
    const QString own = e->text(e, Text::Own);
    bool found = !own.isEmpty() && text.matches(own);
    e->children(e, walk, [&](const Element &child) {
        if (!isEntry(child->role(child))) {
            found = found || reads(child, text, walk, nullptr);
            return true;
        }
        if (nested)
            nested->push_back(child);
        return nested != nullptr;
    });
    return found;
}

// Visits the outermost entries below a scope.
bool eachEntry(const Element &scope, Walk &walk, Visit visit) {
    return eachChild(scope, walk,
                     [&](const Element &e) { return isEntry(e->role(e)) ? visit(e) : eachEntry(e, walk, visit); });
}

bool matchEntry(const Element &entry, const Match &text, Walk &walk, bool deep, Visit matched) {
    std::vector<Element> nested;
    if (reads(entry, text, walk, deep ? &nested : nullptr) && !matched(entry))
        return false;
    return std::all_of(nested.begin(), nested.end(), [&](auto &e) { return matchEntry(e, text, walk, true, matched); });
}

bool eachEntryReading(const Element &scope, const Match &text, Search &search, bool deep, Visit matched) {
    Walk walk{Rows::All, search.hidden};
    const bool more =
        eachEntry(scope, walk, [&](const Element &e) { return matchEntry(e, text, walk, deep, matched); });
    search.noteUnfetched(walk);
    return more;
}

bool followPath(const Element &scope, const std::vector<Match> &path, size_t depth, Search &search) {
    if (scope && isEntry(scope->role(scope)) && !search.hidden &&
        (scope->states(scope) & (Expandable | Expanded)) == Expandable)
        search.found.collapsedRow = scope;
    bool any = false;
    const auto matched = [&](const Element &e) {
        any = true;
        return depth + 1 == path.size() ? search.add(e) : followPath(e, path, depth + 1, search);
    };
    // A path starts at the top where it can, and else at any row that is shown.
    return eachEntryReading(scope, path[depth], search, false, matched) &&
           (any || depth > 0 || eachEntryReading(scope, path[depth], search, true, matched));
}

} // namespace

bool searchItem(const Element &scope, const std::vector<Match> &path, Search &search) {
    return followPath(scope, path, 0, search);
}

bool searchRow(const Element &scope, const Match &text, Search &search) {
    return eachEntryReading(scope, text, search, true, [&](const Element &row) { return search.add(row); });
}

bool searchColumn(const Element &scope, const Match &header, Search &search) {
    Walk walk{Rows::All, search.hidden};
    const auto test = [&](const Element &e) {
        return e->role(e) != Role::Cell || !header.matches(e->text(e, Text::Header)) || search.add(e);
    };
    if (scope && isEntry(scope->role(scope)))
        return eachChild(scope, walk, test);
    const bool more = eachDescendant(scope, walk, test);
    search.noteUnfetched(walk);
    return more;
}

bool searchCell(const Element &scope, int row, int column, Search &search) {
    const auto take = [&](const Element &view) {
        if (!isView(view->role(view)))
            return true;
        Walk walk{Rows::All, search.hidden};
        const Element cell = view->cell(view, row, column, walk);
        if (!cell)
            search.noteUnfetched(walk);
        return !cell || search.add(cell);
    };
    Walk walk{Rows::None, search.hidden};
    return scope && isView(scope->role(scope)) ? take(scope) : eachDescendant(scope, walk, take);
}

} // namespace qtpw
