#include "core/model/roles.h"

#include <iterator>

namespace qtpw {
namespace {

// clang-format off
constexpr const char *roleNames[] = {
    "", "window", "dialog", "button", "checkbox", "radio", "switch", "textbox", "combobox", "option", "spinbutton",
    "slider", "progressbar", "list", "listitem", "tree", "treeitem", "table", "row", "cell", "columnheader",
    "rowheader", "tablist", "tab", "menubar", "menu", "menuitem", "toolbar", "group", "text", "link", "img", "status",
    "tooltip",
};
static_assert(std::size(roleNames) == size_t(Role::ToolTip) + 1);

constexpr std::pair<QAccessible::Role, Role> accessibleRoles[] = {
    {QAccessible::Dialog, Role::Dialog}, {QAccessible::AlertMessage, Role::Dialog},
    {QAccessible::Button, Role::Button}, {QAccessible::ButtonMenu, Role::Button},
    {QAccessible::ButtonDropDown, Role::Button}, {QAccessible::CheckBox, Role::CheckBox},
    {QAccessible::RadioButton, Role::Radio}, {QAccessible::EditableText, Role::TextBox},
    {QAccessible::ComboBox, Role::ComboBox}, {QAccessible::SpinBox, Role::SpinButton},
    {QAccessible::Slider, Role::Slider}, {QAccessible::Dial, Role::Slider},
    {QAccessible::ProgressBar, Role::ProgressBar}, {QAccessible::List, Role::List},
    {QAccessible::ListItem, Role::ListItem}, {QAccessible::Tree, Role::Tree}, {QAccessible::TreeItem, Role::TreeItem},
    {QAccessible::Table, Role::Table}, {QAccessible::Row, Role::Row}, {QAccessible::Cell, Role::Cell},
    {QAccessible::ColumnHeader, Role::ColumnHeader}, {QAccessible::RowHeader, Role::RowHeader},
    {QAccessible::PageTabList, Role::TabList}, {QAccessible::PageTab, Role::Tab},
    {QAccessible::MenuBar, Role::MenuBar}, {QAccessible::PopupMenu, Role::Menu},
    {QAccessible::MenuItem, Role::MenuItem}, {QAccessible::ToolBar, Role::ToolBar},
    {QAccessible::Grouping, Role::Group}, {QAccessible::StaticText, Role::Text}, {QAccessible::Heading, Role::Text},
    {QAccessible::Link, Role::Link}, {QAccessible::Graphic, Role::Image}, {QAccessible::StatusBar, Role::Status},
    {QAccessible::ToolTip, Role::ToolTip},
};
// clang-format on

template <class... Roles>
bool isOneOf(Role role, Roles... roles) {
    return ((role == roles) || ...);
}

} // namespace

QLatin1String roleName(Role role) {
    return QLatin1String(roleNames[size_t(role)]);
}

Role roleNamed(const QString &name) {
    for (size_t i = 0; i < std::size(roleNames); ++i)
        if (name == QLatin1String(roleNames[i]))
            return Role(i);
    return Role::None;
}

Role roleOf(QAccessible::Role role) {
    for (const auto &[theirs, ours] : accessibleRoles)
        if (theirs == role)
            return ours;
    return Role::None;
}

bool isEntry(Role role) {
    return isOneOf(role, Role::Row, Role::ListItem, Role::TreeItem, Role::Option);
}

bool isInRows(Role role) {
    return isEntry(role) || isOneOf(role, Role::Cell, Role::RowHeader);
}

bool isView(Role role) {
    return isOneOf(role, Role::List, Role::Tree, Role::Table);
}

bool isToggle(Role role) {
    return isOneOf(role, Role::CheckBox, Role::Radio, Role::Switch);
}

bool isWindow(Role role) {
    return isOneOf(role, Role::Window, Role::Dialog);
}

bool takesLabel(Role role) {
    return isView(role) ||
           isOneOf(role, Role::TextBox, Role::ComboBox, Role::SpinButton, Role::Slider, Role::ProgressBar);
}

bool takesCaption(Role role) {
    return isEntry(role) || isToggle(role) ||
           isOneOf(role, Role::Button, Role::Cell, Role::ColumnHeader, Role::RowHeader, Role::Tab, Role::MenuItem,
                   Role::Link, Role::ToolTip);
}

} // namespace qtpw
