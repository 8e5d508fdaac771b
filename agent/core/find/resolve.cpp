// Applies the parts of a selector in turn.
#include "core/find/search.h"
#include "core/model/family.h"
#include "core/model/naming.h"
#include "core/model/refs.h"
#include "core/model/roles.h"

#include <functional>
#include <set>

namespace qtpw {
namespace {

struct ByIdentity {
    bool operator()(const Element &a, const Element &b) const {
        return std::tie(a.object, a.part, a.adapter, a.index) < std::tie(b.object, b.part, b.adapter, b.index);
    }
};
using ElementSet = std::set<Element, ByIdentity>;

void keepIf(std::vector<Element> &elements, Visit test) {
    elements.erase(std::remove_if(elements.begin(), elements.end(), std::not_fn(test)), elements.end());
}

void dropRepeats(std::vector<Element> &elements) {
    ElementSet seen;
    keepIf(elements, [&](const Element &e) { return e && seen.insert(e).second; });
}

// Puts elements in the order of the tree; those outside it go last.
void sortAsInTree(std::vector<Element> &elements, bool hidden) {
    ElementSet left(elements.begin(), elements.end());
    const bool rows =
        std::any_of(elements.begin(), elements.end(), [](const Element &e) { return isInRows(e->role(e)); });
    std::vector<Element> sorted;
    Walk walk{rows ? Rows::All : Rows::None, hidden};
    eachDescendant({}, walk, [&](const Element &e) {
        if (left.erase(e))
            sorted.push_back(e);
        return !left.empty();
    });
    std::copy_if(elements.begin(), elements.end(), std::back_inserter(sorted), [&](auto &e) { return left.erase(e); });
    elements = std::move(sorted);
}

bool searchBelow(const Element &scope, const Part &part, Search &search) {
    const bool hasText = !part.texts.empty();
    switch (part.kind) {
    case Part::ByText:
        return !hasText || searchByText(scope, part.texts[0], search);
    case Part::Menu:
        return !hasText || searchMenu(scope, part.texts, search);
    case Part::Item:
        return !hasText || searchItem(scope, part.texts, search);
    case Part::Row:
        return !hasText || searchRow(scope, part.texts[0], search);
    case Part::Column:
        return !hasText || searchColumn(scope, part.texts[0], search);
    case Part::Cell:
        return searchCell(scope, part.numbers[0], part.numbers[1], search);
    case Part::Tray:
        return std::all_of(families().begin(), families().end(), [&](const Family *family) {
            return family->trays([&](const Element &tray) { return search.add(tray); });
        });
    case Part::Ref: {
        const Element e = elementOf(part.numbers[0]);
        return !e || (!search.hidden && (e->states(e) & Hidden)) || search.add(e);
    }
    default:
        return searchByTest(scope, part, search);
    }
}

// What follows a menu path looks inside the menu that its last entry opens.
Element menuBehind(const Element &entry, Found &found) {
    const Element menu = entry->submenu(entry);
    if (!menu && (entry->states(entry) & Expandable))
        found.closedMenu = entry;
    return menu ? menu : entry;
}

bool isForecast(const Element &e) {
    return e && (e->states(e) & Unrealized);
}

void keepNth(Found &found, qint64 n) {
    std::vector<Element> &elements = found.elements;
    const qint64 i = n < 0 ? qint64(elements.size()) + n : n;
    const bool there = i >= 0 && size_t(i) < elements.size();
    // A forecast row before it may turn out to be hidden, or to read otherwise.
    const bool certain =
        n >= 0 && !(there && found.guessed && std::any_of(elements.begin(), elements.begin() + i + 1, isForecast));
    elements = there ? std::vector{elements[i]} : std::vector<Element>{};
    found.needsAllRows |= !certain;
    if (certain && there)
        found.unfetched = {};
}

// Whether a selector finds something below an element. Where rows that are yet to come might, `found` asks for them.
bool holds(const Element &e, const Selector &inner, bool hidden, Found &found) {
    const Found below = resolve(inner, e, hidden, 1);
    if (below.unfetched && (below.elements.empty() || below.needsAllRows)) {
        found.unfetched = below.unfetched;
        found.needsAllRows = true;
    }
    return !below.elements.empty();
}

void unite(Found &found, const Found &other, bool hidden) {
    for (const auto hint : {&Found::closedMenu, &Found::collapsedRow, &Found::unfetched})
        if (!(found.*hint))
            found.*hint = other.*hint;
    found.guessed |= other.guessed;
    found.needsAllRows |= other.needsAllRows;
    if (!found.forecast && found.elements.empty())
        found.forecast = other.forecast;
    const bool both = !found.elements.empty() && !other.elements.empty();
    found.elements.insert(found.elements.end(), other.elements.begin(), other.elements.end());
    if (both) {
        dropRepeats(found.elements);
        sortAsInTree(found.elements, hidden);
    }
}

} // namespace

Found resolve(const Selector &selector, const Element &scope, bool hidden, size_t enough) {
    hidden |= std::any_of(selector.begin(), selector.end(), [](auto &p) { return p.kind == Part::IncludeHidden; });
    Found found;
    std::vector<Element> &elements = found.elements;
    elements = {scope};
    for (auto part = selector.begin(); part != selector.end(); ++part) {
        switch (part->kind) {
        case Part::IncludeHidden:
            break;
        case Part::Nth:
            keepNth(found, part->numbers[0]);
            break;
        case Part::Parent:
            for (Element &e : elements)
                e = e ? e->parent(e) : e;
            dropRepeats(elements);
            break;
        case Part::HasText:
            keepIf(elements, [&](const Element &e) {
                return e && !part->texts.empty() && part->texts[0].isPartOf(textOf(e)) && !(e->states(e) & Secret);
            });
            break;
        case Part::Has:
            keepIf(elements, [&](const Element &e) { return holds(e, part->inner, hidden, found); });
            break;
        case Part::Or:
            unite(found, resolve(part->inner, scope, hidden), hidden);
            break;
        default: {
            const auto next = std::next(part);
            const bool firstFew = next != selector.end() && next->kind == Part::Nth && next->numbers[0] >= 0;
            const size_t needed = firstFew ? size_t(next->numbers[0]) + 1 : next == selector.end() ? enough : SIZE_MAX;
            // Nested scopes find the same element twice, so only a single one can stop early.
            Search search{found, hidden, elements.size() == 1 ? needed : SIZE_MAX};
            const bool inMenu = part != selector.begin() && part[-1].kind == Part::Menu && part->kind != Part::Menu;
            for (const Element &e : elements)
                searchBelow(inMenu ? menuBehind(e, found) : e, *part, search);
            if (elements.size() > 1)
                dropRepeats(search.matches);
            elements = std::move(search.matches);
        }
        }
        if (!found.forecast && elements.size() == 1 && isForecast(elements[0]))
            found.forecast = elements[0];
    }
    keepIf(elements, [](const Element &e) { return bool(e); });
    return found;
}

} // namespace qtpw
