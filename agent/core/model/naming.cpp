#include "core/model/naming.h"

#include "core/model/family.h"
#include "core/model/neighbours.h"
#include "core/model/roles.h"
#include "core/model/text.h"

namespace qtpw {
namespace {

void appendText(const Element &e, Role role, QString &joined) {
    bool isField = false;
    const QString own = readable(shownBy(e, role, isField));
    if (!own.isEmpty()) {
        if (!joined.isEmpty())
            joined += u' ';
        joined += own;
    }
    if (isField || (!own.isEmpty() && role != Role::Group && role != Role::None))
        return;
    Walk walk{Rows::All};
    e->children(e, walk, [&](const Element &child) {
        const Role childRole = child->role(child);
        if (!(isEntry(role) && isEntry(childRole)))
            appendText(child, childRole, joined);
        return true;
    });
}

// A label is often tied to a plain wrapper, and then means the first field in it.
QString tiedLabel(const Element &e) {
    QString label = e->text(e, Text::Label);
    Element wrapper = e->parent(e);
    for (int up = 0; label.isEmpty() && up < 2 && wrapper && wrapper->role(wrapper) == Role::None; ++up) {
        label = wrapper->text(wrapper, Text::Label);
        Walk walk;
        Element first;
        if (!label.isEmpty())
            eachDescendant(wrapper, walk,
                           [&](const Element &inner) { return !takesLabel((first = inner)->role(inner)); });
        if (first != e)
            label.clear();
        wrapper = wrapper->parent(wrapper);
    }
    return label;
}

} // namespace

QString shownBy(const Element &e, Role role, bool &isField) {
    QString text = e->text(e, Text::Contents);
    isField = !text.isNull();
    if (!isField)
        text = e->text(e, Text::Own);
    else if (e->states(e) & Secret)
        text.clear();
    if (!isField && text.isEmpty() && role == Role::Group)
        text = e->text(e, Text::Title);
    return text;
}

QString textOf(const Element &e) {
    QString text = e->text(e, Text::Contents);
    if (text.isNull())
        appendText(e, e->role(e), text);
    return text;
}

QString labelOf(const Element &e, Role role) {
    if (!takesLabel(role) && !(isToggle(role) && textOf(e).isEmpty()))
        return e->text(e, Text::Label);
    const QString tied = tiedLabel(e);
    return tied.isEmpty() ? labelNear(e) : tied;
}

QString nameOf(const Element &e, Role role) {
    QString name;
    const auto is = [&](const QString &candidate) { return !(name = comparable(candidate)).isEmpty(); };
    const auto has = [&](Text which) { return is(e->text(e, which)); };
    if (role == Role::Text) { // its colon is part of what it says
        if (name = readable(e->text(e, Text::Own)); name.isEmpty() && has(Text::AccessibleName))
            if (const QString inside = textOf(e); !inside.isEmpty())
                name = readable(inside);
    } else if (takesCaption(role)) {
        QString caption;
        appendText(e, role, caption);
        is(caption) || has(Text::AccessibleName) || is(labelOf(e, role)) || has(Text::ToolTip);
    } else if (takesLabel(role)) {
        is(tiedLabel(e)) || has(Text::AccessibleName) || is(labelNear(e)) || has(Text::Placeholder) ||
            has(Text::ToolTip);
    } else {
        has(Text::Title) || has(Text::AccessibleName) || has(Text::Own) || (role == Role::Image && has(Text::ToolTip));
    }
    return name;
}

} // namespace qtpw
