// What is known of each role.
#pragma once

#include "core/model/element.h"

#include <QAccessible>

namespace qtpw {

// ARIA's name; empty for Role::None.
QLatin1String roleName(Role role);
Role roleNamed(const QString &name);
// The role that a custom control claims through Qt's accessibility.
QTPW_API Role roleOf(QAccessible::Role role);

// An entry of a view: a row, a list or tree item, an option.
QTPW_API bool isEntry(Role role);
// An entry, or a part of one that exists once a row.
QTPW_API bool isInRows(Role role);
// A list, a tree or a table.
QTPW_API bool isView(Role role);
// A check box, a radio button or a switch.
QTPW_API bool isToggle(Role role);
// A window or a dialog.
QTPW_API bool isWindow(Role role);
// What a label names: a text box, a combo box, a slider, a view.
QTPW_API bool takesLabel(Role role);
// What its own caption names: a button, a tab, a cell.
QTPW_API bool takesCaption(Role role);

} // namespace qtpw
