// Searches that put one test to each element: role, label, placeholder, tooltip, id, type and window.
#include "core/find/search.h"
#include "core/model/family.h"
#include "core/model/naming.h"
#include "core/model/roles.h"
#include "core/model/values.h"

namespace qtpw {
namespace {

bool hasText(const Element &e, Text which, const Match &match) {
    const QString text = e->text(e, which);
    return !text.isEmpty() && match.matches(text);
}

bool isLabelled(const Element &e, const Match &match) {
    const Role role = e->role(e);
    if (isWindow(role))
        return false;
    const QString label = labelOf(e, role);
    if ((label.isEmpty() || !match.matches(label)) && !hasText(e, Text::AccessibleName, match))
        return isToggle(role) && match.matches(textOf(e));
    // A wrapper hands its label on to the field in it.
    Walk walk;
    return role != Role::None ||
           eachDescendant(e, walk, [&](const Element &inner) { return !isLabelled(inner, match); });
}

bool hasProperty(const Element &e, const QByteArray &name, const Match &match) {
    // [text="OK"] finds "&OK" too.
    if (name == "text" && hasText(e, Text::Own, match))
        return true;
    const std::optional<QVariant> value = propertyOf(e, name);
    return value && match.matchesExactly(toWire(*value).toVariant().toString());
}

bool passes(const Element &e, const Part &part) {
    const Match *text = part.texts.empty() ? nullptr : &part.texts[0];
    switch (part.kind) {
    case Part::ByRole:
        if (e->role(e) != part.role ||
            (text && !text->matches(nameOf(e, part.role)) && !hasText(e, Text::AccessibleName, *text)))
            return false;
        break;
    case Part::ByStyle:
        if ((!part.type.isEmpty() && !e->isType(e, part.type)) || (!part.id.isEmpty() && !e->hasId(e, part.id)))
            return false;
        break;
    case Part::Window:
        if (text && isWindow(e->role(e)))
            return text->matches(nameOf(e, Role::Window));
        // A floating dock, or a table that is shown by itself, keeps its role and is a window too.
        return text && hasText(e, Text::Title, *text) && !e->parent(e) && !(e->states(e) & Popup);
    case Part::ByLabel:
        return text && isLabelled(e, *text);
    case Part::ByPlaceholder:
        return text && hasText(e, Text::Placeholder, *text);
    case Part::ByToolTip:
        return text && hasText(e, Text::ToolTip, *text);
    case Part::ById:
        return !part.id.isEmpty() && e->hasId(e, part.id);
    default:
        return false;
    }
    return std::all_of(part.properties.begin(), part.properties.end(),
                       [&](const auto &property) { return hasProperty(e, property.first, property.second); });
}

} // namespace

bool searchByTest(const Element &scope, const Part &part, Search &search) {
    Walk walk{isInRows(part.role) || part.kind == Part::ByToolTip ? Rows::All : Rows::None, search.hidden};
    const auto test = [&](const Element &e) { return !passes(e, part) || search.add(e); };
    const bool more = part.direct ? eachChild(scope, walk, test) : eachDescendant(scope, walk, test);
    if (isInRows(part.role))
        search.noteUnfetched(walk);
    return more;
}

} // namespace qtpw
