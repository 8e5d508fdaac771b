#pragma once

#include "core/model/element.h"

class QAction;
class QWidget;

namespace qtpw::widgets {

// The entry for an action in a menu or a menu bar.
Element menuEntry(QWidget *menu, QAction *action);

} // namespace qtpw::widgets
