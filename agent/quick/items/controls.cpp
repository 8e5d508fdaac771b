#include "quick/items/controls.h"

#include "core/model/roles.h"
#include "core/model/text.h"
#include "quick/qml/names.h"
#include "quick/scene/geometry.h"
#include "quick/scene/popups.h"

namespace qtpw::quick {
namespace {

// How far below a button its caption is looked for, in a content item that the app has laid out itself.
constexpr int captionDepth = 3;

QString shownText(const QQuickItem *item, const Type &type) {
    constexpr int styledText = 4; // Text.StyledText, a subset of rich text
    const int format = readAt<int>(item, type.textFormat);
    return withoutMarkup(readAt<QString>(item, type.text),
                         format == styledText ? Qt::RichText : Qt::TextFormat(format));
}

bool showsText(const QQuickItem *item, const QString &text, int depth) {
    const Type &type = typeOf(item);
    if (!item->isVisible())
        return false;
    if (type.kind == Kind::Text || type.kind == Kind::IconLabel)
        return readAt<QString>(item, type.text) == text;
    const QList<QQuickItem *> children = item->childItems();
    return depth > 0 && std::any_of(children.begin(), children.end(),
                                    [&](const QQuickItem *child) { return showsText(child, text, depth - 1); });
}

// What a button shows as its label, which need not be its `text`.
QString captionOf(const QQuickItem *button, const Type &type) {
    constexpr int iconOnly = 0; // AbstractButton.IconOnly
    const QQuickItem *content = readAt<QQuickItem *>(button, type.contentItem);
    if (content) {
        const Type &contentType = typeOf(content);
        if (contentType.kind == Kind::Text)
            return shownText(content, contentType);
        if (contentType.kind == Kind::IconLabel)
            return integer(content, "display") == iconOnly
                       ? QString()
                       : withoutMarkup(withoutMnemonic(readAt<QString>(content, contentType.text)));
    }
    const QString text = readAt<QString>(button, type.text);
    return showsText(button, text, captionDepth) ? withoutMarkup(text) : QString();
}

QString contentsOf(const QQuickItem *editor) {
    const Type &type = typeOf(editor);
    // A TextEdit gives rich text as a whole HTML document.
    QString text = type.textFormat < 0 ? readAt<QString>(editor, type.text) : shownText(editor, type);
    return text.isNull() ? QStringLiteral("") : text;
}

// A SearchField is a combo box with a `text`, which can always be typed into, and a list of suggestions.
bool isSearchField(const Type &type) {
    return type.kind == Kind::ComboBox && type.text >= 0;
}

bool isEditableCombo(const QQuickItem *item, const Type &type) {
    return isSearchField(type) || (type.kind == Kind::ComboBox && flag(item, "editable"));
}

QString firstTextIn(const QQuickItem *item) {
    if (kindOf(item) == Kind::Text)
        return shownText(item, typeOf(item));
    for (const QQuickItem *child : item ? item->childItems() : QList<QQuickItem *>()) {
        if (const QString text = child->isVisible() ? firstTextIn(child) : QString(); !text.isEmpty())
            return text;
    }
    return {};
}

QString ownText(const QQuickItem *item, const Type &type) {
    if (isButton(type.kind))
        return captionOf(item, type);
    switch (type.kind) {
    case Kind::Text:
        return shownText(item, type);
    case Kind::IconLabel:
        return withoutMnemonic(readAt<QString>(item, type.text));
    case Kind::ComboBox:
        return isEditableCombo(item, type) ? QString() : string(item, "displayText");
    case Kind::Tumbler:
        return firstTextIn(itemIn(item, "currentItem"));
    case Kind::GroupBox:
        return withoutMarkup(string(item, "title"));
    case Kind::PopupItem:
        return kindOf(item->parent()) == Kind::ToolTip ? withoutMarkup(string(item->parent(), "text")) : QString();
    default:
        return {};
    }
}

QString accessibleNameOf(const QQuickItem *item, const Type &type) {
    const QString name = string(attached(item, Kind::Accessible), "name");
    if (name.isEmpty() && !isButton(type.kind))
        return {};
    // Qt's controls copy their text there, which adds nothing, unless a button shows only an icon.
    const QString text = readAt<QString>(item, type.text);
    if (!name.isEmpty() && name != text)
        return withoutMnemonic(name);
    return isButton(type.kind) && captionOf(item, type).isEmpty() ? withoutMnemonic(text) : QString();
}

States checkStates(const QObject *item) {
    if (integer(item, "checkState") == Qt::PartiallyChecked)
        return Checkable | Mixed;
    return Checkable | (flag(item, "checked") ? Checked : 0u);
}

States fieldStates(const QQuickItem *editor) {
    States states = flag(editor, "readOnly") ? ReadOnly : Editable;
    if (integer(editor, "echoMode") != 0)
        states |= Secret;
    if (!string(editor, "inputMask").isEmpty())
        states |= Masked;
    return states;
}

States buttonStates(const QQuickItem *button, Kind kind) {
    if (kind == Kind::TabButton)
        return flag(button, "checked") ? Selected : 0u;
    States states = flag(button, "checkable") ? checkStates(button) : 0;
    if (kind == Kind::MenuBarItem ||
        (kind == Kind::MenuItem ? objectIn(button, "subMenu") : attached(button, Kind::Menu)))
        states |= Expandable | (openedBy(button) ? Expanded : 0u);
    return states;
}

// A custom control tells its states through Accessible, or through properties that are named like a control's.
States claimedStates(const QQuickItem *item, Role role) {
    const QObject *accessible = attached(item, Kind::Accessible);
    if (!accessible)
        return 0;
    States states = flag(accessible, "selected") ? Selected : 0u;
    if (role == Role::CheckBox || role == Role::Radio || flag(accessible, "checkable") || flag(item, "checkable"))
        states |= checkStates(item) | checkStates(accessible) | (flag(accessible, "checkStateMixed") ? Mixed : 0u);
    return states;
}

} // namespace

Role roleOfItem(const QQuickItem *item, const Type &type) {
    if (type.kind == Kind::PopupItem)
        return comboBoxOf(item) ? Role::None : typeOf(item->parent()).role;
    if (type.kind == Kind::ItemView)
        return comboBoxAbove(item) ? Role::None : Role::List;
    if (type.role == Role::Image && isQtsOwn(item)) // a tick, a handle, an arrow
        return Role::None;
    // Qt's own controls claim a role too while a screen reader runs, which must make no difference.
    if (type.role != Role::None && type.role != Role::Text && type.role != Role::Image)
        return type.role;
    const QObject *accessible = attached(item, Kind::Accessible);
    const Role claimed = accessible ? roleOf(QAccessible::Role(integer(accessible, "role"))) : Role::None;
    // The text box is the text input inside, which can be typed into.
    return claimed == Role::None || claimed == Role::TextBox || claimed == Role::Window ? type.role : claimed;
}

QString textOfItem(QQuickItem *item, const Type &type, Text which) {
    switch (which) {
    case Text::Own:
        return ownText(item, type);
    case Text::Contents: {
        const QQuickItem *editor = editorOf(item, type);
        return editor ? contentsOf(editor) : QString();
    }
    case Text::Title:
        if (type.kind != Kind::PopupItem && type.kind != Kind::GroupBox)
            return {};
        return withoutMnemonic(withoutMarkup(string(subjectOf(item, type), "title")));
    case Text::AccessibleName:
        return accessibleNameOf(item, type);
    case Text::Placeholder:
        return type.kind == Kind::Field || isSearchField(type) ? string(item, "placeholderText") : QString();
    case Text::ToolTip: {
        const QObject *tip = attached(item, Kind::ToolTipAttached);
        return withoutMarkup(string(tip ? tip : attached(item, Kind::ToolTip), "text"));
    }
    case Text::Id:
        return idOf(subjectOf(item, type));
    case Text::Type:
        return typeNameOf(subjectOf(item, type));
    default:
        return {};
    }
}

States statesOfItem(const QQuickItem *item, const Type &type) {
    States states = inheritedStates(item);
    if (isIdle(item, type))
        states |= Hidden;
    if (item->hasActiveFocus() && (type.kind != Kind::PopupItem || item->window()->activeFocusItem() == item))
        states |= Focused;
    if (type.kind == Kind::SpinBox && !flag(item, "editable"))
        return states;
    if (const QQuickItem *editor = editorOf(item, type))
        states |= fieldStates(editor);
    if (isButton(type.kind))
        return states | buttonStates(item, type.kind);
    if (type.kind == Kind::ComboBox)
        return states | Expandable | (openedBy(item) ? Expanded : 0u);
    if (type.kind == Kind::PopupItem)
        return states | Popup | (flag(item->parent(), "modal") ? Modal : 0u);
    return states | claimedStates(item, roleOfItem(item, type));
}

QVariant valueOfItem(const QQuickItem *item, const Type &type) {
    switch (type.kind) {
    case Kind::Field:
        return contentsOf(item);
    case Kind::ComboBox:
        return read(item, isSearchField(type) ? "text" : flag(item, "editable") ? "editText" : "currentText");
    case Kind::Tumbler:
        return ownText(item, type);
    case Kind::RangeSlider:
        return QVariantList{read(objectIn(item, "first"), "value"), read(objectIn(item, "second"), "value")};
    default:
        break;
    }
    const Role role = roleOfItem(item, type);
    if (role == Role::Slider || role == Role::SpinButton || role == Role::ProgressBar)
        return flag(item, "indeterminate") ? QVariant() : read(item, "value");
    if (role == Role::None || role == Role::Text)
        return {};
    const States states = isButton(type.kind) ? buttonStates(item, type.kind) : claimedStates(item, role);
    return states & Checkable ? QVariant(bool(states & Checked)) : QVariant();
}

QObject *subjectOf(QQuickItem *item, const Type &type) {
    return type.kind == Kind::PopupItem ? item->parent() : item;
}

QQuickItem *editorOf(const QQuickItem *item, const Type &type) {
    if (type.kind == Kind::Field)
        return const_cast<QQuickItem *>(item);
    if (type.kind != Kind::SpinBox && !isEditableCombo(item, type))
        return nullptr;
    QQuickItem *content = contentOf(item);
    return kindOf(content) == Kind::Field ? content : nullptr;
}

bool isIdle(const QQuickItem *item, const Type &type) {
    return type.kind == Kind::BusyIndicator && !flag(item, "running");
}

QQuickItem *Labels::control(const QQuickItem *child, const Type &type) const {
    if (type.kind == Kind::Placeholder || type_.kind == Kind::IconLabel)
        return parent_;
    if (type.kind != Kind::Text && type.kind != Kind::IconLabel && type.kind != Kind::Field)
        return nullptr;
    if (type_.kind == Kind::GroupBox)
        return child == itemIn(parent_, "label") ? parent_ : nullptr;
    if (type_.kind == Kind::ComboBox || type_.kind == Kind::SpinBox || kindOf(popupOf(parent_)) == Kind::ToolTip)
        return child == contentOf(parent_) ? parent_ : nullptr;
    if (type.kind == Kind::Field)
        return nullptr;
    if (!button_) {
        QQuickItem *above = parent_;
        for (int depth = 1; above && !isButton(kindOf(above)); ++depth)
            above = depth < captionDepth ? above->parentItem() : nullptr;
        button_ = above;
    }
    QQuickItem *button = *button_;
    if (!button || child == contentOf(button))
        return button;
    const QString text = readAt<QString>(child, type.text);
    return !text.isEmpty() && text == readAt<QString>(button, typeOf(button).text) &&
                   withoutMarkup(text) == captionOf(button, typeOf(button))
               ? button
               : nullptr;
}

QQuickItem *labelledBy(const QQuickItem *item) {
    QQuickItem *parent = item->parentItem();
    return parent ? Labels(parent, typeOf(parent)).control(item, typeOf(item)) : nullptr;
}

} // namespace qtpw::quick
