// A widget of the app's own, which tells its role, name and value through QAccessible.
#include "widgets/base/rtti.h"
#include "widgets/base/widget.h"
#include "widgets/controls/field.h"

#include "core/model/roles.h"

#include <QAbstractScrollArea>
#include <QAccessible>

namespace qtpw::widgets {
namespace {

// What an editor of the app's own holds, such as a QScintilla; null for any other widget.
QString accessibleContents(QObject *widget) {
    QAccessibleInterface *face = QAccessible::queryAccessibleInterface(widget);
    const QAccessibleTextInterface *text =
        face && roleOf(face->role()) == Role::TextBox ? face->textInterface() : nullptr;
    return text ? asContents(text->text(0, text->characterCount())) : QString();
}

class CustomAdapter : public WidgetAdapter {
    Role role(const Element &e) const override {
        const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(e.object);
        const Role claimed = face ? roleOf(face->role()) : Role::None;
        return claimed == Role::None ? WidgetAdapter::role(e) : claimed;
    }

    QString text(const Element &e, Text which) const override {
        if (which == Text::Contents)
            return accessibleContents(e.object);
        const QAccessibleInterface *face =
            which == Text::AccessibleName ? QAccessible::queryAccessibleInterface(e.object) : nullptr;
        return face ? face->text(QAccessible::Name) : WidgetAdapter::text(e, which);
    }

    QString caption(const Element &e) const override {
        const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(e.object);
        if (!face || face->state().passwordEdit || e.object->findChild<QWidget *>())
            return {};
        const QString shown = takesCaption(role(e)) ? QString() : face->text(QAccessible::Value);
        return shown.isEmpty() && !takesLabel(role(e)) ? face->text(QAccessible::Name) : shown;
    }

    States states(const Element &e) const override {
        QAccessibleInterface *face = QAccessible::queryAccessibleInterface(e.object);
        const bool field = face && face->textInterface() && role(e) == Role::TextBox;
        const QAccessible::State state = face ? face->state() : QAccessible::State();
        return WidgetAdapter::states(e) | when(state.checkable, Checkable) | when(state.checked, Checkable | Checked) |
               when(state.selected, Selected) | when(state.expandable, Expandable) | when(state.expanded, Expanded) |
               when(state.passwordEdit, Secret) | when(field, state.readOnly ? ReadOnly : Editable);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        const auto *scroller = qobject_cast<QAbstractScrollArea *>(e.object);
        return scroller ? eachWidgetInScroller(scroller, walk, visit) : WidgetAdapter::children(e, walk, visit);
    }

    QVariant value(const Element &e) const override {
        QAccessibleInterface *face = QAccessible::queryAccessibleInterface(e.object);
        if (!face)
            return {};
        if (const QAccessibleValueInterface *number = face->valueInterface())
            return number->currentValue();
        if (const QString contents = accessibleContents(e.object); !contents.isNull())
            return contents;
        if (const QString words = face->text(QAccessible::Value); !words.isEmpty())
            return words;
        return face->state().checkable ? QVariant(bool(face->state().checked)) : QVariant();
    }
};

} // namespace

const WidgetAdapter *customAdapterFor(QWidget *widget) {
    const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(widget);
    const QByteArray type = face ? classNameOf(typeid(*face)) : QByteArray();
    // Qt's own interfaces know nothing that the widget does not, and are slow among many siblings. An app may still
    // use the plainest of them to claim a role.
    const bool claims = type == "QAccessibleWidget" && !widget->isWindow() && roleOf(face->role()) != Role::None;
    const bool tells = claims || (face && !type.startsWith("QAccessible"));
    return tells ? &instance<CustomAdapter> : nullptr;
}

} // namespace qtpw::widgets
